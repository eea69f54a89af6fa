"""What games have brought a player."""

from typing import Literal, NamedTuple

from gofish_lan.engine.cards import Card, Rank


class RatingChange(NamedTuple):
    before: int
    after: int


class Pick(NamedTuple):
    """In practice: the family that a player took a card for."""

    seat: int
    card: Card
    family: Rank


class PastGame(NamedTuple):
    id: int
    finished_at: float
    place: int
    others: tuple[str, ...]
    rating: RatingChange | None
    season: int
    """Counted from 1."""


class Rival(NamedTuple):
    """How often this player finished ahead of, level with and behind another."""

    name: str
    ahead: int
    level: int
    behind: int


class Standing(NamedTuple):
    """A line of the ladder, or of a tournament's standings."""

    place: int
    id: str
    name: str
    points: int
    games: int
    wins: int
    creature: str
    is_provisional: bool = False
    """A rating from so few games says little."""

    @property
    def score(self) -> str:
        return f"{self.points}?" if self.is_provisional else str(self.points)


TournamentStage = Literal["playing", "break", "podium"]
