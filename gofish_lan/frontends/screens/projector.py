"""The projector shows the room who has come in, then the games, and at last the podium."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from gofish_lan.common.messages import Message, Text, _, all_of, ngettext, pgettext, sentences
from gofish_lan.frontends.screens.class_goal import has_reached_goal, thanks_to_class
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.standings import footnote, has_standings, next_reveal, tied_below
from gofish_lan.frontends.screens.table_talk import Flight, flights
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.api.snapshots import (
    ClassScore,
    LiveTable,
    Progress,
    Room,
    Show,
    Snapshot,
    Standings,
)
from gofish_lan.narration.story import verdict

NEW_ARRIVAL_SECONDS = 1.2
_PAGE_SECONDS = 6

Phase = Literal["gathering", "racing", "teamwork", "finale"]
T = TypeVar("T")


class Flights(NamedTuple):
    """These are the cards that the latest moves of the live game have set in motion."""

    started_at: float
    cards: tuple[Flight, ...]


def room_states(room: Room) -> list[Text]:
    states = (
        (room.paused, _("PAUSED")),
        (room.door_closed, _("DOOR CLOSED")),
        (room.cannot_save, _("CANNOT SAVE")),
    )
    return [label for holds, label in states if holds]


def table_note(table: Progress) -> Text:
    if table.result:
        return verdict(table.result, table.names)
    return table.race.title if table.race else pgettext("table", "open")


def table_summary(table: Progress) -> Text:
    """Tell how a table stands, where there is only one line for it."""
    if table.result or not table.race:
        return table_note(table)
    lanes = zip(table.names, table.race.lanes, strict=True)
    if not (ahead := {name: lane.figure for name, lane in lanes if lane.leads}):
        return _("Neck and neck")
    figure = next(iter(ahead.values()))
    return _("{figure}: {names}", figure=figure, names=all_of(list(ahead)))


def page_of(tables: Sequence[T], per_page: int, now: float) -> Sequence[T]:
    """Return the page to show now. With more tables than room, the pages take turns."""
    pages = max(1, math.ceil(len(tables) / per_page))
    first = int(now // _PAGE_SECONDS) % pages * per_page
    return tables[first : first + per_page]


class ProjectorScreen(SessionScreen):
    """This screen is for the whole room to watch. Its `phase` says what it shows."""

    title = GAME_NAME
    highlights_title = _("Big moments")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.moves = navigator.may_move()
        self.arrived_at: dict[str, float] = {}
        """This holds the time of arrival of those who have only just come in."""
        self.flights: Flights | None = None
        self.cheered_at: float | None = None
        """This is when the class reached its goal, if this screen saw that and may move."""

    @property
    def show(self) -> Show:
        assert self.snapshot.show is not None
        return self.snapshot.show

    @property
    def class_score(self) -> ClassScore:
        assert self.snapshot.class_score is not None
        return self.snapshot.class_score

    @property
    def has_leaders(self) -> bool:
        return has_standings(self.snapshot.room)

    @property
    def other_tables(self) -> list[Progress]:
        """List all the tables but the one that is shown live."""
        live = self.show.live
        return [each for each in self.snapshot.progress if not live or each.code != live.code]

    @property
    def standings(self) -> Standings:
        assert self.snapshot.standings is not None
        return self.snapshot.standings

    @property
    def running_tournament(self) -> EventStatus | None:
        status = self.snapshot.room.event
        return status if status and not status.over else None

    @property
    def phase(self) -> Phase:
        if self.running_tournament and self.snapshot.class_score:
            return "teamwork"
        if self.running_tournament or self.show.in_play:
            return "racing"
        return "finale" if self.snapshot.room.event else "gathering"

    @property
    def web_address(self) -> str:
        return next(iter(self.snapshot.room.web_addresses), "")

    @property
    def join_command(self) -> str:
        return next(iter(self.snapshot.room.join_commands), "")

    @property
    def headcount(self) -> Text:
        return ngettext(
            "{count} player is here", "{count} players are here", len(self.show.arrivals)
        )

    @property
    def thanks(self) -> Text:
        """Thank everyone who is not on the podium, once that is complete."""
        if next_reveal(self.snapshot.room.event, self.session.now()):
            return ""
        below = self.standings.rows[3:]
        others = [*(row.name for row in below if row.place > 3), *self.show.also_played]
        lines: list[Text] = [note] if (note := footnote(self.standings)) else []
        lines += tied_below(self.standings.rows)
        if self.snapshot.class_score:
            lines += thanks_to_class(self.class_score)
        elif others:
            lines.append(
                _("Well played, {names}!", names=", ".join(sorted(others, key=str.casefold)))
            )
        return sentences(*lines)

    def update(self, before: Snapshot) -> None:
        assert before.show is not None
        now = self.session.now()
        known = {person.name for person in before.show.arrivals}
        self.moves = self.navigator.may_move()
        self.arrived_at = {
            name: when for name, when in self.arrived_at.items() if now - when < NEW_ARRIVAL_SECONDS
        }
        self.arrived_at |= {each.name: now for each in self.show.arrivals if each.name not in known}
        self._note_flights(before.show.live, self.show.live)
        was, score = before.class_score, self.snapshot.class_score
        if self.moves and was and score and has_reached_goal(score) and not has_reached_goal(was):
            self.cheered_at = now

    def _note_flights(self, before: LiveTable | None, live: LiveTable | None) -> None:
        if not (self.moves and before and live and before.game == live.game):
            self.flights = None
        elif cards := flights(live.view, before.view.event_count):
            self.flights = Flights(self.session.now(), tuple(cards))

    def next_change(self) -> float | None:
        now = self.session.now()
        if self.running_tournament:
            return now + 1
        if reveal := next_reveal(self.snapshot.room.event, now):
            return reveal
        may_turn_page = len(self.snapshot.progress) > 1
        return now + _PAGE_SECONDS - now % _PAGE_SECONDS if may_turn_page else None


def tables_counted(number: int) -> Message:
    return _("Tables: {number}", number=number)
