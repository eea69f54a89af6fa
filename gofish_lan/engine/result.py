"""This module decides a game's one result.

The engine's `Outcome` says how the cards fell, and knows nothing of the people who held them.
`decide` adds who gave up and who did not play, once, when the game ends. The host stores what it
returns, and whatever shows a place, a win or points reads that.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from gofish_lan.engine.view import View


class Result(NamedTuple):
    """A result says how each seat did. Its first three fields have an entry for each seat."""

    places: tuple[int, ...]
    sides: tuple[int, ...]
    """Partners have the same number. Without teams, each seat is a side of its own."""
    sets: tuple[int, ...]
    gave_up: tuple[int, ...] = ()
    """These seats were given up, and the earliest comes first."""
    unplayed: frozenset[int] = frozenset()
    """The owners of these seats did not play them. They keep their places, but earn nothing."""

    @property
    def is_draw(self) -> bool:
        return max(self.places) == 1

    @property
    def has_teams(self) -> bool:
        return len(set(self.sides)) < len(self.sides)

    @property
    def winners(self) -> list[int]:
        return [seat for seat in range(len(self.places)) if self.won(seat)]

    def won(self, seat: int) -> bool:
        return self.places[seat] == 1 and not self.is_draw and seat not in self.unplayed

    def points(self, seat: int) -> Fraction:
        """Return the share of its opponents that a seat beat, out of 100. A tie counts half."""
        if seat in self.unplayed:
            return Fraction()
        own = self.places[seat]
        opponents = [at for at, side in enumerate(self.sides) if side != self.sides[seat]]
        beaten = sum(self.places[other] > own for other in opponents)
        tied = sum(self.places[other] == own for other in opponents)
        return Fraction(100 * beaten + 50 * tied, len(opponents))


def decide(
    view: View,
    gave_up: Sequence[int] = (),
    unplayed: Collection[int] = (),
    silent: Collection[int] = (),
) -> Result:
    """Return the result of a finished game.

    The cards decide among those who stayed, and whoever gave up first comes last of all. `silent`
    has the seats of programs that stopped answering. They come after those who stayed, and before
    those who gave up.
    """
    assert view.outcome is not None
    by_cards = view.outcome.places
    seats = range(len(by_cards))

    def rank(seat: int) -> tuple[int, int]:
        if seat in gave_up:
            return 2, -gave_up.index(seat)
        return (1, 0) if seat in silent else (0, by_cards[seat])

    return Result(
        places=tuple(1 + sum(rank(other) < rank(seat) for other in seats) for seat in seats),
        sides=tuple(map(view.rules.side_of, seats)),
        sets=tuple(map(len, view.sets)),
        gave_up=tuple(gave_up),
        unplayed=frozenset({*gave_up, *unplayed, *silent}),
    )


def rounded(points: Fraction) -> int:
    """Round points for showing, with a half going up. Sums use the exact points."""
    return int(points + Fraction(1, 2))
