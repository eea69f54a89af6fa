"""Find the cards that a class finds hardest. The report lists them, and a lesson can be of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from gofish_lan.decks.faces import Fact
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.values.results import Answer

LESSON_SUFFIX = "-hardest"
"""The id of a lesson from the hardest cards ends in this."""
_MOST_CARDS = 12


@dataclass
class HardCard:
    """A hard card says who has missed it, and how. A sum and its reverse are one card here."""

    family: str
    decks: dict[Fact, str] = field(default_factory=dict)
    """Each way in which the card was asked is kept with the name of a deck that has it."""
    asked: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)
    """These are the pupils who have yet to know it."""
    mistaken_for: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


def hardest(recent: Iterable[Answer], pupils: Mapping[str, Knowledge]) -> list[HardCard]:
    """Return the cards that the most pupils have missed lately and have yet to know.

    It counts pupils and not tries, so one pupil cannot make a card hard for the class. A guess
    tells nothing of what is hard.
    """
    cards: dict[Fact, HardCard] = {}
    for answer in recent:
        pupil, fact = answer.player, answer.fact
        if pupil is None or pupil not in pupils or answer.is_guess:
            continue
        key = _either_way_round(fact)
        if key not in cards:
            cards[key] = HardCard(fact.family)
        card = cards[key]
        card.decks[fact] = answer.deck
        card.asked.add(pupil)
        if not answer.is_right and pupils[pupil].level(fact) != "known":
            card.unsure.add(pupil)
            card.mistaken_for[answer.picked].add(pupil)
    hard = (card for card in cards.values() if card.unsure)
    return sorted(hard, key=lambda card: (-len(card.unsure), len(card.asked)))[:_MOST_CARDS]


@lru_cache(maxsize=4096)
def _either_way_round(fact: Fact) -> Fact:
    """Return the same fact for 7 + 8 as for 8 + 7, and likewise for a product."""
    found = re.fullmatch(r"(\d+) *([×x*·+]) *(\d+)", fact.card)
    if not found:
        return fact
    left, sign, right = found.groups()
    return Fact(sign.join(sorted((left, right))), fact.family)
