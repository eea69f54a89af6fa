"""Practice for everybody at a table, and the lessons that are made of it."""

from collections import Counter
from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck, Family
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.players.names import friendly_names
from gofish_lan.store import answers
from tests.bench.lesson import asked_again, two_lessons
from tests.support.pupils import LIST, RIGHT, Pupil, answer, ask, run_lesson, start_lesson

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve", "Fay")
HANDS = "A A A 2 | A 3 4 5 | 6 7 8 9"


async def practising(direct, **more):
    room = await direct(HANDS, deck=LIST, practice=True, **more)
    return room, *await room.table_of(*NAMES[:3])


async def in_a_lesson(direct, pupils=4, **plan):
    room = await direct(pace=1)
    clients = await room.people(*NAMES[:pupils])
    await start_lesson(room, **plan)
    return room, clients


def asker(clients):
    return next(client for client in clients if client.snapshot.allows(c.ChooseCard))


def stored(room):
    return answers.of_group(room.host.runtime.database, room.host.runtime.group.id)


async def test_each_of_the_others_gets_one_question_and_the_table_does_not_wait(direct):
    _room, ada, ben, cy = await practising(direct)
    assert ben.table.practice.question is None
    await ask(ada)
    first = ben.table.practice.question
    assert first.card in RIGHT and RIGHT[first.card] in first.options
    await answer(cy)
    assert cy.table.practice.question is None
    await ask(ada)
    assert (ada.view.step, ada.table.practice.question) == (2, None)
    assert ben.table.practice.question == first
    assert cy.table.practice.question is not None


async def test_looking_at_more_cards_brings_no_more_questions_and_no_new_options(direct):
    _room, ada, ben, _cy = await practising(direct)
    choose = [c.ChooseCard(ada.table.game, 0, card) for card in ada.view.hand]
    first = await ada.do(choose[0])
    await answer(ben)
    await ada.do(choose[-1])
    assert await ada.do(choose[0]) == first
    assert ben.table.practice.question is None


async def test_a_question_is_answered_once_and_only_by_its_own_pupil(direct):
    _room, ada, ben, cy = await practising(direct)
    await ask(ada)
    again = c.AnswerQuestion(ben.table.practice.question.id, 0)
    with pytest.raises(Refusal, match="has gone"):
        await cy.do(again)
    await ben.do(again)
    with pytest.raises(Refusal, match="has gone"):
        await ben.do(again)


async def test_a_bots_ask_brings_a_question_too(direct):
    room = await direct("A 2 | 3 4 | 5 6", deck=LIST, practice=True, pace=1)
    ada = await room.person("Ada")
    await ada.do(c.PlaySolo())
    await ask(ada)
    await ada.do(c.TakeCard(ada.table.game, 1))
    await room.advance(1)
    assert ada.table.practice.question


async def test_the_cards_decide_a_game_whoever_has_the_most_pearls(direct):
    room, ada, ben, cy = await practising(direct)
    await ask(ada, rightly=False)
    assert (len(ada.view.sets[0]), ada.table.practice.pearls) == (1, 2)
    await answer(cy, rightly=False)
    for mover in (ada, ben, cy):
        if ben.table.practice.question:
            await answer(ben)
        await ask(mover, rightly=mover is ben)
        await mover.do(c.TakeCard(mover.table.game, mover.view.step))
    await room.order(o.EndGames())
    assert [each.table.practice.pearls for each in (ada, ben, cy)] == [2, 3, 0]
    assert ben.table.result.places == (1, 2, 2)
    assert [seat.wins for seat in ben.table.seats] == [1, 0, 0]
    assert (await ben.do(c.GetReview())).result.winners == [0]
    assert (await ben.do(c.GetHistory())).games[0].place == 2


async def test_answers_outlive_a_game_that_a_tournament_breaks_off(direct):
    room, ada, ben, _cy = await practising(direct)
    given = [await ask(ada), await answer(ben, rightly=False)]
    await room.order(
        o.StartTournament(PRESETS["quick"].with_options({"hand_size": 4}), 1, 60, break_off=True)
    )
    await room.restart()
    assert stored(room) == given


async def test_a_name_with_answers_but_no_finished_game_is_not_given_away(direct):
    room, ada, _ben, _cy = await practising(direct)
    await ask(ada)
    await room.order(o.ClearRoom(break_off=True))
    await ada.do(c.Quit())
    await room.advance(room.settings.limits.expiry_seconds + 1)
    assert not room.host.roster.is_free("Ada")


