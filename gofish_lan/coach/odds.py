"""This module works out the chance that an ask gets cards, from what one seat may know.

The asks, draws and sets in the log show some of the cards in each hand. Each of the others is
unseen, and `Clues` keeps the ranks that it cannot be: those that its holder has been without since
it was drawn. A log that starts in the middle of a game just gives fewer clues.

`Odds` counts how many cards of each rank are still unseen, and makes a table with a column for each
rank, a row for each unseen card in another hand, and a row for the pond. A row must add up to its
cards, and a column to those of its rank. Scaling rows and columns in turn balances the table, which
then tells how likely each card is to be each rank.

That is an estimate. It is bent a little to agree with measured games, and kept clear of 0 and 1.
Only counting can prove an ask certain or hopeless, and it assumes nothing about how anybody plays.
"""

from collections import Counter
from math import prod

import numpy as np

from gofish_lan.engine.cards import SUITS, Rank, rank_of
from gofish_lan.engine.events import Asked, Drew, Event, Laid
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View

_PASSES = 12
_DOUBT = 0.01


class Clues:
    """Clues are what the public events prove about each hand."""

    def __init__(self, view: View) -> None:
        self.shown = [Counter[Rank]() for _ in view.counts]
        """This counts the cards of each rank that each seat is known to hold."""
        self.unseen: list[list[set[Rank]]] = [[set() for _ in range(x)] for x in _at_first(view)]
        """For each of a seat's other cards, oldest first, this has the ranks that it cannot be."""
        self._set_size = view.rules.set_size
        self._previous: Event | None = None
        self._seen = 0

    def catch_up(self, view: View) -> None:
        for event in view.events[self._seen :]:
            self._note(event)
            self._previous = event
        self._seen = len(view.events)

    def _note(self, event: Event) -> None:
        match event, self._previous:
            case Asked(seat, target, rank, got), _:
                self._show(seat, rank, 1)
                self._show(target, rank, got)
                self.shown[seat][rank] += self.shown[target].pop(rank, 0)
                self._rule_out(target, rank)
                if self._set_size == 2:
                    self._rule_out(seat, rank)
            case Drew(seat, lucky=True), Asked(rank=rank):
                self.shown[seat][rank] += 1
            case Drew(seat), _:
                self.unseen[seat].append(set())
            case Laid(seat, rank), previous:
                if type(previous) is Drew and not previous.lucky:  # That card made the set.
                    self.unseen[seat].pop()
                    self.shown[seat][rank] += 1
                self._show(seat, rank, self._set_size)
                self.shown[seat][rank] -= self._set_size
                if type(previous) is Drew:
                    self._rule_out(seat, rank)

    def _show(self, seat: int, rank: Rank, least: int) -> None:
        """Turn unseen cards into shown ones, until the seat has shown `least` of a rank.

        The oldest cards have most ruled out, so taking those claims too much of no other.
        """
        cards = self.unseen[seat]
        while self.shown[seat][rank] < least:
            cards.remove(next(card for card in cards if rank not in card))
            self.shown[seat][rank] += 1

    def _rule_out(self, seat: int, rank: Rank) -> None:
        for card in self.unseen[seat]:
            card.add(rank)


def _at_first(view: View) -> list[int]:
    """Return the size of each hand where the log starts."""
    counts = list(view.counts)
    for event in view.events:
        if type(event) is Asked:
            counts[event.seat] -= event.got
            counts[event.target] += event.got
        elif type(event) is Drew:
            counts[event.seat] -= 1
        elif type(event) is Laid:
            counts[event.seat] += view.rules.set_size
    return counts


