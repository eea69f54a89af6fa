"""Share players out among tables."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from typing import TypeVar

from gofish_lan.engine.rules import MIN_PLAYERS

IDEAL_TABLE = 4
_NEARBY_TABLES = 3

T = TypeVar("T")


def table_sizes(players: int, most: int) -> list[int]:
    """Sizes that differ by one at most, near the ideal, and never 1 where that can be helped."""
    tables = min(round(players / IDEAL_TABLE + 0.01), players // MIN_PLAYERS)
    tables = max(tables, -(-players // most))
    return [players // tables + (index < players % tables) for index in range(tables)]


def share_out(
    players: Sequence[T], most: int, meetings: Callable[[T, T], int] | None = None
) -> list[list[T]]:
    """Seat players in the order given, then swap between nearby tables to avoid repeats."""
    queue = iter(players)
    tables = [[next(queue) for _ in range(size)] for size in table_sizes(len(players), most)]
    while meetings and _swap_away_repeats(tables, meetings):
        pass
    return tables


def _swap_away_repeats(tables: list[list[T]], meetings: Callable[[T, T], int]) -> bool:
    def repeats(player: T, table: list[T], without: int) -> int:
        return sum(meetings(player, other) for seat, other in enumerate(table) if seat != without)

    swapped = False
    for distance in range(1, _NEARBY_TABLES + 1):
        for upper, lower in zip(tables, tables[distance:], strict=False):
            if not any(
                meetings(*pair) for each in (upper, lower) for pair in combinations(each, 2)
            ):
                continue
            # The lowest of the upper table and the highest of the lower move first.
            for high, low in product(reversed(range(len(upper))), range(len(lower))):
                before = repeats(upper[high], upper, high) + repeats(lower[low], lower, low)
                after = repeats(lower[low], upper, high) + repeats(upper[high], lower, low)
                if after < before:
                    upper[high], lower[low] = lower[low], upper[high]
                    swapped = True
    return swapped
