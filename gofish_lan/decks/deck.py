"""A deck as it is stored. It is only how cards look: families stand for the ranks, in order."""

from dataclasses import dataclass

FEWEST_FAMILIES = 6
MOST_FAMILIES = 13
LONGEST_TEXT = 20
"""In columns, so a Chinese character counts as two."""


@dataclass(frozen=True, slots=True)
class Family:
    name: str
    cards: tuple[str, str, str, str]
    """They stand for clubs, diamonds, hearts and spades."""


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    families: tuple[Family, ...] = ()
    """A built-in deck has none here, since its words depend on the reader's language."""


PLAYING_CARDS = Deck("cards")