@pytest.mark.parametrize("practice", [False, True])
async def test_under_young_every_word_comes_round(direct, practice):
    words = Deck("words", tuple(Family.of(x, [x * 2]) for x in "abcdefghij"))
    rules = PRESETS["young"].changes()
    room = await direct(rules=rules, decks=(words,), deck="words", practice=practice)
    ada, ben = await room.table_of("Ada", "Ben")
    seen = set()
    for _game in range(5):
        seen.update(ada.table.faces.names)
        assert not (practice and ada.view.events)
        await room.order(o.EndGames())
        for client in (ada, ben):
            await client.do(c.PlayAgain())
    assert len(seen) == 10


async def test_a_lesson_seats_everybody_and_deals_again_until_its_time_is_up(direct):
    room, clients = await in_a_lesson(direct, 6, table_size=3, minutes=1)
    assert Counter(Counter(x.table.code for x in clients).values()) == {3: 2}
    first = clients[0].table.game
    await ask(asker(clients))
    await room.order(o.EndGames())
    assert clients[0].stage is Stage.RESULT
    await room.advance(10)
    assert clients[0].stage is Stage.PLAYING and clients[0].table.game != first
    await room.advance(60)
    assert {client.stage for client in clients} == {Stage.PODIUM}


@pytest.mark.parametrize(
    "command", [c.Configure(deck="cards"), c.Leave(), c.Join("MINE"), c.PlaySolo(), c.SitOut(True)]
)
async def test_pupils_cannot_change_or_leave_a_lesson(direct, command):
    room, (ada, *_) = await in_a_lesson(direct)
    await room.order(o.EndGames())
    with pytest.raises(Refusal, match="During the lesson"):
        await ada.do(command)


async def test_a_table_waits_only_once_for_a_pupil_who_does_nothing(direct):
    room, clients = await in_a_lesson(direct)
    idler = asker(clients)
    await room.advance(31)
    assert idler.seat(idler.me.name).stand_in


async def test_a_lesson_changes_no_rating_and_no_name(direct):
    room = await direct(pace=1)
    clients = await room.people(*NAMES[:2])
    pupils = [Pupil(client, set(), seed) for seed, client in enumerate(clients)]
    await run_lesson(room, pupils, minutes=1, rules=PRESETS["most-sets"])
    assert not await room.standings("ladder")
    await start_lesson(room)
    with pytest.raises(Refusal, match="During the lesson"):
        await clients[0].do(c.Rename("Boss"))


async def test_a_latecomer_gets_questions_at_once_and_cards_at_the_next_deal(direct):
    room, clients = await in_a_lesson(direct)
    eve = await room.person("Eve")
    await room.advance(1)
    await ask(asker(clients))
    await answer(eve)
    await room.order(o.EndGames())
    await room.advance(10)
    assert eve.view.hand and eve.table.practice.pearls == 1


async def test_a_pupil_who_has_left_is_not_dealt_in_again(direct):
    room, (ada, ben, *_) = await in_a_lesson(direct)
    await ben.do(c.Quit())
    await room.order(o.EndGames())
    await room.advance(10)
    assert ada.view.hand
    assert "Ben" not in ada.table.names


async def test_two_who_are_alone_are_put_together(direct):
    room, (ada,) = await in_a_lesson(direct, 1)
    assert ada.table.names == ["Ada", "Perch"]
    await room.person("Ben")
    await room.advance(1)
    assert sorted(ada.table.names) == ["Ada", "Ben"]
    assert len(room.tables) == 1


async def test_the_teacher_can_take_a_pupil_out_of_a_lesson_and_put_them_back(direct):
    room, (ada, ben, *_) = await in_a_lesson(direct)
    await room.order(o.MovePlayer(ada.me.id, ""))
    await room.advance(5)
    assert ada.stage is Stage.LOBBY
    with pytest.raises(Refusal, match="one of its tables"):
        await room.order(o.MovePlayer(ada.me.id, "ELSE"))
    await room.order(o.MovePlayer(ada.me.id, ben.table.code))
    assert ada.table.code == ben.table.code


