"""Faults that whole days have found, each cut down to its own small story."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from tests.day.room import Room
from tests.support.decks import Rigged
from tests.support.direct import USUAL_HANDS


@pytest.fixture
async def room(start, crashes):
    yield await start(Room, Rigged(USUAL_HANDS))
    crashes[:] = [line for line in crashes if not line.startswith("Cannot save")]


async def end_the_game_on_a_full_disk(room):
    room.fills_when = room.awaits_a_result
    await room.order(orders.EndGames())
    assert room.cannot_save


async def win_on_a_full_disk(room, winner, loser):
    await winner.ask(loser.me.name, "Q")
    await end_the_game_on_a_full_disk(room)


def wins_on(room, board):
    rows = room.console.session.do(c.ListStandings(board)).rows
    return {row.name: row.wins for row in rows if row.games}


async def test_the_match_score_waits_for_the_result_to_be_stored(room):
    ada, ben = await room.table_of("Ada", "Ben")
    await win_on_a_full_disk(room, ada, ben)
    assert (ben.seat("Ada").wins, ben.seat("Ada").games) == (0, 0)
    await room.free_disk()
    assert (ben.seat("Ada").wins, ben.seat("Ada").games) == (1, 1)


async def test_the_ladder_waits_for_the_result_to_be_stored(room):
    ada, ben = await room.table_of("Ada", "Ben")
    await win_on_a_full_disk(room, ada, ben)
    assert wins_on(room, "ladder") == {}
    await room.free_disk()
    assert wins_on(room, "ladder") == {"Ada": 1, "Ben": 0}


async def test_two_results_that_wait_for_the_disk_are_both_rated(room):
    ada, ben = await room.people("Ada", "Ben")
    for code in ("REEF", "PIER"):
        await ada.do(c.Join(code))
        await ada.do(c.Configure(slow=True))
        await ben.do(c.Join(code))
        await ada.do(c.Deal())
        await ada.ask("Ben", "Q")
    await end_the_game_on_a_full_disk(room)
    await room.free_disk()
    assert wins_on(room, "ladder") == {"Ada": 2, "Ben": 0}


async def test_the_standings_wait_for_the_result_to_be_stored(room):
    ada, ben = await room.people("Ada", "Ben")
    await room.order(orders.StartTournament(Rules(), rounds=2, round_seconds=60))
    await win_on_a_full_disk(room, ada, ben)
    assert wins_on(room, "tournament") == {}
    await room.free_disk()
    assert wins_on(room, "tournament") == {"Ada": 1, "Ben": 0}


@pytest.mark.parametrize("command", [c.Resign(), c.Leave()])
async def test_nobody_can_give_up_while_that_cannot_be_stored(room, command):
    ada, ben = await room.table_of("Ada", "Ben")
    room.fill_disk()
    with pytest.raises(Refusal, match="not saved"):
        await ada.ask("Ben", "Q")
    with pytest.raises(Refusal, match="cannot save"):
        await ben.do(command)
    await room.free_disk()
    assert ben.seat("Ben").tag == ""


async def test_a_yes_or_a_no_is_never_taken_in_silence_on_a_full_disk(room):
    ada, ben = await room.table_of("Ada", "Ben")
    await room.order(orders.EndGames())
    room.fill_disk()
    with pytest.raises(Refusal, match="not saved"):
        await ada.do(c.SkipNextGame())
    with pytest.raises(Refusal, match="cannot save"):
        await ben.do(c.PlayAgain())
    assert ben.table.answer == ""


async def test_a_program_that_misses_a_deal_is_in_for_the_next(direct):
    room = await direct(USUAL_HANDS)
    robby = await room.program("Robby", "LAB", players=2)
    (ada,) = await room.people("Ada", table="LAB")
    await robby.drop()
    await room.order(orders.EndGames())
    await ada.do(c.AddBot())
    await ada.do(c.PlayAgain())
    assert "Robby" not in ada.table.names
    assert [seat.answer for seat in ada.table.waiting] == ["yes"]


async def test_bots_are_not_dealt_game_after_game_among_themselves(direct):
    room = await direct(pace=1)
    robby = await room.program("Robby", "LAB", players=2)
    (ada,) = await room.people("Ada", table="LAB")
    await room.order(orders.EndGames())
    last_game = ada.table.game
    await ada.do(c.AddBot())
    await ada.do(c.AddBot())
    await robby.do(c.Quit())
    await ada.do(c.SkipNextGame())
    assert ada.table.game == last_game
