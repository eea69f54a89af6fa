"""Carry out the console's orders about class lists and decks."""

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.wording import counted
from gofish_lan.host.api import orders as o
from gofish_lan.host.host import Host
from gofish_lan.host.players.enrolment import enrol, storing
from gofish_lan.host.service.orders.common import carry_out, check_can_save
from gofish_lan.store import imports


@carry_out.register
def _import_pupils(order: o.ImportPupils, host: Host) -> str:
    runtime = host.runtime
    check_can_save(host)
    if not (order.pupils and all(pupil.given for pupil in order.pupils)):
        raise Refusal("Give a name first.")
    results = enrol(
        [player.to_row() for player in host.roster.players.values()],
        order.pupils,
        runtime.language(),
        makes_up_names=runtime.switches.makes_up_names,
        most_names=runtime.limits.names,
        when=runtime.clock.wall(),
    )
    runtime.writer.save(storing(runtime.group.id, results), then=host.take_up_imports)
    added = [player.name for player, outcome in results if outcome == "added"]
    if not added:
        return "They are in the class already, with their full names."
    who = added[0] if len(added) == 1 else counted(len(added), "pupil")
    there = len(results) - len(added)
    return f"Added {who}." + (f" Already there: {there}." if there else "")


@carry_out.register
def _undo_import(order: o.UndoImport, host: Host) -> str:
    runtime = host.runtime
    check_can_save(host)
    names = imports.check_undoable(runtime.database, runtime.group.id, order.number)
    runtime.writer.save(imports.undo(runtime.group.id, order.number), then=host.take_up_imports)
    runtime.writer.scrub()
    return f"Took back the import of {counted(len(names), 'pupil')}."


@carry_out.register
def _add_deck(order: o.AddDeck, host: Host) -> str:
    deck = host.runtime.shelf.add(order.deck)
    host.refresh_everyone()
    return f"The deck {deck.name} is ready, with {len(deck.families)} families."
