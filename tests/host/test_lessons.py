"""Practice for everybody at a table, and the lessons that are made of it."""

from collections import Counter

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import PLAYING_CARDS, Deck, Family
from gofish_lan.engine.events import Asked, Passed
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.news import SeatChanged
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.players.names import friendly_names
from gofish_lan.host.runtime.deck_watch import watch_decks
from gofish_lan.store import answers
from tests.bench.lesson import measure
from tests.support.direct import USUAL_HANDS
from tests.support.pupils import LIST, Pupil, answer, ask, run_lesson, start_lesson

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve", "Fay")
HANDS = "A A A 2 | A 3 4 5 | 6 7 8 9"
WORDS = {
    "le chat": "cat",
    "le chien": "dog",
    "l'été": "summer",
    "la mer": "sea",
    "le pain": "bread",
    "le lait": "milk",
    "la clé": "key",
    "le bus": "coach",
    "la rue": "street",
}
FRENCH = Deck("french", tuple(Family.of(french, [english]) for french, english in WORDS.items()))


async def practising(direct, hands=HANDS, **more):
    room = await direct(hands, deck=LIST, practice=True, **more)
    return room, *await room.table_of(*NAMES[:3])


async def in_a_lesson(direct, pupils=4, **plan):
    room = await direct(pace=1)
    clients = await room.people(*NAMES[:pupils])
    await start_lesson(room, **plan)
    return room, clients


def asker(clients):
    return next(client for client in clients if client.snapshot.allows(c.ChooseCard))


def stored(room):
    return list(answers.of_group(room.host.runtime.database, room.host.runtime.group.id))


async def test_the_next_question_comes_as_soon_as_one_is_answered_whoever_is_slow(direct):
    _room, ada, ben, cy = await practising(direct)
    slow = ben.table.practice.question
    assert ada.table.practice.question is None
    for _question in range(20):
        await answer(cy)
    assert (ada.view.step, cy.table.practice.pearls, ben.table.practice.question) == (0, 20, slow)


async def test_a_pause_is_no_time_spent_on_a_question(direct):
    room, _ada, ben, _cy = await practising(direct)
    await room.advance(3)
    await room.order(o.Pause(True))
    await room.advance(30)
    await room.order(o.Pause(False))
    await room.advance(2)
    assert (await answer(ben)).seconds == 5


async def test_a_pause_that_outlasts_a_restart_is_no_time_spent_either(direct):
    room, *clients = await practising(direct)
    await room.order(o.Pause(True))
    _ada, ben, _cy = await room.restart(*clients)
    await room.advance(30)
    await room.order(o.Pause(False))
    await room.advance(2)
    assert (await answer(ben)).seconds == 2


async def test_a_question_waits_through_its_players_turn_and_the_end_of_the_game(direct):
    room, clients = await in_a_lesson(direct, 2)
    mover = asker(clients)
    other = next(each for each in clients if each is not mover)
    question = other.table.practice.question
    await ask(mover, rightly=False)
    assert (other.view.must_ask, other.table.practice.question) == (True, question)
    await room.order(o.EndGames())
    await room.advance(10)
    assert (other.stage, other.table.practice.question) == (Stage.PLAYING, question)


async def test_a_miss_leaves_time_to_read_which_grows_with_misses_in_a_row(direct):
    room, _ada, ben, _cy = await practising(direct, pace=1)
    for rightly, seconds in ((False, 2), (False, 4), (False, 8), (True, 0), (False, 2)):
        await answer(ben, rightly)
        if seconds:
            await room.advance(seconds - 0.1)
            assert ben.table.practice.question is None
            await room.advance(0.2)
        assert ben.table.practice.question


async def test_a_guess_costs_the_next_two_pearls_and_a_miss_that_was_thought_about_none(direct):
    room, _ada, guesser, thinker = await practising(direct)
    await answer(guesser, rightly=False)
    await room.advance(5)
    await answer(thinker, rightly=False)
    for client in (guesser, thinker) * 3:
        await answer(client)
    assert [each.table.practice.pearls for each in (guesser, thinker)] == [1, 3]


async def test_looking_at_more_cards_brings_no_new_options(direct):
    _room, ada, _ben, _cy = await practising(direct)
    choose = [c.ChooseCard(ada.table.game, 0, card) for card in ada.view.hand]
    first = await ada.do(choose[0])
    await ada.do(choose[-1])
    assert await ada.do(choose[0]) == first


