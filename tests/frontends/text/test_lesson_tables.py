"""What text mode says of a lesson's table, which the host runs."""

from gofish_lan.frontends.text import reports
from tests.support.pupils import start_lesson


async def test_whoever_waits_at_a_lessons_table_is_not_told_that_a_pupil_will_deal(direct):
    room = await direct()
    ada, _ben = await room.people("Ada", "Ben")
    await start_lesson(room)
    assert str(reports.waiting_room(ada.table)[-1]) == "The next game starts in a moment."


async def test_no_next_game_is_promised_once_the_time_is_up(direct):
    room = await direct(pace=1)
    ada, _ben = await room.people("Ada", "Ben")
    await start_lesson(room)
    now = ada.snapshot
    assert str(reports.in_an_event(now)) == "The next game starts in a moment."
    time_is_up = now.room._replace(event=now.room.event._replace(seconds_left=0))
    assert str(reports.in_an_event(now._replace(room=time_is_up))) == "The podium comes next."
