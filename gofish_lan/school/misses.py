"""Which cards are got wrong in practice, and by whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish_lan.decks.built_in import SEA, title_of
from gofish_lan.decks.faces import Fact
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.school.notes import DO_NOT_KNOW
from gofish_lan.values.results import Answer


class Face(NamedTuple):
    """By its words, so that a card is still the same once its row has moved in the file."""

    deck: str
    card: str
    family: str


@dataclass
class Tries:
    total: int = 0
    wrong: Counter[str] = field(default_factory=Counter)
    """How often each wrong family was picked."""


@dataclass
class HardCard:
    """A sum and the same sum the other way round are one card here."""

    family: str
    cards: dict[str, None] = field(default_factory=dict)
    asked: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)
    """The pupils who have yet to know it."""
    mistaken_for: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    @property
    def given_instead(self) -> list[str]:
        """What the most pupils gave comes first."""
        given = (text for text in self.mistaken_for if text != DO_NOT_KNOW)
        return sorted(given, key=lambda text: -len(self.mistaken_for[text]))


def card_shown(deck: str, card: str) -> str:
    return f"picture of the {card}" if deck == SEA else card


def missed(answers: Iterable[Answer]) -> list[tuple[Face, Tries]]:
    """The most often missed first."""
    cards: dict[Face, Tries] = defaultdict(Tries)
    for answer in answers:
        deck, card = str(title_of(answer.deck)), card_shown(answer.deck, answer.card)
        tries = cards[Face(deck, card, answer.family)]
        tries.total += 1
        if not answer.is_right:
            tries.wrong[answer.picked] += 1
    found = ((face, tries) for face, tries in cards.items() if tries.wrong)
    return sorted(found, key=lambda x: (-x[1].wrong.total(), x[1].total, x[0]))


def hardest(answers: Iterable[Answer], pupils: Mapping[str, Knowledge]) -> list[HardCard]:
    """It counts pupils and not tries, so one pupil cannot make a card hard for the class.

    A guess tells nothing of what is hard, so it is left out.
    """
    cards: dict[Fact, HardCard] = {}
    for answer in answers:
        if answer.player and answer.player in pupils and not answer.is_guess:
            key = Fact(_either_way_round(answer.card), answer.family)
            card = cards.setdefault(key, HardCard(answer.family))
            card.cards[card_shown(answer.deck, answer.card)] = None
            card.asked.add(answer.player)
            if not answer.is_right and pupils[answer.player].level(answer.fact) != "known":
                card.unsure.add(answer.player)
                card.mistaken_for[answer.picked].add(answer.player)
    hard = (card for card in cards.values() if card.unsure)
    return sorted(hard, key=lambda card: (-len(card.unsure), len(card.asked)))


def _either_way_round(card: str) -> str:
    found = re.fullmatch(r"(\d+) *([×x*·+]) *(\d+)", card)
    return found[2].join(sorted((found[1], found[3]))) if found else card
