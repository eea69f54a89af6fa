"""What a screen says wherever that does not depend on keys or taps."""

from collections.abc import Sequence
from typing import Literal

from gofish_lan.common.messages import Message, Text, _, ngettext, pgettext, sentences
from gofish_lan.engine.cards import Card
from gofish_lan.engine.events import Laid
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.host.api.commands import GiveBirthday
from gofish_lan.host.api.snapshots import (
    WITHHELD,
    NamePrompt,
    People,
    Remark,
    Room,
    Show,
    Snapshot,
    Standings,
    TableView,
)
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.rule_text import LEVEL_NAMES
from gofish_lan.narration.words import ordinal, plural

LineKind = Literal["dim", "chat", "accent", "text"]

BOARD_TITLES = {"ladder": _("Ladder"), "tournament": _("Standings")}
TABLE_STATES = {
    "full": pgettext("table", "full"),
    "playing": pgettext("table", "playing"),
    "tournament": pgettext("table", "tournament"),
    "yours": pgettext("table", "your seat"),
    "your move": pgettext("table", "your move!"),
    "over": pgettext("table", "game over"),
}
INVITING = ("your move", "open")
"""The states of the tables that the lobby offers before a new one."""
ENTERED = (*INVITING, "yours", "over")
"""The states of the tables that are sat at, and not watched."""

BIRTHDAY_ADVICE = _(
    "Type the day and the month, like 14 March. Nobody sees it, and it is not kept."
)
JOIN_ADVICE = _("Type a table's code. If there is no such table, you open it.")
INVITE_ADVICE = _("Choose somebody to play with. They are told at once.")
NEW_CODE_ADVICE = _("Do this if somebody else knows your code. The old one stops working.")
NO_MISSES = _("Not one sure hit was missed. What a memory!")


def name_headline(prompt: NamePrompt) -> Text:
    if prompt.asked_as:
        return _("Waiting for the host to let you in as {name}.", name=prompt.asked_as)
    if prompt.claim:
        return prompt.claim.question
    if prompt.returning:
        return _("Welcome back, {name}!", name=prompt.suggestion)
    return prompt.greeting or ""


def invitees(snapshot: Snapshot, people: People) -> dict[str, Text]:
    """A label for each name."""
    seated = snapshot.table.names if snapshot.table else []
    return {
        name: _("{name} (in a game)", name=name) if playing else name
        for name, playing, _badge in people.some
        if name not in seated
    }


def seat_notes(table: TableView, number: int) -> list[Text]:
    seat = table.seats[number]
    notes = (
        (number == table.me, _("you")),
        (seat.name == table.owner, _("in charge")),
        (seat.gave_birthday, _("birthday given")),
        (seat.alias, LEVEL_NAMES.get(seat.alias.lower().partition(" ")[0], "")),
    )
    return [note for holds, note in notes if holds]


def owes_birthday(snapshot: Snapshot, table: TableView) -> bool:
    is_asked = (
        snapshot.allows(GiveBirthday) and table.settings.first_dealer == "birthday"
    ) and not snapshot.room.halt
    return is_asked and not table.seats[table.me].gave_birthday


def before_the_deal(snapshot: Snapshot, table: TableView) -> Message | None:
    """What the waiting room is waiting for, unless it is this player."""
    if halt := snapshot.room.halt:
        return halt
    if (
        table.settings.deals_at
        and not table.in_charge
        and not (snapshot.allows(GiveBirthday) and table.settings.first_dealer == "birthday")
    ):
        return ngettext(
            "The game starts when {count} seat is taken.",
            "The game starts when {count} seats are taken.",
            table.settings.deals_at,
        )
    if table.owner is None:
        return _("The next person to sit down will deal soon.")
    return None if table.in_charge else _("{name} will deal soon.", name=table.owner)


def your_turn(table: TableView, ask: Ask) -> Message:
    name = table.seats[ask.target].name
    return _("Your turn: ask {name} for {ranks}?", name=name, ranks=plural(ask.rank))


def your_turn_in_practice(table: TableView, ask: Ask, card: Card) -> Message:
    """It does not name the family."""
    name, faces = table.seats[ask.target].name, table.faces
    if faces.creatures:
        return _("Your turn: ask {name} with this card?", name=name)
    return _("Your turn: ask {name} with “{card}”?", name=name, card=faces.text(card))


def give_up_advice(table: TableView) -> Text:
    """A table with only bots left closes, unless it belongs to a tournament."""
    others = [seat for at, seat in enumerate(table.seats) if at != table.me]
    if not table.round and all(seat.is_house_bot or seat.tag == "left" for seat in others):
        return _("The game will be lost.")
    return _("A bot finishes the game for you. For your rating it counts as last place.")


def log_entries(
    table: TableView, view: View, remarks: Sequence[Remark], start: int | None = None
) -> list[tuple[Text, LineKind]]:
    """The whole log with the table's chat woven in, or only the moves from `start` on."""
    names = table.names
    entries: list[tuple[float, Text, LineKind]] = []
    if start is None:
        start, dealt = view.first_event, _("{name} dealt.", name=names[view.dealer])
        entries.append(
            (-1, _("Memory game: only the last round shows.") if start else dealt, "dim")
        )
        said = (x for x in remarks if x.game == table.game and x.after >= start)
        entries += [(remark.after - 0.5, remark.text, "chat") for remark in said]
    if start < view.event_count:
        for number, event, text, goes_without_saying in log_lines(view, names, start):
            if not goes_without_saying:
                entries.append((number, text, "accent" if type(event) is Laid else "text"))
    return [entry[1:] for entry in sorted(entries, key=lambda entry: entry[0])]


def why_empty(standings: Standings) -> Message:
    if standings.withheld:
        return WITHHELD
    is_ladder = standings.board == "ladder"
    return _("Finish a game with a friend to get on it.") if is_ladder else _("No scores yet.")


def thanks(standings: Standings, show: Show) -> Text:
    """Under the podium, for everyone who is not on it."""
    below = standings.rows[3:]
    others = sorted([*(x.name for x in below if x.place > 3), *show.also_played], key=str.casefold)
    line: Text = _("Well played, {names}!", names=", ".join(others)) if others else ""
    if tied := [row.name for row in below if row.place <= 3]:
        too = _("{place} too: {names}!", place=ordinal(below[0].place), names=", ".join(tied))
        return sentences(too, line)
    return line


def room_states(room: Room) -> list[Text]:
    states = (
        (room.paused, _("PAUSED")),
        (room.door_closed, _("DOOR CLOSED")),
        (room.cannot_save, _("CANNOT SAVE")),
    )
    return [label for holds, label in states if holds]


def on_or_off(on: bool) -> Message:
    return _("on") if on else _("off")
