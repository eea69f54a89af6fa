"""After practice, no classmate can tell from the result who did not play."""

from gofish_lan.frontends.screens.result import why_won
from gofish_lan.frontends.screens.table_talk import what_goes_on
from gofish_lan.frontends.text import reports
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.narration.story import verdict
from tests.support.pupils import LIST, ask, start_lesson


def told_of_stand_ins(review):
    return any("made this move" in str(line) for step in review.steps for line in step.lines)


async def test_neither_the_result_nor_the_review_gives_an_idle_pupil_away(direct):
    room = await direct(pace=1)
    pupils = await room.people("Ada", "Ben")
    await start_lesson(room)
    idle, other = sorted(pupils, key=lambda pupil: not pupil.view.must_ask)
    game = room.tables[idle.table.code].game
    for _second in range(200):
        if not game.forced:
            await room.advance(1)
    await room.order(o.EndGames())
    assert idle.table.me in game.result.unplayed
    assert not why_won(other.table, other.view, other.table.result)
    assert "did not play" not in str(verdict(other.table.result, other.table.names))
    (past,) = (await other.do(c.GetHistory())).games
    for review in (await other.do(c.GetReview()), await other.do(c.ReviewPast(past.id))):
        assert not told_of_stand_ins(review)
    assert told_of_stand_ins(await idle.do(c.GetReview()))


async def test_a_lesson_names_nobody_who_is_waited_for(direct):
    room = await direct(pace=1)
    pupils = await room.people("Ada", "Ben")
    await start_lesson(room)
    _slow, other = sorted(pupils, key=lambda pupil: not pupil.view.must_ask)
    assert other.view.turn is None
    for tell in (what_goes_on, reports.whose_turn):
        assert str(tell(other.table, other.view)) == "The others are playing."


async def test_practice_among_friends_keeps_a_pass_from_the_others_too(direct):
    room = await direct(deck=LIST, practice=True)
    pupils = await room.table_of("Ada", "Ben")
    wrong, other = sorted(pupils, key=lambda pupil: not pupil.view.must_ask)
    await ask(wrong, rightly=False)
    assert wrong.view.must_fish and "fishing" not in str(what_goes_on(other.table, other.view))
    await room.order(o.EndGames())
    (past,) = (await other.do(c.GetHistory())).games
    steps = (await other.do(c.ReviewPast(past.id))).steps
    assert not any("fishing" in str(line) for step in steps for line in step.lines)
