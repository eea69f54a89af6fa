"""What happens at a table when nobody does anything, to the second."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.limits import LATE_ANSWERS
from gofish_lan.host.api.news import DozedOff
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.tables.timer import PROGRAM_EXPIRY_SECONDS
from tests.support.hosts import exported

NO_MATCH = "Q 7 3 | K 2 4"
ONE_ASK_WINS = "Q Q | Q Q"


async def test_a_bot_plays_for_whoever_is_away_until_they_return(direct):
    room = await direct(NO_MATCH, pond="5 6", rules={"pond": "stack"}, grace_seconds=20)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.drop()
    await room.advance(19)
    assert (ben.seat("Ada").tag, ben.view.step) == ("away", 0)
    await room.advance(1)
    assert ben.seat("Ada").stand_in
    assert ben.on_turn
    ada = await room.rejoin(ada)
    assert ben.seat("Ada").tag == ""
    await ben.ask("Ada", "K")
    await room.advance(600)
    assert ada.on_turn
    assert ada.view.step == 2


async def test_after_a_restart_the_grace_runs_from_when_the_first_player_is_back(direct):
    room = await direct(NO_MATCH, pond="5 6", grace_seconds=20)
    _, ben = await room.table_of("Ada", "Ben")
    await room.restart()
    await room.advance(600)
    ben = await room.rejoin(ben)
    await room.advance(19)
    assert ben.view.step == 0
    await room.advance(1)
    assert ben.on_turn


async def test_a_seat_in_the_waiting_room_is_kept_for_ten_minutes(direct):
    room = await direct(grace_seconds=20)
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    await ben.drop()
    await room.advance(599)
    assert ada.table.names == ["Ada", "Ben"]
    await room.advance(1)
    assert ada.table.names == ["Ada"]


async def test_a_table_with_nobody_there_pauses_and_then_expires(direct):
    room = await direct(expiry_seconds=3600)
    ada = await room.person("Ada")
    await ada.do(c.PlaySolo())
    await ada.drop()
    await room.advance(3599)
    assert room.game(ada.table.code).moves == []
    await room.advance(1)
    assert not room.tables
    assert exported(room.folder) == []
    assert (await room.rejoin(ada)).stage is Stage.LOBBY


async def test_a_table_of_programs_expires_sooner(direct):
    room = await direct()
    for program in [await room.program(name, "REEF") for name in ("One", "Two")]:
        await program.drop()
    await room.advance(PROGRAM_EXPIRY_SECONDS - 1)
    assert room.tables
    await room.advance(1)
    assert not room.tables


async def test_the_turn_clock_counts_down_and_then_moves(direct):
    room = await direct(NO_MATCH, pond="5 6", turn_seconds=30)
    ada, ben = await room.table_of("Ada", "Ben")
    await room.advance(29)
    assert ada.table.deadline - ada.session.now() == 1
    assert ada.view.step == 0
    await room.advance(1)
    assert ada.notices == ["Time ran out, so a move was made for you."]
    assert ben.on_turn
    assert ben.table.deadline - ben.session.now() == 30


async def test_a_pause_stops_the_turn_clock(direct):
    room = await direct(NO_MATCH, turn_seconds=30)
    ada, _ = await room.table_of("Ada", "Ben")
    await room.order(orders.Pause(True))
    await room.advance(600)
    await room.order(orders.Pause(False))
    await room.advance(29)
    assert ada.view.step == 0


async def test_bots_keep_the_pace(direct):
    room = await direct(NO_MATCH, pond="5 6", rules={"pond": "stack"}, pace=2)
    ada = await room.person("Ada", "REEF")
    for command in (c.AddBot("perch"), c.Deal()):
        await ada.do(command)
    await ada.ask("Perch", "Q")
    await room.advance(1.5)
    assert ada.view.step == 1
    await room.advance(0.5)
    assert ada.view.step == 2


async def test_a_program_that_keeps_being_late_is_no_longer_waited_for(direct):
    room = await direct(rules={"goal": "most-sets"}, bot_seconds=5)
    ada = await room.person("Ada", "REEF")
    program = await room.program("Robo", "REEF")
    await ada.do(c.Deal())
    while not ada.view.outcome:
        await (ada.move() if ada.on_turn else room.advance(1))
    assert room.clock.now() == 5 * LATE_ANSWERS
    assert len(program.notices) == LATE_ANSWERS


async def test_the_others_can_hand_an_idle_seat_to_a_bot_and_a_key_takes_it_back(direct):
    room = await direct(NO_MATCH, pond="5 6", idle_seconds=45)
    ada, ben = await room.table_of("Ada", "Ben")
    await room.advance(44)
    with pytest.raises(Refusal, match="once a player has been idle for 45 seconds"):
        await ben.do(c.ReplaceIdler())
    await room.advance(1)
    assert DozedOff("Ada") in ben.news
    assert not ada.snapshot.allows(c.ReplaceIdler)
    await ben.do(c.ReplaceIdler())
    assert ben.on_turn
    assert (ada.seat("Ada").tag, ada.seat("Ada").stand_in) == ("idle", True)
    ada.session.touch()
    await room.settle()
    assert ben.seat("Ada").tag == ""


async def test_playing_again_with_nobody_left_leads_to_the_waiting_room(direct):
    room = await direct(ONE_ASK_WINS)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    await ada.do(c.PlayAgain())
    await ben.do(c.Leave())
    assert ada.stage is Stage.WAITING
    assert "Go Fish takes two" in ada.notices[-1]
