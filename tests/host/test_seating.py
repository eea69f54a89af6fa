from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from gofish_lan.host.tables.sharing_out import share_out, table_sizes


def rounds(players, count, seed):
    """Each round's standings, tables and earlier meetings, in a tournament of random results."""
    chance, met, points = Random(seed), Counter(), Counter()
    for _ in range(count):
        order = sorted(chance.sample(range(players), players), key=lambda x: -points[x])
        tables = share_out(order, 6, lambda a, b: met[frozenset((a, b))])
        assert sorted(x for table in tables for x in table) == list(range(players))
        assert [len(table) for table in tables] == table_sizes(players, 6)
        yield order, tables, met
        for table in tables:
            met.update(map(frozenset, combinations(table, 2)))
            for place, player in enumerate(chance.sample(table, len(table))):
                points[player] += place / (len(table) - 1)


def repeats(tables, met):
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


def moves(order, tables):
    own = {x: number for number, table in enumerate(share_out(order, 6)) for x in table}
    return [abs(own[x] - number) for number, table in enumerate(tables) for x in table]


@pytest.mark.parametrize(("players", "count"), [(16, 3), (20, 3), (24, 4), (25, 3), (30, 4)])
def test_nobody_meets_twice_and_tables_stay_close_in_standing(players, count):
    moved = []
    for seed in range(40):
        for order, tables, met in rounds(players, count, seed):
            assert repeats(tables, met) == 0
            moved += moves(order, tables)
    assert max(moved) <= 4
    assert sum(moved) / len(moved) < 0.7


def can_be_strangers(players, met):
    if not players:
        return True
    first, *rest = players
    return any(
        can_be_strangers([x for x in rest if x not in others], met)
        for others in combinations(rest, 3)
        if not repeats([(first, *others)], met)
    )


@pytest.mark.slow
@pytest.mark.parametrize("players", [16, 20])
def test_a_fourth_round_has_a_repeat_only_if_every_seating_has(players):
    outcomes = set()
    for seed in range(30):
        for number, (order, tables, met) in enumerate(rounds(players, 4, seed), 1):
            if number == 4:
                outcomes.add(possible := can_be_strangers(order, met))
                assert (repeats(tables, met) == 0) == possible
    assert outcomes == {True, False}


def test_strangers_sit_strictly_by_standing():
    assert share_out(range(9), 6, lambda a, b: 0) == [[0, 1, 2, 3, 4], [5, 6, 7, 8]]


def test_repeats_that_cannot_be_avoided_are_kept_few():
    met = {pair for table in (range(4), range(4, 8)) for pair in permutations(table, 2)}
    tables = share_out(range(8), 6, lambda a, b: (a, b) in met)
    assert [sum(x < 4 for x in table) for table in tables] == [2, 2]


def test_the_same_standings_give_the_same_tables():
    first, second = ([tables for _, tables, _ in rounds(25, 5, 1)] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("players", [0, 1, 2, 3])
def test_a_handful_who_have_all_met_are_still_seated(players):
    assert share_out(range(players), 6, lambda a, b: 1) == share_out(range(players), 6)


def test_a_thousand_are_seated_without_a_repeat():
    for order, tables, met in rounds(1000, 5, 0):
        assert repeats(tables, met) == 0
        assert max(moves(order, tables)) <= 4
