import asyncio
from collections import Counter
from itertools import combinations

import pytest

from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome
from gofish_lan.host.api import orders
from gofish_lan.host.league.tournament import points_for
from gofish_lan.host.tables.seating import share_out, table_sizes
from tests.support.waiting import until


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
    points = [points_for(Outcome(places, "out"), seat) for seat in range(len(places))]
    assert sum(points) / len(places) == pytest.approx(50, abs=0.5)


async def test_a_round_that_runs_out_of_time_ends_by_sets_and_then_on_a_podium(room):
    players = [await room.player(name) for name in ("Ada", "Ben", "Cy")]
    room.order(orders.StartTournament(Rules(), rounds=2, round_seconds=1, break_seconds=0.5))
    await players[0].sees("Time is up, so the most sets win")
    await players[0].sees("round 2 of 2")
    await players[0].sees("Podium")
    await players[0].does("enter", then="Tables")
    assert [game["moves"] for game in room.exported()] == [[{"stop": True}]] * 2


async def test_people_and_programs_enter_and_a_leaver_blocks_nothing(room):
    ada, ben = await room.talker("Ada"), await room.talker("Ben")
    program = await room.program("--table tournament --name Robo")
    await program.gets("hello")
    await until(lambda: room.host.tournaments.programs)
    room.order(orders.StartTournament(Rules(), rounds=2, round_seconds=600, break_seconds=0))
    ben.types("quit")
    for _ in range(2):
        await asyncio.gather(ada.play_to_the_end(), program.play_to_the_end())
    await ada.hears("The podium")
    assert await program.ends() == 0
    games = {row.name: row.games for row in room.host.tournaments.standings()}
    assert games == {"Ada": 2, "Robo": 2, "Ben": 1}


async def test_the_winner_climbs_the_ladder_and_games_against_bots_do_not_count(rigged):
    room = await rigged("Q Q | Q Q")
    ada, ben = await room.talker("Ada", "REEF"), await room.player("Ben")
    for line in ("bot", "start", "ask perch queens"):
        ada.types(line)
    await ada.hears("Game over")
    await ada.says("ladder", then="The ladder: 0 players")
    ada.types("bot remove")
    await ben.does("c", "reef", "enter", then="Waiting")
    await ada.says("dealer ben", then="The first dealer is Ben")
    await ada.says("start", then="Your turn")
    await ada.says("ask ben queens", then="Ada wins!")
    await ben.does("esc", then="1 Ada")
    first, second = room.host.ladder.rows(0, 10)
    assert (first.name, first.wins, first.games) == ("Ada", 1, 1)
    assert first.points > second.points
