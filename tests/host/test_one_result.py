"""Everything that shows who won tells the same story."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.store import answers
from tests.support.direct import USUAL_HANDS
from tests.support.pupils import LIST, answer, ask, start_lesson


def fill_the_disk(room, is_full=True):
    room.host.runtime.writer._connection.execute(f"PRAGMA query_only = {is_full}")


async def test_whoever_gives_up_is_last_though_their_stand_in_goes_out_first(direct):
    room = await direct("Q Q Q | Q 2 3", pace=1)
    lena, ben = await room.people("Lena", "Ben", table="REEF")
    await lena.do(c.Configure(wins_needed=1))
    await lena.do(c.Deal())
    projector = room.watcher()
    await lena.do(c.Leave())
    await room.advance(10)
    assert ben.view.outcome.places == (1, 2)
    assert ben.table.result.places == projector.snapshot.progress[0].result.places == (2, 1)
    assert [seat.wins for seat in ben.table.seats] == [0, 1]
    assert ben.table.match_winners == (ben.me.id,)
    assert str(projector.snapshot.show.highlights[0].text) == "Ben wins!"
    (past,) = (await lena.do(c.GetHistory())).games
    reviews = await lena.do(c.ReviewPast(past.id)), await ben.do(c.GetReview())
    assert (past.place, *(review.result.winners for review in reviews)) == (2, [1], [1])


async def test_a_seat_that_was_not_played_earns_no_win_and_no_pearls(direct):
    room = await direct("A A A 2 | A 3 4 5", pace=1)
    pupils = await room.people("Ada", "Ben")
    await start_lesson(room, rules=PRESETS["most-sets"].with_options({"hand_size": 4}))
    idle, busy = sorted(pupils, key=lambda pupil: pupil.table.me)
    while not (busy.view.sets[0] and busy.snapshot.allows(c.ChooseCard)):
        await room.advance(1)
        if busy.snapshot.allows(c.TakeCard):
            await busy.move()
        elif busy.snapshot.allows(c.ChooseCard) and not busy.view.sets[0]:
            await ask(busy, rightly=False)
    await room.order(o.EndGames())
    assert (idle.table.result.places[0], idle.table.result.winners) == (1, [])
    assert idle.table.practice.pearls == 0
    assert room.host.events.entrant(room.host.roster.named(idle.me.name)).wins == 0


async def test_a_result_that_cannot_be_stored_is_not_shown(direct, crashes):
    room = await direct(USUAL_HANDS)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    room.console.session.order(o.EndGames())
    table = room.tables["REEF"]
    finish = table.game.finish
    table.game.finish = lambda *result, **then: (fill_the_disk(room), finish(*result, **then))
    await room.settle()
    assert "Cannot save" in crashes.pop()
    assert (ben.stage, ben.table.result, ben.view.outcome) == (Stage.PLAYING, None, None)
    assert [seat.wins for seat in ben.table.seats] == [0, 0]
    fill_the_disk(room, False)
    (ben,) = await room.restart(ben)
    assert (ben.table.result.winners, [seat.wins for seat in ben.table.seats]) == ([0], [1, 0])


async def test_an_answer_is_not_marked_until_it_is_stored(direct, crashes):
    room = await direct(deck=LIST, practice=True)
    pupils = await room.table_of("Ada", "Ben")
    asker, other = sorted(pupils, key=lambda pupil: not pupil.view.must_ask)
    await asker.do(c.ChooseCard(asker.table.game, 0, asker.view.hand[0]))
    fill_the_disk(room)
    with pytest.raises(Refusal, match="not saved"):
        await answer(other)
    assert "Cannot save" in crashes.pop()
    other.look()
    practice = other.table.practice
    assert (practice.last_answer, practice.answers, practice.pearls) == (None, (), 0)
    assert not answers.of_player(room.host.runtime.database, other.me.id)


async def test_whoever_never_had_a_turn_in_a_stopped_game_has_still_played_it(direct):
    room = await direct(pace=1)
    pupils = await room.people("Ada", "Ben", "Cy")
    await start_lesson(room)
    guesser = next(pupil for pupil in pupils if pupil.view.must_ask)
    await ask(guesser, rightly=False)
    await room.order(o.EndGames())
    assert [guesser.table.result.points(seat) for seat in range(3)] == [50, 50, 50]