class Odds:
    """The odds give each legal ask of one view its chance, in `chances`."""

    def __init__(self, view: View, clues: Clues | None = None) -> None:
        """Whoever goes through a game may keep its `clues`, so that the log is read only once."""
        self._view = view
        self.clues = clues or Clues(view)
        self.clues.catch_up(view)
        self.left = self._count_unseen()
        """This counts the cards of each rank that this seat cannot place."""
        self._rows = {seat: self._rows_of(seat) for seat in view.targets()}
        balanced = self._balance()
        self.chances = {ask: self._chance(ask, balanced[ask.target]) for ask in view.legal_asks()}

    def room(self, seat: int, rank: Rank) -> int:
        """Return how many of a seat's unseen cards could be of this rank."""
        return sum(row[rank] > 0 for row in self._rows[seat])

    def surely_takes_all(self, ask: Ask) -> bool:
        """Return whether every card of the asked player must be of the rank asked for."""
        others = sum(self.clues.shown[ask.target].values()) - self.clues.shown[ask.target][ask.rank]
        return not others and all(row[ask.rank] == sum(row) for row in self._rows[ask.target])

    def _count_unseen(self) -> list[int]:
        view, rules = self._view, self._view.rules
        placed = Counter(map(rank_of, view.hand))
        for seat in view.targets():
            placed.update(self.clues.shown[seat])
        for sets in view.sets:
            placed.update(sets * rules.set_size)
        return [SUITS * rules.decks - placed[rank] for rank in range(rules.ranks)]

    def _rows_of(self, seat: int) -> list[list[float]]:
        """Return a row for each of a seat's unseen cards, before the table is balanced.

        No hand holds a whole set, so one that has shown all but a card of it has no more.
        """
        most = self._view.rules.set_size - 1
        shown = [self.clues.shown[seat][rank] for rank in range(len(self.left))]
        weights = [0 if held == most else left for held, left in zip(shown, self.left, strict=True)]
        return [
            [0 if rank in card else weight for rank, weight in enumerate(weights)]
            for card in self.clues.unseen[seat]
        ]

    def _balance(self) -> dict[int, list[list[float]]]:
        """Balance the table, and return each seat's rows of it."""
        in_hands = [row for rows in self._rows.values() for row in rows]
        table = np.array([*in_hands, self.left], float)
        cards = np.array([1] * len(in_hands) + [self._view.pond], float)[:, None]
        left = np.array(self.left, float)
        for _ in range(_PASSES):
            table *= cards / (table.sum(1, keepdims=True) + 1e-9)
            table *= left / (table.sum(0) + 1e-9)
        balanced = iter(table.tolist())
        return {seat: [next(balanced) for _ in rows] for seat, rows in self._rows.items()}

    def _chance(self, ask: Ask, rows: list[list[float]]) -> float:
        seat, rank, left = ask.target, ask.rank, self.left[ask.rank]
        if self.clues.shown[seat][rank]:
            return 1
        if not self.room(seat, rank):
            return 0
        if self._is_proved_by_counting(seat, rank):
            return 1
        return min(max(self._estimate([row[rank] for row in rows], left), _DOUBT), 1 - _DOUBT)

    def _estimate(self, cards: list[float], left: int) -> float:
        """Estimate the chance that a hand has a rank, of which `left` cards are unseen.

        `cards` has the chance that each unseen card of the hand is of the rank.
        """
        if self._view.rules.set_size == 2:
            # A hand has at most one of a rank. The table ignores that, so its high sums mislead.
            return min(sum(cards), 0.7)
        # Either none of the hand's cards is the rank, or none of the rank's is in the hand. Each
        # way of seeing it overlooks that cards are not put back, so the smaller is nearer.
        miss = min(prod(1 - card for card in cards), (1 - sum(cards) / left) ** left)
        if self._view.first_event:  # Forgotten catches have bunched the hands into fewer ranks.
            return (1 - miss) * (1 - 0.55 * miss * (1 - miss))
        return 1 - miss * min(1, 0.7 + 0.6 * miss)  # Likely asks hit more than the table says.

    def _is_proved_by_counting(self, seat: int, rank: Rank) -> bool:
        """Return whether a seat must hold a rank.

        It must if the rank has no room elsewhere, or if the other ranks cannot fill the hand.
        """
        most, shown = self._view.rules.set_size - 1, self.clues.shown
        elsewhere = self._view.pond + sum(
            min(self.room(other, rank), most - shown[other][rank])
            for other in self._rows
            if other != seat
        )
        fillers = sum(
            min(left, most - shown[seat][other])
            for other, left in enumerate(self.left)
            if other != rank and self.room(seat, other)
        )
        return self.left[rank] > elsewhere or fillers < len(self._rows[seat])
