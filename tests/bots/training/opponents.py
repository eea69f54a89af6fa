"""These are the bots that the learner plays against."""

from collections.abc import Callable
from functools import partial
from random import Random

from gofish_lan.bots.memory import Memory
from gofish_lan.bots.rules_of_thumb import Bot, Minnow, Perch, Yardstick
from gofish_lan.bots.shark import Network, Shark
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View


class Gambler(Yardstick):
    """A gambler takes sure hits like the yardstick, and otherwise any ask that may hit."""

    def choose(self, view: View) -> Ask:
        super().choose(view)  # Unused, but the shipped weights came of its draw on `random`.
        return self._random.choice(self.recall(view).likeliest(view.legal_asks()))


class Stubborn(Yardstick):
    """A stubborn bot asks for its longest rank even when everyone is known to lack it."""

    def choose(self, view: View) -> Ask:
        ask = super().choose(view)
        legal = view.legal_asks()
        memory = self.recall(view)
        if sure := memory.sure_hits(legal):
            return self._random.choice(sure)
        held = by_rank(view.hand)
        longest = max(map(len, held.values()))
        long = [each for each in legal if len(held[each.rank]) == longest]
        return self._random.choice(memory.not_hopeless(long)) if view.pond else ask


class Forgetful(Perch):
    """A forgetful bot has the short memory of `perch`, without its habit."""

    def by_habit(self, asks: list[Ask], view: View, memory: Memory) -> list[Ask]:
        return asks


def opponents(count: int, random: Random, policy: Network) -> list[Bot]:
    """Choose a table's opponents, which are mostly all of one kind, and now and then mixed."""
    itself = partial(Shark, network=policy)
    kinds: list[Callable[[Random], Bot]] = [Yardstick, Stubborn, Gambler, Forgetful, Minnow, itself]
    if random.random() < 0.75:
        chosen = random.choices(kinds, [62, 16, 8, 5, 2, 7]) * count
    else:
        chosen = random.choices(kinds, [25, 15, 15, 20, 10, 15], k=count)
    return [kind(random) for kind in chosen]