@pytest.mark.parametrize(
    ("typed", "verdict", "asks"),
    [("LE  Chat", "right", True), ("chat", "nearly", True), ("le chien", "wrong", False)],
)
async def test_a_typed_answer_is_marked_stored_and_decides_the_ask(direct, typed, verdict, asks):
    room = await direct(HANDS, decks=(FRENCH,), deck="french", practice=True, questions="type")
    ada, *_others = await room.table_of(*NAMES[:3])
    at = ada.table.game, 0
    question = await ada.do(c.ChooseCard(*at, ada.view.hand[0]))
    assert (question.card, question.options) == ("cat", ())
    for nothing in (" ", 0):
        with pytest.raises(Refusal, match="Type your answer"):
            await ada.do(c.AskWith(*at, 1, question.id, nothing))
    await ada.do(c.AskWith(*at, 1, question.id, typed))
    assert [(x.verdict, bool(x.is_typed)) for x in stored(room)] == [(verdict, True)]
    assert ada.view.events[0] == (Asked(0, 1, 0, 1) if asks else Passed(0))
    (ada,) = await room.restart(ada)
    assert (ada.view.must_ask, ada.view.must_fish) == (asks, not asks)


@pytest.mark.parametrize(
    ("direction", "sides"), [("forward", {False}), ("reverse", {True}), ("both", {False, True})]
)
async def test_the_direction_says_which_side_is_shown(direct, direction, sides):
    room = await direct(HANDS, decks=(FRENCH,), deck="french", practice=True, direction=direction)
    _ada, ben, _cy = await room.table_of(*NAMES[:3])
    other_side = WORDS | {english: french for french, english in WORDS.items()}
    for _question in range(12):
        question = ben.table.practice.question
        assert (question.card in WORDS) == question.is_reversed
        await ben.do(
            c.AnswerQuestion(question.id, question.options.index(other_side[question.card]))
        )
    assert {(x.is_reversed, x.verdict) for x in stored(room)} == {(x, "right") for x in sides}


async def test_a_question_is_answered_once_and_only_by_its_own_pupil(direct):
    _room, ada, ben, cy = await practising(direct)
    await ask(ada)
    again = c.AnswerQuestion(ben.table.practice.question.id, 0)
    with pytest.raises(Refusal, match="has gone"):
        await cy.do(again)
    await ben.do(again)
    with pytest.raises(Refusal, match="has gone"):
        await ben.do(again)


async def test_the_cards_decide_a_game_and_earn_no_pearls(direct):
    room, ada, ben, cy = await practising(direct)
    await ask(ada)
    assert (len(ada.view.sets[0]), ada.table.practice.pearls) == (1, 1)
    for _question in range(3):
        await answer(ben)
    await room.order(o.EndGames())
    assert [each.table.practice.pearls for each in (ada, ben, cy)] == [1, 3, 0]
    assert ben.table.result.places == (1, 2, 2)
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


async def test_a_bot_steps_in_only_after_long_without_a_sign_of_life_and_tells_nobody(direct):
    room, clients = await in_a_lesson(direct)
    slow = asker(clients)
    other = next(each for each in clients if each is not slow)
    await room.advance(40)
    await slow.do(c.ChooseCard(slow.table.game, 0, slow.view.hand[0]))
    await room.advance(80)
    assert (slow.view.step, slow.table.deadline, other.table.idler) == (0, None, None)
    await room.advance(15)
    assert slow.view.step and slow.seat(slow.me.name).stand_in
    seen = other.seat(slow.me.name)
    assert (seen.tag, seen.stand_in, other.heard(SeatChanged)) == ("", False, [])


async def test_a_pupil_who_has_never_stirred_is_stood_in_for_sooner_and_the_teacher_told(direct):
    room, clients = await in_a_lesson(direct)
    idle = asker(clients)
    await room.advance(43)
    assert (idle.view.step, room.overview().concerns) == (0, ())
    for _second in range(4):
        await room.advance(1)
    assert idle.seat(idle.me.name).stand_in
    (alert,) = room.overview().concerns
    assert all(each.me.name in alert.private_text for each in clients)


async def test_a_class_has_no_ladder_until_its_teacher_turns_it_on(direct):
    room = await direct(USUAL_HANDS, is_class=True)
    ada, ben = await room.people("Ada", "Ben")
    await room.beat(ada, ben)
    await room.advance(1)
    assert (ben.snapshot.standings, room.watcher().snapshot.standings.rows) == (None, ())
    assert (await ben.do(c.GetHistory())).standing is None
    with pytest.raises(Refusal, match="no ladder"):
        await ben.do(c.ListStandings("ladder"))
    await room.order(o.ShowLadder(True))
    (ben,) = await room.restart(ben)
    assert [row.name for row in ben.snapshot.standings.rows] == ["Ada", "Ben"]


async def test_a_latecomer_has_cards_and_a_team_at_once_and_joins_it_at_the_next_deal(direct):
    room, clients = await in_a_lesson(direct)
    await room.advance(300)
    eve = await room.person("Eve")
    await room.advance(1)
    (team,) = room.host.events.class_score().teams
    assert eve.view.hand and (team.code, len(team.names)) == (clients[0].table.code, 5)
    assert eve.table.public_code == team.code != eve.table.code
    assert team.goal == pytest.approx(4 * (4 * 10 + 5), abs=1), "She counts as half a pupil."
    await (answer(eve) if eve.table.practice.question else ask(eve))
    await room.order(o.EndGames())
    await room.advance(10)
    assert sorted(eve.table.names) == list(NAMES[:5])
    score = room.watcher().snapshot.class_score
    assert (eve.table.practice.pearls, score.teams[0].pearls, score.pearls) == (1, 1, 1)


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
    assert first.table.practice.pearls == room.watcher().snapshot.class_score.pearls >= 1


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
    teams = room.watcher().snapshot.class_score.teams
    assert sum(len(team.names) for team in teams) == len(NAMES)
    assert min(len(team.names) for team in teams) > 1


