from collections import Counter
from itertools import combinations

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.tables.sharing_out import share_out, table_sizes
from tests.support.hosts import exported
from tests.support.results import result_with


def test_tables_are_balanced_and_nobody_sits_alone():
    for players in range(2, 301):
        sizes = table_sizes(players, most=6)
        assert sum(sizes) == players
        assert 2 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)


def test_seating_goes_by_standing_and_avoids_repeats():
    met = Counter()
    for number in range(3):
        tables = share_out(range(28), 6, lambda a, b: met[frozenset((a, b))])
        if not number:
            assert tables[0] == [0, 1, 2, 3]
        met.update(frozenset(pair) for table in tables for pair in combinations(table, 2))
    assert sum(count - 1 for count in met.values()) <= 3


@pytest.mark.parametrize(
    "places", [(1, 2), (1, 1, 1), (1, 2, 2, 2), (1, 2, 2, 4, 5), (1, 2, 3) * 2]
)
def test_a_table_of_any_size_hands_out_fifty_points_a_player(places):
    points = [result_with(places).points(seat) for seat in range(len(places))]
    assert sum(points) / len(places) == 50


NAMES = [f"Pupil {first}{second}" for first in "AB" for second in "abcdefgh"]
DUELS = Rules(hand_size=20)
"""Only two such hands can be dealt from a deck, so every table seats two."""
BREAK = 15


async def begin(room, rules=DUELS, rounds=2, seconds=600):
    await room.order(orders.StartTournament(rules, rounds, seconds, BREAK))


async def finish_round(room):
    await room.play_out()
    await room.advance(BREAK + 0.25)


def pairs(pupils):
    return {frozenset(pair) for each in pupils for pair in combinations(each.table.names, 2)}


async def points(room):
    return {row.name: row.points for row in await room.standings("tournament")}


@pytest.mark.parametrize("restarts", [False, True])
async def test_winners_meet_winners(direct, restarts):
    room = await direct()
    pupils = await room.people(*NAMES)
    await begin(room)
    await room.play_out()
    if restarts:
        pupils = await room.restart(*pupils)
    await finish_round(room)
    scored = await points(room)
    assert Counter(scored.values()) == {100: 8, 0: 8}
    assert {each.table.round for each in pupils} == {2}
    assert all(scored[one] == scored[other] for one, other in pairs(pupils))


@pytest.mark.parametrize("restarts", [False, True])
async def test_past_opponents_are_kept_apart(direct, restarts):
    """All games are tied and no lot is drawn, so only the memory of them can part a pair."""
    hand = " ".join(["2 3 4 5 6 7 8 9 10 J"] * 2)
    room = await direct(f"{hand} | {hand}")
    pupils = await room.people(*NAMES[:4])
    await begin(room, rounds=3)
    met = []
    for _ in range(3):
        met += pairs(pupils)
        await room.order(orders.EndGames())
        if restarts:
            pupils = await room.restart(*pupils)
        await finish_round(room)
    assert len(met) == len(set(met)) == 6


async def test_whoever_sits_out_is_not_seated_until_they_take_part_again(direct):
    room = await direct()
    ada, ben, cy = await room.people("Ada", "Ben", "Cy")
    await cy.do(c.SitOut(True))
    ada, ben, cy = await room.restart(ada, ben, cy)
    await begin(room, Rules())
    assert (cy.stage, sorted(ada.table.names)) == (Stage.LOBBY, ["Ada", "Ben"])
    await cy.do(c.SitOut(False))
    await ben.do(c.SitOut(True))
    await finish_round(room)
    assert (ben.stage, sorted(ada.table.names)) == (Stage.LOBBY, ["Ada", "Cy"])


async def test_it_takes_two_who_do_not_sit_out(direct):
    room = await direct()
    _, ben = await room.people("Ada", "Ben")
    await ben.do(c.SitOut(True))
    with pytest.raises(Refusal, match="at least two players"):
        await begin(room)


async def test_a_round_that_runs_out_of_time_ends_by_sets_and_then_on_a_podium(direct):
    room = await direct()
    ada, *_ = await room.people("Ada", "Ben", "Cy")
    await begin(room, Rules(), seconds=60)
    for number in (1, 2):
        await room.advance(59)
        await room.first_move()
        assert (ada.stage, ada.table.round) == (Stage.PLAYING, number)
        await room.advance(1)
        assert ada.view.outcome.reason == "stopped"
        await room.advance(BREAK + 0.25)
    assert ada.stage is Stage.PODIUM
    await ada.do(c.Leave())
    assert ada.stage is Stage.LOBBY
    assert [game["moves"][-1] for game in exported(room.folder)] == [{"stop": True}] * 2


async def test_the_clock_of_a_round_stands_still_in_a_pause_and_in_an_empty_room(direct):
    room = await direct()
    ada, _ = await room.people("Ada", "Ben")
    await begin(room, seconds=60)
    await room.advance(10)
    await room.order(orders.Pause(True))
    await room.advance(100)
    await room.order(orders.Pause(False))
    await room.restart()
    await room.advance(100)
    ada = await room.rejoin(ada)
    assert (ada.stage, ada.snapshot.room.event.seconds_left) == (Stage.PLAYING, 50)


async def test_people_and_programs_enter_and_a_leaver_blocks_nothing(direct):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben")
    await (await room.program("Robo")).do(c.EnterTournament())
    await room.program("Bystander")
    await begin(room, Rules())
    await ben.do(c.Quit())
    for _ in range(2):
        await finish_round(room)
    assert ada.stage is Stage.PODIUM
    games = {row.name: row.games for row in await room.standings("tournament")}
    assert games == {"Ada": 2, "Robo": 2, "Ben": 1}
