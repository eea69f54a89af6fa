"""Count how often each card is got wrong in practice, and what is given instead."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from gofish_lan.decks.built_in import SEA, title_of
from gofish_lan.practice.hardest import HardCard
from gofish_lan.school.notes import DO_NOT_KNOW
from gofish_lan.values.results import Answer


class Face(NamedTuple):
    """A card is known by its words, so it is still the same once its row has moved in the file."""

    deck: str
    card: str
    family: str


@dataclass
class Tries:
    """The tries at one card are counted in all, and by the wrong answer that was given."""

    total: int = 0
    wrong: Counter[str] = field(default_factory=Counter)
    """This counts how often each wrong family was picked."""


def given_instead(card: HardCard) -> list[str]:
    """Return the wrong answers to a card. What the most pupils gave comes first."""
    given = (text for text in card.mistaken_for if text != DO_NOT_KNOW)
    return sorted(given, key=lambda text: -len(card.mistaken_for[text]))


def card_shown(deck: str, card: str) -> str:
    return f"picture of the {card}" if deck == SEA else card


def missed(answers: Iterable[Answer]) -> list[tuple[Face, Tries]]:
    """Return the cards that were missed at least once, the most often missed first."""
    cards: dict[Face, Tries] = defaultdict(Tries)
    for answer in answers:
        tries = cards[_face(answer.deck, answer.card, answer.family)]
        tries.total += 1
        if answer.is_wrong:
            tries.wrong[answer.picked] += 1
    found = ((face, tries) for face, tries in cards.items() if tries.wrong)
    return sorted(found, key=lambda x: (-x[1].wrong.total(), x[1].total, x[0]))


@cache
def _face(deck: str, card: str, family: str) -> Face:
    return Face(str(title_of(deck)), card_shown(deck, card), family)
