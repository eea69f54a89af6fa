"""What the console is told, and what it can do about it."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.news import Notice
from gofish_lan.host.players.quota import Quota
from tests.support.direct import USUAL_HANDS

WEEK = 7 * 86_400


async def test_a_stuck_table_is_flagged_and_one_order_frees_it(direct):
    room = await direct(USUAL_HANDS, pace=1)
    ada, ben = await room.table_of("Ada", "Ben")
    await room.advance(44)
    assert room.overview().concerns == ()
    await room.advance(1)
    [stuck] = room.overview().concerns
    assert stuck.text == "Table REEF is stuck: Ada is not moving."
    await room.order(stuck.yes.order)
    await room.advance(20)
    assert (ben.on_turn, room.overview().concerns) == (True, ())
    await ada.do(c.SayPhrase(0))
    assert not ben.seat("Ada").stand_in


async def test_a_pupil_who_drops_is_flagged_until_back_or_waved_away(direct):
    room = await direct(USUAL_HANDS, pace=60)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.drop()
    [dropped] = room.overview().concerns
    assert (dropped.yes.order, ada.me.code in repr(dropped)) == (
        orders.LetBotPlay(ada.me.id),
        False,
    )
    await room.order(dropped.no.order)
    assert room.overview().concerns == ()
    ada = await room.rejoin(ada)
    await room.advance(1)
    await ada.drop()
    await ben.do(c.Quit())
    assert [each.text for each in room.overview().concerns] == ["Ada has dropped from table REEF."]
    await room.restart()
    assert room.overview().concerns == ()


async def test_what_the_console_sets_outlasts_a_restart(direct):
    room = await direct()
    await room.order(orders.SetChat("off"))
    await room.order(orders.SetDefaults(rules=PRESETS["pairs"], turn_seconds=20))
    await room.order(orders.SetDefaults(pace=7))
    await room.restart()
    ada = await room.person("Ada", "REEF")
    assert (ada.snapshot.room.chat, room.overview().pace) == ("off", 7)
    assert (ada.table.settings.rules, ada.table.settings.turn_seconds) == (PRESETS["pairs"], 20)


async def lesson(room):
    pupils = await room.people("Ada", "Ben")
    await room.order(orders.CloseDoor(True))
    await room.order(room.overview().tournament_plan)
    return pupils


@pytest.mark.parametrize(("finished", "gap"), [(True, 0), (True, WEEK), (False, WEEK)])
async def test_the_next_lesson_is_offered_a_fresh_start(direct, finished, gap):
    room = await direct()
    ada, _ = await lesson(room)
    if finished:
        await room.order(orders.EndEvent())
        await room.advance(20)
    assert room.concerns("lesson") == []
    await room.stop()
    room.clock.work(gap)
    await room.start()
    [offer] = room.overview().concerns
    await room.order(offer.yes.order)
    await room.restart()
    now = (await room.rejoin(ada)).snapshot
    assert (now.stage, now.room.event, now.room.door_closed) == ("lobby", None, False)
    assert (room.overview().concerns, room.overview().tables) == ((), ())


async def test_after_a_crash_in_mid_lesson_all_resumes(direct):
    room = await direct()
    ada, ben = await lesson(room)
    back, _ = await room.restart(ada, ben)
    assert (back.view.hand, back.snapshot.room.door_closed) == (ada.view.hand, True)
    assert room.overview().concerns == ()


async def test_seating_everyone_fetches_those_who_practise_but_breaks_off_no_game(direct):
    room = await direct(pace=60)
    friends = await room.table_of("Ada", "Ben")
    cy, di, ed = await room.people("Cy", "Di", "Ed")
    await cy.do(c.PlaySolo())
    await di.do(c.Watch("REEF"))
    assert await room.order(orders.SeatEveryone()) == "Seated 3 players at 1 table."
    assert sorted(cy.table.names) == sorted(di.table.names) == ["Cy", "Di", "Ed"]
    assert (friends[0].table.code, len(room.tables), ed.stage) == ("REEF", 2, "playing")


async def test_an_announcement_goes_by_itself_and_a_pause_stops_the_talk(direct):
    room = await direct()
    projector, ada = room.watcher(), await room.person("Ada")
    await room.order(orders.Announce("Five minutes"))
    assert projector.heard(Notice)[0].seconds == 30
    await room.order(orders.Pause(True))
    with pytest.raises(Refusal, match="paused"):
        await ada.do(c.Say("psst"))


async def test_one_connection_makes_only_so_many_names_and_tables(direct):
    room, quota = await direct(connection_names=3, connection_tables=2), Quota()
    hog, *_ = [await room.person(name, quota=quota) for name in ("Hog", "Sow", "Boar")]
    with pytest.raises(Refusal, match="too many names"):
        await room.person("Piglet", quota=quota)
    for code in ("ONE", "TWO"):
        await hog.do(c.Join(code))
    for command in (c.Join("THREE"), c.PlaySolo()):
        with pytest.raises(Refusal, match="too many tables"):
            await hog.do(command)
    await room.person("Ada", "REEF")
    await hog.do(c.Join("REEF"))
    assert (await room.person(hog.me.code, quota=quota)).table.names == ["Ada", "Hog"]
    await room.advance(60)
    await room.person("Piglet", "THREE", quota=quota)


async def test_abandoned_games_and_their_names_make_room_before_a_real_game(direct):
    room = await direct(USUAL_HANDS, tables=2, names=4)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    for client in (ada, ben):
        await client.drop()
    for number in range(5):
        for hog in await room.table_of(f"Hog {number}", f"Sow {number}", code=f"STY{number}"):
            await hog.drop()
    assert (await room.person("Cy", "KELP")).table
    assert (await room.rejoin(ada)).view.hand == ada.view.hand


async def test_the_second_time_that_a_bot_is_given_a_seat_it_keeps_it(direct):
    room = await direct("Q 7 3 | K 2 4", pace=60)
    ada, _ben = await room.table_of("Ada", "Ben")
    kept = []
    for _time in range(2):
        await room.order(orders.LetBotPlay(ada.me.id))
        await ada.do(c.ListTables())
        kept.append(ada.seat("Ada").stand_in)
    assert kept == [False, True]
    assert [each.stand_in for each in room.overview().players] == [True, False]
    await room.order(orders.EndGames())
    await ada.do(c.ListTables())
    assert not ada.seat("Ada").stand_in


async def test_a_request_takes_the_place_of_a_drop_and_yes_never_shows_a_code(direct):
    room = await direct("Q 7 3 | K 2 4")
    _ada, ben = await room.table_of("Ada", "Ben")
    await ben.drop()
    await room.advance(30)
    (dropped,) = room.concerns("dropped")
    assert not isinstance(dropped.yes.order, orders.ShowCode)
    again = await room.person("Ben")
    await again.do(c.AskToBeLetIn())
    assert [each.kind for each in room.overview().concerns] == ["request"]
