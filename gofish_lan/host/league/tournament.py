"""A tournament's rules of play and its score sheet."""

import secrets
import time
from dataclasses import asdict, dataclass, field
from typing import Literal

from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome
from gofish_lan.store.documents import Document


def points_for(outcome: Outcome, seat: int) -> int:
    """The share of opponents beaten, out of 100, a tie counting half.

    A table of any size thus hands out 50 points a player.
    """
    own = outcome.places[seat]
    beaten = sum((place > own) + (place == own) / 2 for place in outcome.places) - 0.5
    return round(100 * beaten / (len(outcome.places) - 1))


def _new_id() -> str:
    return time.strftime("%Y%m%d-%H%M-") + secrets.token_hex(2)


@dataclass
class Score:
    points: int = 0
    games: int = 0
    wins: int = 0
    met: list[str] = field(default_factory=list)


@dataclass
class Tournament:
    rules: Rules
    rounds: int
    round_seconds: float
    break_seconds: float = 15
    id: str = field(default_factory=_new_id)
    round: int = 0
    stage: Literal["playing", "break", "podium"] = "break"
    seconds_left: float = 0
    scores: dict[str, Score] = field(default_factory=dict)
    ended_at: float = 0

    def to_document(self) -> Document:
        return asdict(self)

    @classmethod
    def from_document(cls, document: Document) -> "Tournament":
        rules = Rules().with_options(document["rules"])
        scores = {key: Score(**score) for key, score in document["scores"].items()}
        return cls(**{**document, "rules": rules, "scores": scores})
