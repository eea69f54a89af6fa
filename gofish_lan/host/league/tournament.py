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
from gofish_lan.host.league.standings import Standing, won
from gofish_lan.host.players.player import Player
from gofish_lan.store.rows import Result, TournamentRow, TournamentStage
from gofish_lan.store.shapes import TableSettings


def points_for(result: Result, seat: int) -> Fraction:
    """The share of opponents beaten, out of 100, a tie counting half.

    A table of any size thus hands out 50 points a player, if they all play.
    """
    own, others = result.places[seat], len(result.places) - 1
    beaten = sum(place > own for place in result.places)
    tied = result.places.count(own) - 1
    return Fraction(0 if seat in result.unplayed else 100 * beaten + 50 * tied, others)


def rounded(points: Fraction) -> int:
    """Only for showing."""
    return int(points + Fraction(1, 2))


def new_id(wall: float) -> str:
    return time.strftime("%Y%m%d-%H%M-", time.localtime(wall)) + secrets.token_hex(2)


@dataclass
class Score:
    points: Fraction = Fraction()
    games: int = 0
    wins: int = 0
    met: Counter[str] = field(default_factory=Counter)


@dataclass
class Tournament:
    id: str
    rules: Rules
    rounds: int
    round_seconds: float
    break_seconds: float
    round: int = 0
    stage: TournamentStage = "break"
    seconds_left: float = 0
    ended_at: float | None = None
    turn_seconds: float = 0
    deck: Deck = PLAYING_CARDS
    practice: bool = False
    scores: dict[str, Score] = field(default_factory=dict)
    """Never stored: they are added up again from the games."""

    @property
    def table_settings(self) -> TableSettings:
        return TableSettings(self.rules, self.turn_seconds, deck=self.deck, practice=self.practice)

    def to_row(self) -> TournamentRow:
        return TournamentRow._make(getattr(self, name) for name in TournamentRow._fields)

    def score(self, result: Result) -> None:
        outcome = Outcome(result.places, Reason.OUT)
        for seat, key in enumerate(result.players):
            if score := self.scores.get(key or ""):
                score.points += points_for(result, seat)
                score.games += 1
                score.wins += won(outcome, seat) and seat not in result.unplayed
                score.met.update(other for other in result.players if other and other != key)

    def standings(self, players: Mapping[str, Player]) -> list[Standing]:
        """By points, then wins, then the points of the opponents met."""
        known = {key: score for key, score in self.scores.items() if key in players}

        def merit(score: Score) -> tuple[Fraction, int, Fraction]:
            met = (known[key].points for key in score.met.elements() if key in known)
            return score.points, score.wins, sum(met, Fraction())

        merits = {key: merit(score) for key, score in known.items() if not players[key].removed}
        rows: list[Standing] = []
        for place, key in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
            score, name = known[key], players[key].name
            shared = rows[-1].place if rows and merits[rows[-1].id] == merits[key] else place
            rows.append(Standing(shared, key, name, rounded(score.points), score.games, score.wins))
        return rows
