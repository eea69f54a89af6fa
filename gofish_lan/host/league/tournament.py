"""A tournament's rules of play and its score sheet."""

import secrets
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome, Reason
from gofish_lan.host.league.standings import Standing, won
from gofish_lan.host.players.player import Player
from gofish_lan.store.rows import Result, TournamentRow, TournamentStage


def points_for(outcome: Outcome, seat: int) -> int:
    """The share of opponents beaten, out of 100, a tie counting half.

    A table of any size thus hands out 50 points a player.
    """
    own = outcome.places[seat]
    beaten = sum((place > own) + (place == own) / 2 for place in outcome.places) - 0.5
    return round(100 * beaten / (len(outcome.places) - 1))


def new_id(wall: float) -> str:
    return time.strftime("%Y%m%d-%H%M-", time.localtime(wall)) + secrets.token_hex(2)


@dataclass
class Score:
    points: int = 0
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
    scores: dict[str, Score] = field(default_factory=dict)
    """Never stored: they are added up again from the games."""

    def to_row(self) -> TournamentRow:
        return TournamentRow._make(getattr(self, name) for name in TournamentRow._fields)

    def score(self, result: Result) -> None:
        outcome = Outcome(result.places, Reason.OUT)
        for seat, key in enumerate(result.players):
            if score := self.scores.get(key or ""):
                score.points += points_for(outcome, seat)
                score.games += 1
                score.wins += won(outcome, seat)
                score.met.update(other for other in result.players if other and other != key)

    def standings(self, players: Mapping[str, Player]) -> list[Standing]:
        listed = [key for key in self.scores if key in players and not players[key].removed]
        listed.sort(key=lambda key: (-self.scores[key].points, -self.scores[key].wins))
        rows: list[Standing] = []
        for place, key in enumerate(listed, 1):
            score = self.scores[key]
            shared = rows[-1].place if rows and rows[-1].points == score.points else place
            name = players[key].name
            rows.append(Standing(shared, key, name, score.points, score.games, score.wins))
        return rows
