"""This module describes each possible ask in numbers, for `shark`'s network to score.

An ask's row has four parts: what is known of that rank in that hand, of the rank anywhere, of the
asked player, and of the whole situation. Each number is scaled to be about 1. The network has
learnt these numbers in this order, so any change means training it again.
"""

import numpy as np
from numpy.typing import NDArray

from gofish_lan.bots.memory import NEVER, Memory
from gofish_lan.engine.cards import DECK, RANKS, SUITS, Rank, by_rank
from gofish_lan.engine.events import Asked, Event
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View

Matrix = NDArray[np.float32]
_POND = -1


class Hunches(Memory):
    """Hunches are a `Memory` that also notes habits, which hint at a hand and prove nothing."""

    def __init__(self, players: int, set_size: int) -> None:
        super().__init__(players, set_size)
        self.passed_at = [[NEVER] * len(RANKS) for _ in range(players)]
        """This is how many cards a seat had drawn when it last let a sure hit on a rank go by.

        It probably lacked that rank then.
        """
        self.blind_asks = [[0] * len(RANKS) for _ in range(players)]
        """This counts asks made without knowing where the rank was. It is probably a long one."""
        self.taken = [0] * players
        """This counts the sure hits that each seat took. A good memory takes many."""
        self.overlooked = [0] * players
        """This counts the sure hits that each seat provably had, and let go by."""

    def note(self, event: Event) -> None:
        if type(event) is Asked:
            seat, target, rank = event.seat, event.target, event.rank
            self.blind_asks[target][rank] = 0
            if self.holds[target][rank]:
                self.taken[seat] += 1
            else:
                self.blind_asks[seat][rank] += 1
                own = self.holds[seat]
                known_by_rank = map(sum, zip(*self.holds, strict=True))
                for other_rank, known in enumerate(known_by_rank):
                    if known > own[other_rank]:
                        self.passed_at[seat][other_rank] = self.draws[seat]
                        if own[other_rank]:
                            self.overlooked[seat] += 1
        super().note(event)


