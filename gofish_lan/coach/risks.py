"""This module warns of asks that could take somebody's last card, and so put them out first."""

from collections.abc import Sequence

from gofish_lan.common.messages import Message, _, ngettext
from gofish_lan.engine.cards import SUITS, rank_of
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View


def is_risky(view: View, ask: Ask) -> bool:
    """Return whether an ask might put the asked player out first.

    This goes by the counts, and needs no memory.
    """
    rules, theirs = view.rules, view.counts[ask.target]
    if rules.goal != "first-out" or not rules.robbed_is_out or theirs >= rules.set_size:
        return False
    mine = sum(rank_of(card) == ask.rank for card in view.hand)
    laid = sum(sets.count(ask.rank) for sets in view.sets) * rules.set_size
    goes_out_first = mine == len(view.hand) and mine + theirs == rules.set_size
    return theirs <= SUITS * rules.decks - laid - mine and not goes_out_first


def safe_asks(view: View) -> list[Ask]:
    return [ask for ask in view.legal_asks() if not is_risky(view, ask)]


def warning(view: View, names: Sequence[str], ask: Ask) -> Message | None:
    if not is_risky(view, ask):
        return None
    wins = ngettext(
        "Careful: if you take {name}'s last card, {name} wins.",
        "Careful: if you take {name}'s last {count} cards, {name} wins.",
        view.counts[ask.target],
    )
    out = _("Careful: if you take all of {name}'s cards, {name} is out before you.")
    return (out if view.rules.play_for_places else wins).filled(name=names[ask.target])
