"""What the database holds, read through a connection of the test's own.

Wins, points and words are worked out here a second time, so that no check trusts the product's.
"""

import re
import sqlite3
from fractions import Fraction
from typing import NamedTuple

from gofish_lan.engine.result import Result
from gofish_lan.store import games
from gofish_lan.store.connections import named_rows

_FINISHED = "SELECT id FROM games WHERE finished_at IS NOT NULL ORDER BY id"
_GAME = """SELECT id, table_code AS code, season, tournament AS event, round
    FROM games WHERE id = ?"""
_SEATS = """SELECT seat AS number, coalesce(player, bot) AS player, name, kind, place, side, sets,
    gave_up, unplayed, rating_before, rating_after FROM seats WHERE game = ? ORDER BY seat"""
_MOVES = """SELECT coalesce(length(moves), (SELECT count(*) FROM moves WHERE game = id))
    FROM games WHERE id = ?"""
_ANSWERS = """SELECT time, player, deck, card, family, picked, verdict, reversed, typed, seconds
    FROM answers WHERE player = ?"""
_MARKS = """SELECT CASE WHEN picked = family THEN '+'
    WHEN seconds < 2 THEN 'g' WHEN seconds < 6 THEN 'h' ELSE 'm' END
    FROM answers WHERE tournament = ? AND player = ? ORDER BY id"""


class StoredSeat(NamedTuple):
    number: int
    player: str
    name: str
    kind: str
    place: int
    side: int
    sets: int
    gave_up: int | None
    unplayed: bool
    rating_before: int | None
    rating_after: int | None

    @property
    def rating(self):
        return None if self.rating_after is None else (self.rating_before, self.rating_after)


class StoredGame(NamedTuple):
    """It is finished."""

    id: int
    code: str
    season: int
    event: str | None
    round: int | None
    seats: tuple[StoredSeat, ...]

    @property
    def result(self):
        quitters = [seat for seat in self.seats if seat.gave_up is not None]
        quitters.sort(key=lambda seat: seat.gave_up)
        return Result(
            places=tuple(seat.place for seat in self.seats),
            sides=tuple(seat.side for seat in self.seats),
            sets=tuple(seat.sets for seat in self.seats),
            gave_up=tuple(seat.number for seat in quitters),
            unplayed=frozenset(seat.number for seat in self.seats if seat.unplayed),
        )

    @property
    def has_teams(self):
        return self.seats[-1].side != self.seats[-1].number

    @property
    def is_draw(self):
        return all(seat.place == 1 for seat in self.seats)

    @property
    def winners(self):
        if self.is_draw:
            return []
        return [seat for seat in self.seats if seat.place == 1 and not seat.unplayed]

    @property
    def verdict(self):
        winners = [seat.name for seat in self.winners]
        if self.has_teams and len({seat.side for seat in self.winners}) == 1:
            return f"The {('Stars', 'Waves')[self.winners[0].side]} win: {listed(winners)}!"
        if len(winners) == 1:
            return f"{winners[0]} wins!"
        if winners:
            return f"{listed(winners)} share the win!"
        if self.is_draw:
            return "It is a draw."
        return "Nobody wins this game."

    def points(self, seat):
        if seat.unplayed:
            return Fraction()
        others = [other for other in self.seats if other.side != seat.side]
        beaten = sum(other.place > seat.place for other in others)
        tied = sum(other.place == seat.place for other in others)
        return Fraction(100 * beaten + 50 * tied, len(others))


class Stored:
    def __init__(self, path):
        self._connection = sqlite3.connect(path, isolation_level=None)
        self._connection.execute("PRAGMA query_only = ON")
        self._games = {}
        self._is_stale = True

    def close(self):
        self._connection.close()

    def note_commit(self):
        self._is_stale = True

    @property
    def games(self):
        """The finished ones, by id."""
        if self._is_stale:
            self._is_stale = False
            finished = self._column(_FINISHED)
            self._games = {key: self._games.get(key) or self._read(key) for key in finished}
        return self._games

    def read_afresh(self):
        return {key: self._read(key) for key in self._column(_FINISHED)}

    def seats_of(self, player):
        """Each with its finished game."""
        every_seat = ((game, seat) for game in self.games.values() for seat in game.seats)
        return [(game, seat) for game, seat in every_seat if seat.player == player]

    def record(self, game):
        return games.load(self._connection, game).record

    def moves_in(self, game):
        """How many there are, or None if there is no such game."""
        return next(iter(self._column(_MOVES, game)), None)

    def answers_of(self, player):
        return self._connection.execute(_ANSWERS, (player,)).fetchall()

    def pearls(self, event, player):
        """A right answer earns one, but for the first two after a guess."""
        marks = "".join(self._column(_MARKS, event, player))
        first, *after_guesses = (run.count("+") for run in re.split("g|(?<=[ghm]{2})h", marks))
        return first + sum(max(0, right - 2) for right in after_guesses)

    def kind_of(self, event):
        return next(iter(self._column("SELECT kind FROM tournaments WHERE id = ?", event)), None)

    @property
    def seasons(self):
        return self._column("SELECT id FROM seasons ORDER BY id")

    def _read(self, key):
        (game,) = named_rows(self._connection, _GAME, key)
        seats = named_rows(self._connection, _SEATS, key)
        return StoredGame(**game, seats=tuple(StoredSeat(**seat) for seat in seats))

    def _column(self, query, *values):
        return [value for (value,) in self._connection.execute(query, values)]


def listed(names):
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def rounded(points):
    return int(points + Fraction(1, 2))
