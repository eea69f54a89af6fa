"""Score an event: a tournament by the results of its games, and a lesson by pearls."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from gofish_lan.engine.result import rounded
from gofish_lan.host.players.player import Player
from gofish_lan.practice.pearls import Pearls
from gofish_lan.store import answers, events
from gofish_lan.store.row_types import EntrantRow, RoundGame
from gofish_lan.values.results import Answer, EventKind, Standing


@dataclass
class Entrant:
    """An entrant is one player's part in an event."""

    team: str | None = None
    seconds_late: float = 0
    games: int = 0
    wins: int = 0
    met: dict[int, set[str]] = field(default_factory=dict)
    """This has the ids of those who sat at their table, by round."""
    answers: list[Answer] = field(default_factory=list)
    pearls: Pearls = field(default_factory=Pearls)


class ScoreSheet(ABC):
    """A score sheet keeps the counts that both kinds of event need.

    It knows players by their ids.
    """

    in_pearls: bool

    def __init__(self) -> None:
        self.entrants: dict[str, Entrant] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.entrants

    def read(self, database: sqlite3.Connection, event: str) -> None:
        """Add up what is stored of an event."""
        for row in events.entrants(database, event):
            self.enter(row)
        for game in events.games(database, event):
            self.note_game(game)
        for answer in answers.of_event(database, event):
            self.note_answer(answer)

    def enter(self, row: EntrantRow) -> None:
        self.entrants[row.player] = Entrant(row.team, row.seconds_late)

    def note_answer(self, answer: Answer) -> None:
        if answer.player in self.entrants:
            self.entrants[answer.player].answers.append(answer)
            self.entrants[answer.player].pearls.note(answer)

    def note_game(self, game: RoundGame) -> None:
        seats = self._entered(game)
        for seat, key in seats.items():
            entrant = self.entrants[key]
            entrant.games += 1
            entrant.wins += game.result.won(seat)
            entrant.met.setdefault(game.round, set(seats.values()) - {key})

    def meetings(self, one: str, other: str) -> int:
        """Count the rounds in which two players have shared a table."""
        return sum(other in table for table in self.entrants[one].met.values())

    def standings(self, players: Mapping[str, Player]) -> list[Standing]:
        """Return the entrants in order, but none who is removed or erased. Equals share a place."""
        points = {key: self.points_of(key) for key in self.entrants if key in players}
        merits = {key: self._merit(key, points) for key in points if not players[key].removed}
        rows: list[Standing] = []
        for place, key in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
            is_tied = bool(rows) and merits[rows[-1].id] == merits[key]
            rows.append(
                Standing(
                    place=rows[-1].place if is_tied else place,
                    id=key,
                    name=players[key].name,
                    points=rounded(points[key]),
                    games=self.entrants[key].games,
                    wins=self.entrants[key].wins,
                    creature=players[key].creature,
                    in_pearls=self.in_pearls,
                )
            )
        return rows

    def _entered(self, game: RoundGame) -> dict[int, str]:
        """Return the ids of a game's entrants, by seat."""
        return {at: key for at, key in enumerate(game.players) if key and key in self.entrants}

    @abstractmethod
    def points_of(self, key: str) -> Fraction: ...

    @abstractmethod
    def _merit(self, key: str, points: Mapping[str, Fraction]) -> tuple[Fraction | bool, ...]:
        """Return the key by which an entrant is ranked. The greater merit stands higher."""


class LessonScores(ScoreSheet):
    """A lesson's scores are each pupil's pearls.

    Only the teacher's exports list these. The room sees the tables' scores, from `teams.py`.
    """

    in_pearls = True

    def points_of(self, key: str) -> Fraction:
        return Fraction(self.entrants[key].pearls.count)

    def _merit(self, key: str, points: Mapping[str, Fraction]) -> tuple[Fraction | bool, ...]:
        return (points[key],)


@dataclass
class _Sitting:
    """A sitting is one table's games in one round. However many they are, they weigh as one."""

    games: int = 0


@dataclass
class _Share:
    """A share is what one player made of a sitting."""

    sitting: _Sitting
    points: Fraction = Fraction()
    wins: int = 0
    silences: int = 0


class TournamentScores(ScoreSheet):
    """A tournament's scores add up each player's average points in each round.

    Among equals, a program that has fallen silent comes last. Then more wins decide, and then
    stronger opponents.
    """

    in_pearls = False

    def __init__(self) -> None:
        super().__init__()
        self._shares: dict[str, dict[int, _Share]] = {}
        """The shares are kept by player, and then by round."""

    def enter(self, row: EntrantRow) -> None:
        super().enter(row)
        self._shares[row.player] = {}

    def points_of(self, key: str) -> Fraction:
        return sum((self.points_in(number, key) for number in self._shares[key]), Fraction())

    def points_in(self, number: int, key: str) -> Fraction:
        """Return a player's points in one round. A built-in bot has none."""
        share = self._shares.get(key, {}).get(number)
        return share.points / share.sitting.games if share else Fraction()

    def is_silent(self, key: str) -> bool:
        """Return whether this is a program for which the host played most of its latest round."""
        shares = self._shares[key]
        latest = shares[max(shares)] if shares else None
        return latest is not None and 2 * latest.silences > latest.sitting.games

    def note_game(self, game: RoundGame) -> None:
        super().note_game(game)
        seats = self._entered(game)
        # If one of these players has played in this round, the game belongs to that sitting.
        earlier = filter(None, (self._shares[key].get(game.round) for key in seats.values()))
        sitting = next((share.sitting for share in earlier), _Sitting())
        sitting.games += 1
        for seat, key in seats.items():
            share = self._shares[key].setdefault(game.round, _Share(sitting))
            share.points += game.result.points(seat)
            share.wins += game.result.won(seat)
            share.silences += game.kinds[seat] == "program" and seat in game.result.unplayed

    def _merit(self, key: str, points: Mapping[str, Fraction]) -> tuple[Fraction | bool, ...]:
        shares = self._shares[key].values()
        rounds_won = sum((Fraction(x.wins, x.sitting.games) for x in shares), Fraction())
        met = (other for table in self.entrants[key].met.values() for other in table)
        opposition = sum((points.get(other, Fraction()) for other in met), Fraction())
        return points[key], not self.is_silent(key), rounds_won, opposition


SCORE_SHEETS: dict[EventKind, type[ScoreSheet]] = {
    "tournament": TournamentScores,
    "lesson": LessonScores,
}
