"""The host's source of decks and lots, so that a test can hand it another."""

from random import Random, SystemRandom
from typing import TypeVar

from gofish_lan.engine.cards import Card, shuffled_deck
from gofish_lan.engine.rules import Rules

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)
        """For what need not be secret: bots' choices, tables' codes, made-up names."""
        self._unguessable = SystemRandom() if seed is None else self.random

    def shuffle(self, rules: Rules) -> list[Card]:
        return shuffled_deck(rules.all_cards(), self._unguessable)

    def dealer(self, players: int) -> int:
        return self.random.randrange(players)

    def shuffled(self, items: list[T]) -> list[T]:
        return self.random.sample(items, len(items))
