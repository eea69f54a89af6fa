"""Tell the score during a game: that of the two sides, and that of the match."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, all_of, in_a_row, ngettext, sentences
from gofish_lan.engine.events import Laid
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.host.api.snapshots import TableView
from gofish_lan.narration.sides import SIDE_NAMES, SIDE_SIGNS, score_line, side_label, stakes

_PARTNER = _("partner")


class Badge(NamedTuple):
    """A badge shows which side a seat plays for."""

    side: int
    note: Text
    """The note is empty unless the seat is a partner's."""

    @property
    def sign(self) -> str:
        return SIDE_SIGNS[self.side]


class Side(NamedTuple):
    number: int
    label: Message
    sets: int


class Score(NamedTuple):
    sides: tuple[Side, ...]
    goal: Message
    stakes: Text
    """The stakes are empty unless the next set can decide the game."""


def badge(view: View, seat: int) -> Badge | None:
    if not view.rules.teams:
        return None
    return Badge(view.rules.side_of(seat), _PARTNER if view.is_partner(seat) else "")


def team_score(view: View) -> Score | None:
    if not view.rules.teams:
        return None
    sides = tuple(Side(side, side_label(side), view.scores[side]) for side in (0, 1))
    goal = ngettext("First to {count} set", "First to {count} sets", view.rules.majority)
    return Score(sides, goal, stakes(view))


def with_partners(table: TableView, view: View) -> Text:
    """Name this player's partners, in words that follow their own name."""
    partners = [name for seat, name in enumerate(table.names) if view.is_partner(seat)]
    # Translators: after your own name, in a game in teams. Such as: Ada with Ben and Cy
    return _("with {names}", names=all_of(partners)) if partners else ""


def line_up(table: TableView) -> list[Text]:
    """Tell who plays for which side, this player's own first. Without teams there are no lines."""
    own = None if table.me == WATCHER else table.seats[table.me]
    lines: list[Text] = []
    for side in (1, 0) if own and own.side == 1 else (0, 1):
        seats = [seat for seat in table.seats if seat.side == side]
        if len(seats) == 1:
            line = _("On the side of the {side}: {names}.")
        elif own in seats:
            line = _("You play for the {side}, with {names}.")
            seats = [seat for seat in seats if seat != own]
        else:
            line = _("{names} play for the {side}.")
        if seats:
            lines.append(line.filled(side=SIDE_NAMES[side], names=all_of(x.name for x in seats)))
    return lines


def spoken_score(view: View) -> list[Text]:
    if not view.rules.teams:
        return []
    return [sentences(*filter(None, (score_line(view), stakes(view))))]


def score_after_a_set(view: View, first: int) -> list[Text]:
    """Tell the teams' score, if a set is among the events from number `first` on."""
    has_changed = any(type(event) is Laid for event in view.events_since(first))
    return spoken_score(view) if has_changed else []


def match_score(table: TableView) -> Text:
    """Tell the wins of the match, the leaders first, once somebody has won a game."""
    needed = table.settings.wins_needed
    names: dict[int, list[str]] = {}
    for seat in (*table.seats, *table.waiting):
        if seat.wins:
            names.setdefault(seat.wins, []).append(seat.name)
    if table.round or table.practises or not (needed and names):
        return ""
    wins = in_a_row(_wins(names[count], count) for count in sorted(names, reverse=True))
    if table.view and table.view.rules.teams:
        # Whoever has most wins decides when their side has won the match.
        most = [max(seat.wins for seat in table.seats[side::2]) for side in (0, 1)]
        wins = in_a_row(_wins([name], count) for name, count in zip(SIDE_NAMES, most, strict=True))
    # Translators: the games won so far. Such as: Match to 3: Ada 2, Ben and Cy 1
    return _("Match to {needed}: {wins}", needed=needed, wins=wins)


def _wins(names: Sequence[Text], count: int) -> Message:
    return _("{names} {wins}", names=all_of(names), wins=count)
