"""A deck, as it is stored, is only how cards look: its families stand for the ranks, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from gofish_lan.engine.cards import RANKS

FEWEST_FAMILIES = 6
MOST_FAMILIES = 500
CARDS_DEALT = 4
"""A game deals this many cards of each family."""
LONGEST_NAME = 20
LONGEST_TEXT = 40
"""A text is measured in columns, so a Chinese character counts as two."""


@dataclass(frozen=True, slots=True)
class Family:
    name: str
    cards: tuple[str, ...]
    """The first four stand for clubs, diamonds, hearts and spades."""
    wrong: tuple[str, ...] = ()
    """The teacher wants these wrong answers offered beside the family's name."""

    @classmethod
    def of(cls, name: str, cards: Sequence[str], wrong: Sequence[str] = ()) -> "Family":
        """Make a family. If it has fewer than four cards, they repeat in order."""
        return cls(name, tuple(islice(cycle(cards), max(CARDS_DEALT, len(cards)))), tuple(wrong))


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    families: tuple[Family, ...] = ()
    """A built-in deck has none here, unless these were chosen from it for one game."""

    def __hash__(self) -> int:
        # Decks are looked up at every move, and a long list would make that slow.
        return hash((self.name, self.families[: len(RANKS)]))


PLAYING_CARDS = Deck("cards")