class Estimate:
    """An estimate is one seat's best guess at where the cards are at one moment."""

    def __init__(self, view: View, memory: Hunches) -> None:
        self._view = view
        self._memory = memory
        players, rules = len(view.counts), view.rules
        self._others = [(view.seat + step) % players for step in range(1, players)]
        self._mine = {rank: len(cards) for rank, cards in by_rank(view.hand).items()}
        others_hold = [memory.holds[seat] for seat in self._others]
        self._known = [sum(held) for held in zip(*others_hold, strict=True)]
        self._unseen = [0] * len(RANKS)
        for rank in range(rules.ranks):
            self._unseen[rank] = SUITS * rules.decks - self._mine.get(rank, 0) - self._known[rank]
        for sets in view.sets:
            for rank in sets:
                self._unseen[rank] -= rules.set_size
        self._hidden = [view.counts[seat] - sum(memory.holds[seat]) for seat in range(players)]
        emptied = np.array(memory.emptied_at)
        self._expected = self._spread_unseen(emptied)
        self._suspected = self._spread_unseen(np.maximum(emptied, memory.passed_at), floor=0.03)

    def describe(self, asks: list[Ask]) -> Matrix:
        """Return the network's input, which has one row for each ask."""
        situation = self.situation()
        ranks = {rank: self._of_rank(rank) for rank in self._mine}
        targets = {seat: self._of_target(seat) for seat in self._others}
        rows = [
            self._of_pair(ask.target, ask.rank) + ranks[ask.rank] + targets[ask.target]
            for ask in asks
        ]
        situations = np.array([situation] * len(asks), np.float32)
        return np.hstack((np.array(rows, np.float32), situations))

    def situation(self) -> list[float]:
        """Return the numbers that are the same for every ask: the rules and how the game stands."""
        view, rules, mine = self._view, self._view.rules, self._mine
        exposed = self._memory.holds[view.seat]
        secret = sum(not exposed[rank] for rank in mine)
        rivals = [view.counts[seat] for seat in self._others if view.counts[seat]]
        lead = len(view.sets[view.seat]) - max(len(view.sets[seat]) for seat in self._others)
        # These are counted as if from one full deck, which is what the network learnt with.
        laid = sum(map(len, view.sets)) * rules.set_size * len(DECK) / rules.cards
        return [
            rules.goal == "first-out",
            rules.set_size == 2,
            rules.decks == 2,
            rules.pond_empty == "most-sets",
            rules.play_for_places,
            rules.robbed_is_out and rules.goal == "first-out",
            rules.lucky_draw,
            len(view.counts) == 2,
            len(view.counts) / 3 - 1,
            view.pond / 20,
            1 / (1 + view.pond),
            len(mine) / 5,
            1 / len(mine),
            len(view.hand) / 10,
            secret / 5,
            secret == 0,
            sum(self._known[rank] > 0 for rank in mine) / 2,
            sum(count == 1 for count in mine.values()) / 4,
            2 / min(rivals),
            sum(rivals) / len(rivals) / 8,
            max(-2, min(2, lead / 3)),
            laid / 40,
            sum(map(self._attention, self._others)) / len(self._others),
        ]

    def _spread_unseen(self, emptied_at: NDArray[np.int64], floor: float = 0) -> list[list[float]]:
        """Return how many unseen cards of each rank to expect in each hand, and last in the pond.

        A rank can only be among the cards that a seat drew since it last had none. Scaling rows and
        columns in turn makes the estimate agree with the hand sizes and the cards left.
        """
        room = np.array([*self._hidden, self._view.pond], float)[:, None]
        room[self._view.seat] = 0
        since = np.array(self._memory.draws)[:, None] - emptied_at
        share = np.ones((len(room), len(RANKS)))
        share[:_POND] = np.minimum(1, (since + floor) / np.maximum(room[:_POND], 1))
        unseen = np.array(self._unseen, float)
        share *= unseen
        for _ in range(3):
            share *= room / (share.sum(1, keepdims=True) + 1e-9)
            share *= unseen / (share.sum(0) + 1e-9)
        spread: list[list[float]] = share.tolist()
        return spread

    def _odds(self, spread: list[list[float]], seat: int, rank: Rank) -> float:
        """Return the chance that a seat holds any card of a rank."""
        if self._memory.holds[seat][rank]:
            return 1
        unseen = self._unseen[rank]
        return 1 - max(0, 1 - spread[seat][rank] / unseen) ** unseen if unseen else 0

    def _attention(self, seat: int) -> float:
        """Return how well a seat seems to remember, from -1 to 1."""
        taken, overlooked = self._memory.taken[seat], self._memory.overlooked[seat]
        return (taken - 2 * overlooked) / (taken + 2 * overlooked + 2)

    def _of_pair(self, seat: int, rank: Rank) -> list[float]:
        known = self._memory.holds[seat][rank]
        odds = self._odds(self._expected, seat, rank)
        missing = self._view.rules.set_size - self._mine[rank]
        return [
            known > 0,
            known / 2,
            odds * 2,
            odds == 0,
            self._odds(self._suspected, seat, rank) * 2,
            self._expected[seat][rank] * 2,
            known >= missing,
            odds if missing - known == 1 else 0,
            known == self._view.counts[seat],
            odds / max(1, self._view.counts[seat] - known),
            min(3, self._memory.blind_asks[seat][rank]) / 2,
        ]

    def _of_rank(self, rank: Rank) -> list[float]:
        held, size = self._mine[rank], self._view.rules.set_size
        exposed = self._memory.holds[self._view.seat][rank]
        odds = [self._odds(self._suspected, seat, rank) for seat in self._others]
        return [
            held == 1,
            held == size - 1,
            held == max(self._mine.values()),
            exposed > 0,
            (held - exposed) / 2,
            self._known[rank] / 2,
            held + self._known[rank] >= size,
            self._unseen[rank] / 3,
            self._suspected[_POND][rank] / 2,
            self._suspected[_POND][rank] / max(1, self._view.pond) * 4,
            max(odds),
            sum(odds),
            odds[0],
        ]

    def _of_target(self, seat: int) -> list[float]:
        view = self._view
        return [
            view.counts[seat] / 8,
            2 / (1 + view.counts[seat]),
            self._hidden[seat] / 5,
            self._hidden[seat] == 0,
            sum(held > 0 for held in self._memory.holds[seat]) / 3,
            max(-2, min(2, (len(view.sets[seat]) - len(view.sets[view.seat])) / 3)),
            self._others.index(seat) / len(self._others),
            seat == self._others[0],
            self._attention(seat),
        ]
