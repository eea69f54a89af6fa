"""What games have brought a player."""

from typing import Literal, NamedTuple

from gofish_lan.decks.faces import Fact

NEWCOMER_GAMES = 5
"""Until they have played so many rated games, a player is listed apart on the ladder."""


class RatingChange(NamedTuple):
    before: int
    after: int


Verdict = Literal["right", "nearly", "wrong"]
_GUESS_SECONDS = 2


class Answer(NamedTuple):
    """In practice: what a player made of a question, and how that was marked."""

    time: float
    player: str | None
    """None once they have been erased."""
    deck: str
    card: str
    family: str
    picked: str
    """Or typed."""
    verdict: Verdict
    is_reversed: bool = False
    """The question showed the family, and asked for a card."""
    is_typed: bool = False
    seconds: float | None = None
    """How long it took, if that is known."""

    @property
    def fact(self) -> Fact:
        return Fact(self.card, self.family)

    @property
    def shown(self) -> str:
        return self.family if self.is_reversed else self.card

    @property
    def wanted(self) -> str:
        return self.card if self.is_reversed else self.family

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"

    @property
    def is_wrong(self) -> bool:
        """One that is nearly right is neither. It is good enough for the game and for a pearl."""
        return self.verdict == "wrong"

    @property
    def is_guess(self) -> bool:
        """It is wrong, and came too soon for the question to have been read."""
        return self.is_wrong and self.seconds is not None and self.seconds < _GUESS_SECONDS


class PastGame(NamedTuple):
    id: int
    finished_at: float
    place: int
    others: tuple[str, ...]
    rating: RatingChange | None
    season: int
    """Counted from 1."""
    is_draw: bool = False


class Rival(NamedTuple):
    """How often this player finished ahead of, level with and behind another."""

    name: str
    ahead: int
    level: int
    behind: int


class Standing(NamedTuple):
    """A line of the ladder, or of a tournament's standings."""

    place: int
    """0 if it is not to be shown."""
    id: str
    name: str
    points: int
    games: int
    wins: int
    creature: str
    is_provisional: bool = False
    """A rating from so few games says little, so these come last and show no place."""
    in_pearls: bool = False
    """It is of a lesson. The room sees only rows of tables, with their places and no figure."""
    is_crowned: bool = False
    """They won the last tournament."""

    @property
    def score(self) -> str:
        if self.in_pearls:
            return ""
        return f"{self.points}?" if self.is_provisional else str(self.points)


class Winners(NamedTuple):
    """Those who won a tournament, or were first on the ladder when a season ended."""

    when: float
    names: tuple[str, ...]
    season: int | None = None


MissedKind = Literal["result", "deadline", "closed", "challenge", "declined", "unanswered"]
EventKind = Literal["tournament", "lesson"]
EventStage = Literal["playing", "break", "podium"]
