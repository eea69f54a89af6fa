"""Decide how fast a table plays.

People get pauses, and so does a table of programs that somebody is looking at. Any other table of
programs races.
"""

from enum import Enum, auto
from typing import Protocol

from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import Seats, SeatState
from gofish_lan.values.table_settings import Match, TableSettings

PROGRAM_GAMES = 60
"""A table without people plays this many games in a round.

At any size of table, each seat then deals equally often.
"""
_FACTORS = {"relaxed": 2, "usual": 1, "quick": 0.4}


class Speed(Enum):
    """A speed is what an event wants of a table that plays many games. It is not stored."""

    NO_MORE_GAMES = auto()
    """The table deals no further game."""
    PLAY_ON = auto()
    """The table deals one game after another."""
    HURRY = auto()
    """The table plays on, and slows down for nobody."""


class PacedTable(Protocol):
    """This is as much of a table as its pace needs to know."""

    settings: TableSettings
    seats: Seats
    game: LiveGame | None
    match: Match

    @property
    def has_people(self) -> bool: ...

    @property
    def is_watched(self) -> bool: ...

    def changed(self) -> None: ...


class Pace:
    """A table's pace says how long its bots pause, and whether an ask waits for its answer."""

    def __init__(self, table: PacedTable, runtime: Runtime, attendance: Attendance) -> None:
        self._table = table
        self._runtime = runtime
        self._attendance = attendance
        self._speed = Speed.NO_MORE_GAMES
        self._shown_game: LiveGame | None = None
        """This is the one game that is, or was, played slowly for the projector."""

    @property
    def pause(self) -> float:
        """Return the seconds that a bot waits before a move."""
        usual = self._runtime.settings.pace * _FACTORS[self._table.settings.pace]
        return 0 if self.races() else usual

    @property
    def is_quick(self) -> bool:
        """Return whether a turn takes only the keys that decide something."""
        return self._table.settings.pace == "quick"

    @property
    def on_show(self) -> bool:
        """Return whether this game is being played slowly for the projector."""
        is_chosen = self.has_been_on_show and self._table.game is self._shown_game
        return is_chosen and self._speed is Speed.PLAY_ON

    @property
    def has_been_on_show(self) -> bool:
        return self._shown_game is not None

    @property
    def has_games_left(self) -> bool:
        """Return whether the table is to deal again in this round of an event."""
        table = self._table
        if self._speed is Speed.NO_MORE_GAMES or len(table.seats.members) < MIN_PLAYERS:
            return False
        was_stopped = table.game is not None and table.game.was_stopped
        return table.has_people or (table.match.games < PROGRAM_GAMES and not was_stopped)

    def races(self) -> bool:
        """Return whether only programs and bots play here, and nobody needs to follow them."""
        if self._table.has_people:
            return False
        return self._speed is Speed.HURRY or not (self.on_show or self._table.is_watched)

    def holds_ask(self, asked: Player) -> bool:
        """Return whether an ask of this player waits before it is answered."""
        table = self._table
        if not self.pause:
            return False
        if not table.has_people:
            # A program asks at once, so the pause for those who watch comes before the answer.
            mover = table.game.mover if table.game else None
            return mover is not None and mover.kind == "program"
        plays = table.seats.state_of(asked) is SeatState.PLAYING and table.seats.is_at(asked)
        # In practice, it would interrupt a question.
        is_spared = self.is_quick or table.settings.practises
        by_hand = plays and table.settings.answers_by_hand and not is_spared
        return by_hand and self._attendance.present[asked].answers_by_hand

    def set_speed(self, speed: Speed) -> None:
        if speed is not self._speed:
            self._speed = speed
            self._table.changed()

    def put_on_show(self) -> None:
        self._shown_game = self._table.game
        self._table.changed()
