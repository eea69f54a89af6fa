"""These values record what games and answers have brought a player."""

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
    """An answer is what a player made of a question in practice, and how that was marked."""

    time: float
    player: str | None
    """This is the player's id, or None once they have been erased."""
    deck: str
    card: str
    family: str
    picked: str
    """This is the text of the option that they picked, or what they typed."""
    verdict: Verdict
    is_reversed: bool = False
    """The question showed the family, and asked for a card."""
    is_typed: bool = False
    seconds: float | None = None
    """The answer took this long. None means that the time is not known."""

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
        """Return whether the answer is plainly wrong.

        One that is nearly right is neither right nor wrong. It is good enough for the game and for
        a pearl.
        """
        return self.verdict == "wrong"

    @property
    def is_guess(self) -> bool:
        """Return whether the answer is wrong, and came before the question could be read."""
        return self.is_wrong and self.seconds is not None and self.seconds < _GUESS_SECONDS


class PastGame(NamedTuple):
    """A past game is one line of a player's history."""

    id: int
    finished_at: float
    place: int
    others: tuple[str, ...]
    """These are the opponents, so a partner is not among them."""
    rating: RatingChange | None
    season: int
    """Seasons are counted from 1."""
    is_draw: bool = False


class Rival(NamedTuple):
    """A rival is an opponent, with how often the player finished ahead, level and behind."""

    name: str
    ahead: int
    level: int
    behind: int


class Standing(NamedTuple):
    """A standing is one line of the ladder, or of an event's standings."""

    place: int
    """A place of 0 is not to be shown."""
    id: str
    name: str
    points: int
    games: int
    wins: int
    creature: str
    is_provisional: bool = False
    """The rating rests on too few games to say much, so the line comes last, with no place."""
    in_pearls: bool = False
    """The line is a lesson's. The room sees only lines for tables, with a place and no figure."""
    is_crowned: bool = False
    """The player won the last tournament."""

    @property
    def score(self) -> str:
        if self.in_pearls:
            return ""
        return f"{self.points}?" if self.is_provisional else str(self.points)


class Winners(NamedTuple):
    """Winners have won a tournament, or were first on the ladder when a season ended."""

    when: float
    names: tuple[str, ...]
    season: int | None = None


MissedKind = Literal["result", "deadline", "closed", "challenge", "declined", "unanswered"]
EventKind = Literal["tournament", "lesson"]
EventStage = Literal["playing", "break", "podium"]
