import pytest

from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.league.rating import rated


def test_two_newcomers_who_tie_stay_level_and_neither_gains_a_win():
    first, second = rated([None, None], [1, 1])
    winner, loser = rated([None, None], [1, 2])
    assert first == pytest.approx(second)
    assert first[0] == pytest.approx((winner[0] + loser[0]) / 2)
    assert loser[0] < first[0] < winner[0]


def test_a_tie_brings_unequal_players_closer():
    strong, weak = rated([(30, 5), (20, 5)], [1, 1])
    assert 20 < weak[0] < strong[0] < 30


async def test_games_against_bots_do_not_count(direct):
    room = await direct("Q Q | Q Q")
    ada = await room.person("Ada", "REEF")
    for command in (c.AddBot("perch"), c.Deal()):
        await ada.do(command)
    await ada.ask("Perch", "Q")
    assert ada.view.outcome.winners == [0]
    assert await room.standings("ladder") == ()


async def test_the_winner_climbs_the_ladder_and_stays_there_across_a_restart(direct):
    room = await direct("Q Q | Q Q")
    ada, _ = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    first, second = ladder = await room.standings("ladder")
    assert (first.name, first.wins, first.games) == ("Ada", 1, 1)
    assert first.points > second.points
    await room.restart()
    assert await room.standings("ladder") == ladder
    await room.order(orders.RemovePlayer(first.id))
    assert await room.standings("ladder") == (second._replace(place=1),)
    await room.order(orders.Readmit(first.id))
    assert await room.standings("ladder") == ladder
