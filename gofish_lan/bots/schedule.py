"""This module decides who meets whom in a contest.

The players stand in a ring. A round is one pattern of four places, turned once round the ring, so
everyone plays at four tables, once in each place. Patterns are chosen so that all distances round
the ring, and so all pairs of players, come up about equally often.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from math import ceil
from random import Random
from typing import NamedTuple

SEATS = 4

_GAMES_WORTH_A_TABLE = 10
_ENOUGH_ROUNDS = 15  # With six, the luck of the draw is as large as the luck of the cards.
_NEW_RIVALS_A_ROUND = 9  # A round seats a player with twelve, but some are met twice.
_TRIES = 300
_PASSES = 3


class Round(NamedTuple):
    """A round is a set of tables, each of which lists its players by number."""

    games: int
    """Each table plays so many games."""
    tables: list[tuple[int, ...]]


def games_each(wanted: int) -> int:
    """Round a number of games up, so that everyone has each seat equally often."""
    return ceil(wanted / SEATS) * SEATS


def schedule(players: int, games: int, random: Random) -> list[Round]:
    """Return the rounds for `SEATS` players or more, who each get `games_each(games)` games."""
    deals = games_each(games) // SEATS
    # Each table starts its programs afresh, so more rounds than fairness needs only cost time.
    to_meet_all = ceil(players / _NEW_RIVALS_A_ROUND) + 1
    rounds = min(deals, max(to_meet_all, min(_ENOUGH_ROUNDS, deals // _GAMES_WORTH_A_TABLE)))
    ring = random.sample(range(players), players)
    return [
        Round(
            len(range(number, deals, rounds)),
            [tuple(ring[(turn + at) % players] for at in pattern) for turn in range(players)],
        )
        for number, pattern in enumerate(_patterns(players, rounds, random))
    ]


def _patterns(players: int, rounds: int, random: Random) -> list[list[int]]:
    """Choose a pattern for each round: first at random, and then improving each in turn."""

    def distances(pattern: Sequence[int]) -> Counter[int]:
        return Counter((one - other) % players for one, other in permutations(pattern, 2))

    def best_beside(others: Sequence[list[int]], present: list[int]) -> list[int]:
        met = sum(map(distances, others), Counter[int]())
        tried = [present, *(random.sample(range(players), SEATS) for _ in range(_TRIES))]
        return min(tried, key=lambda pattern: _unevenness_added(distances(pattern), met))

    patterns = [random.sample(range(players), SEATS) for _ in range(rounds)]
    for _ in range(_PASSES * rounds):
        present = patterns.pop(0)
        patterns.append(best_beside(patterns, present))
    return patterns


def _unevenness_added(more: Counter[int], met: Counter[int]) -> int:
    """Return by how much these meetings would raise the sum of the squares of all meetings."""
    return sum(times * (times + 2 * met[distance]) for distance, times in more.items())
