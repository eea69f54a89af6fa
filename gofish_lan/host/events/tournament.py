"""A tournament's rules of play and its score sheet."""

import secrets
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome, Reason
from gofish_lan.host.ladder.rating import won
from gofish_lan.host.players.player import Player
from gofish_lan.store.row_types import Result, TournamentRow
from gofish_lan.values.results import PEARLS_FOR_A_SET, Answer, EventStage, Standing
from gofish_lan.values.table_settings import TableSettings


def points_for(result: Result, seat: int) -> Fraction:
    """The share of opponents beaten, out of 100, a tie counting half.

    A table of any size thus hands out 50 points a player, if they all play.
    """
    places = _places(result)
    own, others = places[seat], len(places) - 1
    beaten = sum(place > own for place in places)
    tied = places.count(own) - 1
    return Fraction(0 if seat in result.unplayed else 100 * beaten + 50 * tied, others)


def _silent(result: Result) -> set[int]:
    """The seats of the programs that did not play for themselves."""
    return {x for x, kind in enumerate(result.kinds) if kind == "program" and x in result.unplayed}


def _places(result: Result) -> tuple[int, ...]:
    """A silent program comes last, however well the host played for it."""
    if not (silent := _silent(result)):
        return result.places
    others = [place for seat, place in enumerate(result.places) if seat not in silent]
    return tuple(
        1 + (len(others) if seat in silent else sum(other < place for other in others))
        for seat, place in enumerate(result.places)
    )


def rounded(points: Fraction) -> int:
    """Only for showing."""
    return int(points + Fraction(1, 2))


def new_id(wall: float) -> str:
    return time.strftime("%Y%m%d-%H%M-", time.localtime(wall)) + secrets.token_hex(2)


@dataclass
class Sitting:
    """One table's games in one round. However many they are, together they weigh as one."""

    games: int = 0


@dataclass
class Share:
    """What one player made of a sitting."""

    sitting: Sitting
    points: Fraction = Fraction()
    wins: int = 0
    silences: int = 0


@dataclass
class Score:
    games: int = 0
    shares: dict[int, Share] = field(default_factory=dict)
    """By round."""
    met: Counter[str] = field(default_factory=Counter)
    answers: list[bool] = field(default_factory=list)
    """In practice: whether each was right."""
    sets: int = 0

    @property
    def pearls(self) -> int:
        return sum(self.answers) + PEARLS_FOR_A_SET * self.sets

    @property
    def points(self) -> Fraction:
        return sum((x.points / x.sitting.games for x in self.shares.values()), Fraction())

    @property
    def wins(self) -> int:
        return sum(share.wins for share in self.shares.values())

    @property
    def rounds_won(self) -> Fraction:
        return sum((Fraction(x.wins, x.sitting.games) for x in self.shares.values()), Fraction())

    @property
    def is_silent(self) -> bool:
        """A program for which the host played most of its latest round."""
        latest = self.shares[max(self.shares)] if self.shares else None
        return latest is not None and 2 * latest.silences > latest.sitting.games


@dataclass
class Tournament:
    id: str
    rules: Rules
    rounds: int
    round_seconds: float
    break_seconds: float
    round: int = 0
    stage: EventStage = "break"
    seconds_left: float = 0
    ended_at: float | None = None
    turn_seconds: float = 0
    deck: Deck = PLAYING_CARDS
    practice: bool = False
    by_pearls: bool = False
    """One that an earlier release stored went by points, even with practice."""
    table_size: int | None = None
    own_lists: bool = False
    scores: dict[str, Score] = field(default_factory=dict)
    """Never stored: they are added up again from the games and the answers."""

    @property
    def is_lesson(self) -> bool:
        return self.table_size is not None

    @property
    def table_settings(self) -> TableSettings:
        return TableSettings(
            self.rules,
            self.turn_seconds,
            deck=self.deck,
            practice=self.practice,
            own_lists=self.own_lists,
        )

    def points_of(self, key: str) -> Fraction:
        score = self.scores[key]
        return Fraction(score.pearls) if self.by_pearls else score.points

    def note_answer(self, answer: Answer) -> None:
        if answer.player in self.scores:
            self.scores[answer.player].answers.append(answer.is_right)

    def to_row(self) -> TournamentRow:
        return TournamentRow._make(getattr(self, name) for name in TournamentRow._fields)

    def score(self, result: Result) -> None:
        outcome = Outcome(_places(result), Reason.OUT)
        silent = _silent(result)
        scores = {x: self.scores[key] for x, key in enumerate(result.players) if key in self.scores}
        earlier = (x.shares[result.round] for x in scores.values() if result.round in x.shares)
        sitting = next((share.sitting for share in earlier), Sitting())
        sitting.games += 1
        for seat, score in scores.items():
            if result.round not in score.shares:
                score.shares[result.round] = Share(sitting)
                own = result.players[seat]
                score.met.update(other for other in result.players if other and other != own)
            share = score.shares[result.round]
            share.points += points_for(result, seat)
            share.wins += won(outcome, seat) and seat not in result.unplayed
            share.silences += seat in silent
            score.games += 1
            if self.by_pearls and seat not in result.unplayed:
                score.sets += result.sets[seat]

    def points_in(self, number: int, key: str) -> Fraction:
        """In that round. A built-in bot has none."""
        share = self.scores[key].shares.get(number) if key in self.scores else None
        return share.points / share.sitting.games if share else Fraction()

    def standings(self, players: Mapping[str, Player]) -> list[Standing]:
        """By points, then wins, then the points of the opponents met. Silence loses a tie.

        Nothing parts those who have equally many pearls.
        """
        known = {key: score for key, score in self.scores.items() if key in players}
        points = {key: self.points_of(key) for key in known}

        def merit(key: str) -> tuple[Fraction | bool, ...]:
            if self.by_pearls:
                return (points[key],)
            score = known[key]
            met = (points[other] for other in score.met.elements() if other in known)
            return points[key], not score.is_silent, score.rounds_won, sum(met, Fraction())

        merits = {key: merit(key) for key in known if not players[key].removed}
        rows: list[Standing] = []
        for place, key in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
            score, name = known[key], players[key].name
            shared = rows[-1].place if rows and merits[rows[-1].id] == merits[key] else place
            rows.append(
                Standing(
                    place=shared,
                    id=key,
                    name=name,
                    points=rounded(points[key]),
                    games=score.games,
                    wins=score.wins,
                    creature=players[key].creature,
                    in_pearls=self.by_pearls,
                )
            )
        return rows