async def test_the_room_sees_only_tables_and_they_are_compared_for_each_pupil(direct):
    room = await direct(pace=1)
    clients = await room.people(*NAMES[:5])
    projector = room.watcher()
    await start_lesson(room, table_size=2)
    small = min(room.tables.values(), key=lambda table: len(table.members)).code
    for client in clients:
        for _question in range(5 if client.table.code == small else 4):
            await (answer(client) if client.table.practice.question else ask(client))
    await room.advance(1)
    now = projector.snapshot
    assert sorted(team.pearls for team in now.class_score.teams) == [10, 12]
    assert (now.class_score.pearls, now.progress, now.show.highlights) == (22, (), ())
    await room.order(o.EndEvent())
    await room.advance(20)
    for listed in (
        projector.snapshot.standings,
        await clients[0].do(c.ListStandings("tournament")),
    ):
        assert [(row.name, row.points) for row in listed.rows] == [(small, 5)]
    assert projector.snapshot.show.also_played == ()
    own = clients[0].snapshot.own_lesson
    assert {x.player for x in own.answers} == {clients[0].me.id}


async def test_the_console_is_told_in_private_who_is_stuck(direct):
    room, clients = await in_a_lesson(direct, 2)
    stuck = next(each for each in clients if each is not asker(clients))
    mover = asker(clients)
    await mover.do(c.ChooseCard(mover.table.game, 0, mover.view.hand[0]))
    for _miss in range(6):
        assert not room.concerns("help")
        await room.advance(12)
        await answer(stuck, rightly=False)
    (concern,) = room.concerns("help")
    assert stuck.me.name in concern.private_text and stuck.me.name not in concern.text


async def test_my_words_stay_after_a_restart_and_one_command_practises_the_missed(direct):
    room, _ada, ben, cy = await practising(direct, "A 2 | 3 4 | 5 6")
    right = await answer(ben)
    missed = {(await answer(ben, rightly=False)).fact for _question in range(3)}
    await room.order(o.ClearRoom(break_off=True))
    ben, cy = await room.restart(ben, cy)
    assert not cy.snapshot.allows(c.GetWords)
    words = await ben.do(c.GetWords())
    assert ({x.fact for x in words.missed}, words.known) == (missed, (right,))
    await ben.do(c.PractiseWords())
    assert missed <= set(ben.table.faces.facts)
    assert (ben.view.must_ask, cy.snapshot.listings) == (True, ())


async def test_a_lesson_can_be_of_the_hardest_cards(direct):
    room, _ada, ben, _cy = await practising(direct, "A 2 | 3 4 | 5 6")
    with pytest.raises(Refusal, match="None of the hardest"):
        await start_lesson(room, only_hardest=True, break_off=True)
    missed = set()
    for _question in range(3):
        await room.advance(5)
        missed.add((await answer(ben, rightly=False)).fact)
    (ben,) = await room.restart(ben)
    await start_lesson(room, only_hardest=True, break_off=True)
    assert missed <= set(ben.table.faces.facts)
    assert len(ben.table.settings.deck.families) == 8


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
async def test_a_lesson_is_fair_to_the_quick_the_slow_and_the_guesser():
    found = await measure(4)
    assert found["questions a minute for the quick pupil"] >= 12
    assert found["the slow pupil beats the guesser"] == 1
    assert found["asks made for the slow pupil"] == 0 < found["the slow pupil's own asks"]
    assert found["the guesser's cards called known"] < 0.05


@pytest.mark.slow
async def test_waiting_just_long_enough_does_not_make_guessing_pay():
    found = await measure(4, guessing_seconds=3)
    assert found["the guesser's pearls"] < found["the slow pupil's pearls"] * 2 / 3


async def test_the_log_says_who_keeps_a_deck_whose_file_has_gone(direct, caplog):
    room = await direct(pace=1)
    await room.order(o.AddDeck(FRENCH))
    await room.order(o.SetDefaults(deck="french"))
    pupils = await room.people("Ada", "Ben")
    await start_lesson(room, deck="french")
    (file,) = room.host.runtime.shelf.files
    file.unlink()
    ada, _ben = await room.restart(*pupils)
    watch_decks(room.host.runtime)
    assert ada.table.deck.name == "french"
    assert room.host.events.running.deck == FRENCH
    assert room.host.lobby.default_settings().deck == PLAYING_CARDS
    assert caplog.messages[-1] == (
        "The deck french is missing, so new tables start with playing cards. "
        "A lesson, a tournament or a table that has it already goes on with its own copy."
    )