async def test_a_lesson_and_its_pearls_go_on_after_a_restart(direct):
    room, clients = await in_a_lesson(direct)
    await ask(first := asker(clients))
    first, *_ = await room.restart(first, *(x for x in clients if x is not first))
    game = first.table.game
    await room.order(o.EndGames())
    await room.advance(10)
    assert first.table.game != game
    assert first.table.practice.pearls == room.watcher().snapshot.show.pearls >= 1


@pytest.mark.parametrize("are_used", [True, False])
async def test_own_lists_are_kept_and_those_who_share_one_sit_together(direct, are_used):
    room = await direct(pace=1)
    clients = await room.people(*NAMES)
    await room.order(o.GiveOwnList(tuple(x.me.id for x in clients[:2]), "times:2"))
    await room.order(o.GiveOwnList((clients[2].me.id,), "times:12"))
    clients = await room.restart(*clients)
    pupils = [Pupil(client, set(), seed) for seed, client in enumerate(clients)]
    await run_lesson(room, pupils, minutes=1, own_lists=are_used)
    ada, _ben, cy, dee, *_ = pupils
    found = [ada.answers, cy.answers, dee.answers]
    wanted = ["times:2", "times:12", LIST] if are_used else [LIST] * 3
    assert [{x.deck for x in given} for given in found] == [{deck} for deck in wanted]


async def test_nobody_is_shown_as_last(direct):
    room = await direct(pace=1)
    clients = await room.people(*NAMES)
    pupils = [
        Pupil(x, set(Random(at).sample(sorted(RIGHT), 7 * at)), at) for at, x in enumerate(clients)
    ]
    projector = room.watcher()
    await run_lesson(room, pupils, minutes=2)
    await room.advance(10)
    everybody = room.host.events.standings()
    last = next(client for client in clients if client.me.id == everybody[-1].id)
    for listed in (projector.snapshot.standings, await last.do(c.ListStandings("tournament"))):
        assert listed.rows and all(row.place <= 3 for row in listed.rows)
    assert (listed.own.place, listed.own.points) == (0, everybody[-1].points)
    assert projector.snapshot.show.pearls == sum(row.points for row in everybody)


async def test_the_console_is_told_in_private_who_is_stuck(direct):
    room, clients = await in_a_lesson(direct, 2, turn_seconds=0)
    ada = clients[0]
    while len(ada.table.practice.answers) < 6:
        assert not room.concerns("help")
        for client in clients:
            if client.snapshot.allows(c.TakeCard):
                await client.do(c.TakeCard(client.table.game, client.view.step))
        mover = asker(clients)
        await ask(mover, rightly=mover is not ada)
        other = next(x for x in clients if x is not mover)
        await answer(other, rightly=other is not ada)
    (concern,) = room.concerns("help")
    assert "Ada" in concern.private_text and "Ada" not in concern.text
    assert [(x.right, x.answers) for x in room.overview().players] == [(0, 6), (6, 6)]


async def test_seating_everybody_starts_the_tables_that_pupils_were_moved_to(direct):
    room = await direct()
    clients = await room.people(*NAMES[:4])
    for client, code in zip(clients, ("ONE", "ONE", "TWO", "TWO"), strict=True):
        await room.order(o.MovePlayer(client.me.id, code))
    assert await room.order(o.SeatEveryone()) == "Seated 4 players at 2 tables."
    assert {client.stage for client in clients} == {Stage.PLAYING}


async def test_one_language_is_set_for_every_screen_and_for_made_up_names(direct):
    room = await direct()
    ada, projector = await room.person("Ada"), room.watcher()
    await ada.do(c.Prefer(language="de"))
    projector.session.start_in(["en-GB"])
    await room.order(o.SetDefaults(language="pl"))
    polish = projector.session.language
    assert (ada.session.language.code, polish.code) == ("pl", "pl")
    assert room.connect().prompt.suggestion in friendly_names(polish)
    await ada.do(c.PlaySolo())
    assert ada.table.names == ["Ada", "Okoń", "Leszcz"]
    await room.order(o.SetDefaults(language=""))
    assert projector.session.language.code == "en"


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 5])
async def test_two_lessons_ask_much_cover_the_list_and_reward_knowing(tmp_path, size):
    pupils, wins = await two_lessons(tmp_path, size, seed=1)
    assert wins == [True, True]
    assert all(len(pupil.answers) >= 5 * 20 for pupil in pupils)
    assert all({answer.card for answer in pupil.answers} == RIGHT.keys() for pupil in pupils)
    assert asked_again(pupils, chosen_by_host=True) >= 3
