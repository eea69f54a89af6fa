"""The cards that a class finds hardest. The report lists them, and a lesson can be of them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gofish_lan.decks.faces import Fact
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.values.results import Answer

LESSON_SUFFIX = "-hardest"
"""The id of a lesson from the hardest cards ends in this."""
_MOST_CARDS = 12
_SECONDS = 28 * 86400
"""Last term's cards are no plan for next week."""


@dataclass
class HardCard:
    """A sum and the same sum the other way round are one card here."""

    family: str
    decks: dict[Fact, str] = field(default_factory=dict)
    """Each way in which it was asked, with the name of a deck that has it."""
    asked: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)
    """The pupils who have yet to know it."""
    mistaken_for: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


def hardest(answers: Sequence[Answer], pupils: Mapping[str, Knowledge]) -> list[HardCard]:
    """It counts pupils and not tries, so one pupil cannot make a card hard for the class.

    The answers are all of a group's, in order. A guess tells nothing of what is hard.
    """
    cards: dict[Fact, HardCard] = {}
    for answer in (x for x in answers if x.time > answers[-1].time - _SECONDS):
        if answer.player and answer.player in pupils and not answer.is_guess:
            key = Fact(_either_way_round(answer.card), answer.family)
            card = cards.setdefault(key, HardCard(answer.family))
            card.decks[answer.fact] = answer.deck
            card.asked.add(answer.player)
            if not answer.is_right and pupils[answer.player].level(answer.fact) != "known":
                card.unsure.add(answer.player)
                card.mistaken_for[answer.picked].add(answer.player)
    hard = (card for card in cards.values() if card.unsure)
    return sorted(hard, key=lambda card: (-len(card.unsure), len(card.asked)))[:_MOST_CARDS]


def _either_way_round(card: str) -> str:
    found = re.fullmatch(r"(\d+) *([×x*·+]) *(\d+)", card)
    return found[2].join(sorted((found[1], found[3]))) if found else card
