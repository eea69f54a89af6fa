"""An event is a tournament or a lesson."""

import secrets
import time
from dataclasses import dataclass, field

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.rules import Rules
from gofish_lan.host.events.scoring import SCORE_SHEETS, ScoreSheet
from gofish_lan.store.row_types import EventRow, Round
from gofish_lan.values.results import EventKind, EventStage
from gofish_lan.values.table_settings import Direction, Questions, TableSettings


@dataclass
class Event:
    """An event holds the plan of a tournament or a lesson, and the state of its clock.

    A tournament has several rounds, each at new tables, and goes by the points of its games. A
    lesson has one long round with practice, and goes by pearls. `Events` runs both, and what
    differs is in their seating (`tournament.py`, `lesson.py`) and their score sheet.
    """

    id: str
    kind: EventKind
    rules: Rules
    rounds: int
    round_seconds: float
    break_seconds: float
    round: int = 0
    """Rounds are counted from 1. During a break, this is the round that has just ended."""
    stage: EventStage = "break"
    seconds_left: float = 0
    """This much is left of the present round or break."""
    ended_at: float | None = None
    turn_seconds: float = 0
    deck: Deck = PLAYING_CARDS
    practice: bool = False
    table_size: int = 4
    own_lists: bool = False
    questions: Questions = "pick"
    direction: Direction = "forward"
    scores: ScoreSheet = field(init=False)
    """The scores are never stored, but added up again from the results and the answers."""

    def __post_init__(self) -> None:
        self.scores = SCORE_SHEETS[self.kind]()

    @property
    def this_round(self) -> Round:
        return Round(self.id, self.round, self.kind)

    @property
    def table_settings(self) -> TableSettings:
        return TableSettings(
            self.rules,
            self.turn_seconds,
            deck=self.deck,
            practice=self.practice,
            questions=self.questions,
            direction=self.direction,
        )

    def to_row(self) -> EventRow:
        return EventRow._make(getattr(self, name) for name in EventRow._fields)


def new_id(wall: float) -> str:
    return time.strftime("%Y%m%d-%H%M-", time.localtime(wall)) + secrets.token_hex(2)
