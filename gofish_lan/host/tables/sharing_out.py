"""Share players out among tables, so that as few as possible meet again.

The players come in the order of their standing, and would ideally sit in that order. A search first
looks for a seating with no repeat in which nobody is moved, then for one in which nobody is moved
by more than one table, and so on. If it finds none with the effort that it is allowed, the players
sit in order, and swap between nearby tables while that makes for fewer repeats.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations, product
from math import ceil
from typing import TypeVar

from gofish_lan.engine.rules import MIN_PLAYERS

IDEAL_TABLE = 4
_NEARBY_TABLES = 4
"""A player is moved by this many tables at most. A table of five may need players from five."""
_SEARCH_STEPS = 30_000
"""A search gives up after this effort. It is a count, so that every machine seats alike."""

T = TypeVar("T")


def table_sizes(players: int, most: int, ideal: int = IDEAL_TABLE) -> list[int]:
    """Return sizes near the ideal that differ by one at most, and are 1 only if they must be."""
    nearest = round(players / ideal + 0.01)  # A half is rounded up.
    most_tables, fewest_tables = players // MIN_PLAYERS, ceil(players / most)
    tables = max(min(nearest, most_tables), fewest_tables)
    return [players // tables + (index < players % tables) for index in range(tables)]


def share_out(
    players: Sequence[T],
    most: int,
    meetings: Callable[[T, T], int] | None = None,
    ideal: int = IDEAL_TABLE,
) -> list[list[T]]:
    """Seat players in the order given, moving them as few tables as will avoid every repeat.

    Where no such seating is found, nearby tables swap players for as long as that helps.
    """
    sizes = table_sizes(len(players), most, ideal)
    if meetings:
        search = _Search(sizes, lambda one, other: meetings(players[one], players[other]))
        for reach in range(_NEARBY_TABLES + 1):
            if found := search.without_repeats(reach):
                return [[players[place] for place in table] for table in found]
    queue = iter(players)
    tables = [[next(queue) for _ in range(size)] for size in sizes]
    while meetings and _swap_away_repeats(tables, meetings):
        pass
    return tables


class _Search:
    """The search fills tables from the top, and backtracks. A player is their place in the list."""

    def __init__(self, sizes: list[int], meetings: Callable[[int, int], int]) -> None:
        self._sizes = sizes
        self._firsts = [0, *accumulate(sizes)]
        self._meetings = cache(meetings)
        self._steps = 0

    def without_repeats(self, reach: int) -> list[list[int]] | None:
        """Look for tables of strangers, with nobody more than `reach` tables from their own."""
        self._steps = _SEARCH_STEPS + 20 * self._firsts[-1]
        seated: list[list[int]] = []
        choices = [self._choices(0, self._places(0, reach + 1), reach)]
        dead_ends: set[tuple[int, ...]] = set()
        while choices and self._steps > 0:
            number = len(choices)
            del seated[number - 1 :]
            if (choice := next(choices[-1], None)) is None:
                choices.pop()
                continue
            table, waiting = choice
            seated.append(table)
            if number == len(self._sizes):
                return seated
            # Meeting the same players waiting for the same table again means that they failed.
            if (state := (number, *waiting)) not in dead_ends:
                dead_ends.add(state)
                waiting += self._places(number + reach, number + reach + 1)
                choices.append(self._choices(number, waiting, reach))
        return None

    def _places(self, first_table: int, end_table: int) -> list[int]:
        """Return the places whose own tables are from `first_table` up to before `end_table`."""
        first, end = (self._firsts[min(x, len(self._sizes))] for x in (first_table, end_table))
        return list(range(first, end))

    def _choices(
        self, number: int, waiting: list[int], reach: int
    ) -> Iterator[tuple[list[int], list[int]]]:
        """Yield each way to fill a table around the highest who waits, and who is left over."""
        if not waiting:
            return
        # Whoever is above this place would be out of reach at the next table.
        due = self._firsts[max(0, number + 1 - reach)]
        for table in self._strangers(waiting[:1], waiting[1:], self._sizes[number]):
            rest = [place for place in waiting if place not in table]
            if not rest or rest[0] >= due:
                yield table, rest

    def _strangers(self, table: list[int], others: list[int], size: int) -> Iterator[list[int]]:
        """Yield each way to fill up a table from `others` so that nobody there has met before."""
        self._steps -= 1
        if len(table) == size:
            yield table
            return
        others = [other for other in others if not self._meetings(table[-1], other)]
        for index in range(len(others) + len(table) + 1 - size):
            yield from self._strangers([*table, others[index]], others[index + 1 :], size)


def _swap_away_repeats(tables: list[list[T]], meetings: Callable[[T, T], int]) -> bool:
    """Make each swap between nearby tables that lessens repeats, and say if there was one."""

    def repeats(player: T, table: list[T], without: int) -> int:
        return sum(meetings(player, other) for seat, other in enumerate(table) if seat != without)

    swapped = False
    for distance in range(1, _NEARBY_TABLES + 1):
        for upper, lower in zip(tables, tables[distance:], strict=False):
            pairs = (*combinations(upper, 2), *combinations(lower, 2))
            if not any(meetings(*pair) for pair in pairs):
                continue
            # The lowest of the upper table and the highest of the lower move first.
            for high, low in product(reversed(range(len(upper))), range(len(lower))):
                before = repeats(upper[high], upper, high) + repeats(lower[low], lower, low)
                after = repeats(lower[low], upper, high) + repeats(upper[high], lower, low)
                if after < before:
                    upper[high], lower[low] = lower[low], upper[high]
                    swapped = True
    return swapped
