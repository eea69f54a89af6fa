"""All the host's shuffles and lots come from here, so that a test can decide them."""

from random import Random, SystemRandom
from typing import TypeVar

from gofish_lan.engine.cards import Card, shuffled_deck
from gofish_lan.engine.rules import Rules

T = TypeVar("T")


class Chance:
    """Chance shuffles with the system's secure source, unless it is given a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)
        """This is for what need not be secret: bots' choices, tables' codes and made-up names."""
        self._unguessable = SystemRandom() if seed is None else self.random

    def shuffle(self, rules: Rules) -> list[Card]:
        return shuffled_deck(rules.all_cards(), self._unguessable)

    def dealer(self, players: int) -> int:
        return self.random.randrange(players)

    def shuffled(self, items: list[T]) -> list[T]:
        return self.random.sample(items, len(items))
