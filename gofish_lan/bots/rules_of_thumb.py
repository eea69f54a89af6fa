"""These bots follow rules of thumb. Each instance plays one seat of one game."""

from random import Random
from typing import Protocol

from gofish_lan.bots.memory import Memory
from gofish_lan.bots.race import is_race, race_asks
from gofish_lan.bots.teams import rivals_first
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.events import Asked
from gofish_lan.engine.moves import ASKS, Ask
from gofish_lan.engine.view import View


class Bot(Protocol):
    """A bot is whatever can choose an ask when it is shown its seat's view."""

    def choose(self, view: View) -> Ask: ...


class Minnow:
    """A minnow asks at random."""

    def __init__(self, random: Random) -> None:
        self._draw = random.random

    def choose(self, view: View) -> Ask:
        targets, ranks = view.targets(), view.ranks()
        target, rank = divmod(int(self._draw() * len(targets) * len(ranks)), len(ranks))
        return ASKS[targets[target]][ranks[rank]]


class Perch:
    """A perch remembers only the last few asks, as a child might."""

    ASKS_REMEMBERED = 3

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: View) -> Ask:
        start, asks = len(view.events), 0
        while start and asks < self.ASKS_REMEMBERED:
            start -= 1
            if type(view.events[start]) is Asked:
                asks += 1
        memory = Memory(len(view.counts), view.rules.set_size)
        memory.catch_up(view.events[start:])
        hopeful = memory.likeliest(view.legal_asks())
        if view.pond:  # Later the last cards may all be a partner's, and it would never find them.
            hopeful = rivals_first(hopeful, view)
        return self._random.choice(self.by_habit(hopeful, view, memory) or hopeful)

    def by_habit(self, asks: list[Ask], view: View, memory: Memory) -> list[Ask]:
        """Return the asks that suit the perch's habit, which may be none.

        It keeps to a rank that it has just asked for to be first out, and tries another to lay most
        sets. That only pays against one rival, with quartets.
        """
        if len(view.counts) > 2 or view.rules.set_size == 2:
            return asks
        keeps_to_it = view.rules.goal == "first-out"
        just_asked = memory.holds[view.seat]
        return [ask for ask in asks if bool(just_asked[ask.rank]) == keeps_to_it]


class Yardstick:
    """The yardstick has a perfect memory and no cunning.

    It is no level, but `shark` is trained and measured against it.

    It asks for what it knows a player holds, and otherwise for its longest rank, from someone not
    known to lack it.
    """

    def __init__(self, random: Random) -> None:
        self._random = random
        self._memory: Memory | None = None

    def choose(self, view: View) -> Ask:
        return self._random.choice(yardstick_asks(view, self.recall(view)))

    def recall(self, view: View) -> Memory:
        """Return the memory, brought up to date with this view."""
        self._memory = self._memory or Memory(len(view.counts), view.rules.set_size)
        self._memory.catch_up(view.events)
        return self._memory


class Pike(Yardstick):
    """A pike is a yardstick that varies its guesses, and knows that in a race a hit has a price."""

    def choose(self, view: View) -> Ask:
        best = race_asks if is_race(view.rules) else _collecting_asks
        return self._random.choice(best(view, self.recall(view)))


def _collecting_asks(view: View, memory: Memory) -> list[Ask]:
    """Return the likeliest asks for the longest rank that the pike has not worn out."""
    held = by_rank(view.hand)
    merits = {
        ask: (
            not memory.harps_on(view.seat, ask),
            len(held[ask.rank]),
            # This makes up for varying in a duel. At larger tables it would blur the levels.
            len(view.counts) == 2 and memory.drawn_since_lacking(ask) > 1,
        )
        for ask in rivals_first(memory.likeliest(view.legal_asks()), view)
    }
    best = max(merits.values())
    return [ask for ask in merits if merits[ask] == best]


def yardstick_asks(view: View, memory: Memory) -> list[Ask]:
    """Return the asks that `Yardstick` finds best, which are equally good."""
    asks = rivals_first(memory.likeliest(view.legal_asks()), view)
    held = by_rank(view.hand)
    longest = max(len(held[ask.rank]) for ask in asks)
    return [ask for ask in asks if len(held[ask.rank]) == longest]
