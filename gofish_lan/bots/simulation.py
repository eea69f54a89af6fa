"""This module plays numbered games among bots. A game depends only on the seed and its number."""

from collections.abc import Callable, Iterator, Sequence
from math import lcm, sqrt
from random import Random
from typing import NamedTuple

from gofish_lan.bots.rules_of_thumb import Bot
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import MAX_PLAYERS, Rules
from gofish_lan.engine.view import View

WHOLE_WIN = lcm(*range(1, MAX_PLAYERS + 1))
"""Wins are counted in parts that any tie divides, so that sums are exact in any order."""

_Z_95 = 1.96


class Entrant(NamedTuple):
    """An entrant has one seat in every game. `sit_down` gives the bot that plays the next."""

    name: str
    sit_down: Callable[[Random], Bot]
    game_over: Callable[[View, Record], None] | None = None


class Batch(NamedTuple):
    """A batch is what came of some games. Each entrant's `wins` are in parts of `WHOLE_WIN`."""

    games: int
    wins: list[int]
    records: list[Record]


class Simulation(NamedTuple):
    """A simulation is all that a process needs to play any of the games."""

    rules: Rules
    entrants: Sequence[Entrant]
    seed: int
    keeps_records: bool

    def play(self, numbers: range) -> Batch:
        entrants = self.entrants
        names = [entrant.name for entrant in entrants]
        batch = Batch(len(numbers), [0] * len(entrants), [])
        for number in numbers:
            random = Random(self.seed * 2**32 + number)
            players = [entrant.sit_down(random).choose for entrant in entrants]
            game = autoplay(self.rules, players, number % len(entrants), random)
            assert game.outcome is not None
            winners = game.outcome.winners
            for seat in winners:
                batch.wins[seat] += WHOLE_WIN // len(winners)
            for seat, entrant in enumerate(entrants):
                if entrant.game_over:
                    entrant.game_over(game.view(seat), Record.of(game, names))
            if self.keeps_records:
                batch.records.append(Record.of(game, names))
        return batch


def batches(games: int, size: int) -> Iterator[range]:
    return (range(start, min(games, start + size)) for start in range(0, games, size))


def interval(rate: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a rate. Shared wins make the true one a little narrower."""
    pull = _Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    spread = _Z_95 * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(0, middle - spread), min(1, middle + spread)
