"""Real sessions on a real host, in every situation that a front end has to present.

To add one, write a function that brings `scene.me` there, and mark it with `@situation`.
"""

from contextlib import asynccontextmanager

from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.values.table_settings import Party
from tests.frontends.scenes import ADA, RULES, empty_scene

SITUATIONS = {}
_RATED = {"rules": Rules(), "hands": "Q Q Q 2 6 7 8 | Q 3 4 5 6 7 8"}
_READ_AT_ONCE = {"pace": 0}
"""A paced result ignores Enter for a moment, and in a scene no time passes."""


def situation(stage, purpose=Purpose.PLAY, **settings):
    def register(arrange):
        SITUATIONS[arrange.__name__] = arrange, stage, purpose, settings
        return arrange

    return register


@asynccontextmanager
async def rehearsal(name, attach=None, **more_settings):
    """`attach` may give the scene a front end, to follow the way into the situation."""
    arrange, stage, purpose, settings = SITUATIONS[name]
    async with empty_scene(purpose, **settings, **more_settings) as scene:
        if attach:
            await attach(scene)
        await arrange(scene)
        assert scene.me.update().snapshot.stage is stage
        scene.me.rehearsing = True
        yield scene


@situation(Stage.NAME)
async def at_the_prompt(scene):
    pass


@situation(Stage.NAME)
async def handed_a_name(scene):
    await scene.order(o.SetNewcomers("made-up"))


@situation(Stage.NAME)
async def before_a_class_list(scene):
    await scene.order(o.SetNewcomers("list"))


@situation(Stage.NAME)
async def claiming_a_name(scene):
    await scene.do(scene.me, c.Enter("Ben"))


@situation(Stage.NAME)
async def waiting_to_be_let_in(scene):
    await scene.do(scene.me, c.Enter("Ben"), c.AskToBeLetIn())


@situation(Stage.NAME)
async def waiting_as_a_newcomer(scene):
    await scene.order(o.SetNewcomers("ask"))
    await scene.do(scene.me, c.Enter("Ada"))


@situation(Stage.NAME)
async def confirming_a_name(scene):
    await scene.do(scene.connect(ADA), c.Enter("Ada"))
    await scene.do(scene.me, c.Enter("Ada"))


@situation(Stage.LOBBY)
async def in_the_lobby(scene):
    await scene.do(scene.me, c.Enter("Ada"))
    await scene.do(scene.ben, c.SayPhrase(0), c.Join("REEF"))


@situation(Stage.LOBBY, chat="phrases")
async def with_phrases_only(scene):
    await in_the_lobby(scene)


@situation(Stage.LOBBY)
async def muted_by_the_host(scene):
    await in_the_lobby(scene)
    await scene.order(o.MutePlayer(scene.id_of("Ada"), muted=True))


@situation(Stage.PLAYING, alone=True)
async def alone_against_bots(scene):
    await scene.do(scene.me, c.Enter("Ada"), c.PlaySolo())


@situation(Stage.WAITING)
async def waiting_as_a_guest(scene):
    await in_the_lobby(scene)
    await scene.do(scene.me, c.Join("REEF"))
    await scene.do(
        scene.ben, c.Configure(first_dealer="birthday", memory_aid="memory", turn_seconds=30)
    )
    await scene.do(scene.connect(), c.Enter("Di"))


@situation(Stage.WAITING)
async def waiting_in_charge(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.AddBot())
    await scene.do(scene.connect(), c.Enter("Di"))


@situation(Stage.WAITING)
async def waiting_in_teams(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.Configure(rules=PRESETS["teams"]))


@situation(Stage.WAITING)
async def able_to_call_a_final(scene):
    await scene.do(scene.me, c.Enter("Ada"), c.Join("REEF"))
    await scene.do(scene.ben, c.Join("PIER"))
    for table in scene.host.lobby.tables.values():
        table.set_party(Party("party", {scene.id_of("Ada"): 2, scene.id_of("Ben"): 1}))
    await scene.do(scene.me, c.SayPhrase(0))


@situation(Stage.WAITING)
async def waiting_for_a_finalist(scene):
    await able_to_call_a_final(scene)
    await scene.do(scene.me, c.CallFinal())


@situation(Stage.PLAYING)
async def about_to_ask(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.Configure(memory_aid="hints", turn_seconds=30), c.Deal())
    await scene.ask(scene.me, "Q")


@situation(Stage.PLAYING)
async def about_to_fish(scene):
    await about_to_ask(scene)
    await scene.ask(scene.me, "2")


@situation(Stage.PLAYING)
async def about_to_answer(scene):
    await _sit_down(scene, scene.ben, scene.me)
    await _ask_by_hand(scene, scene.ben, scene.me)


@situation(Stage.PLAYING)
async def waiting_for_an_answer(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await _ask_by_hand(scene, scene.me, scene.ben)


@situation(Stage.PLAYING)
async def paused(scene):
    await about_to_ask(scene)
    await scene.order(o.Pause(paused=True))


@situation(Stage.PLAYING)
async def beside_an_idler(scene):
    await _sit_down(scene, scene.ben, scene.me)
    await scene.do(scene.ben, c.Deal())
    await scene.wait(scene.me.limits.idle_seconds)


@situation(Stage.PLAYING)
async def watching_a_game(scene):
    await scene.do(scene.ben, c.Join("REEF"), c.AddBot(), c.Deal())
    await scene.do(scene.me, c.Enter("Ada"), c.Watch("REEF"))


@situation(Stage.PLAYING)
async def waiting_for_a_seat(scene):
    await watching_a_game(scene)
    await scene.do(scene.me, c.AskForSeat())


@situation(Stage.WAITING)
async def seventh_at_a_table(scene):
    await scene.do(scene.ben, c.Join("REEF"))
    for name in ("Cy", "Di", "Ed", "Flo", "Gus"):
        await scene.do(scene.connect(), c.Enter(name), c.Join("REEF"))
    await scene.do(scene.me, c.Enter("Ada"), c.AskForSeat("REEF"))


@situation(Stage.RESULT, **_READ_AT_ONCE)
async def after_a_game(scene):
    await about_to_fish(scene)
    await scene.order(o.EndGames())
    await scene.do(scene.ben, c.PlayAgain())


@situation(Stage.RESULT, **_READ_AT_ONCE)
async def having_said_yes(scene):
    await about_to_fish(scene)
    cy = scene.connect()
    await scene.do(cy, c.Enter("Cy"), c.AskForSeat(scene.me.snapshot.table.code))
    await scene.order(o.EndGames())
    await scene.do(scene.me, c.PlayAgain())


@situation(Stage.RESULT, **_RATED, **_READ_AT_ONCE)
async def after_a_rated_game(scene):
    await about_to_ask(scene)
    await scene.order(o.EndGames())


@situation(Stage.LOBBY, **_RATED)
async def with_a_past(scene):
    await after_a_rated_game(scene)
    await scene.do(scene.me, c.Leave())
    await scene.do(scene.ben, c.Leave(), c.SayPhrase(0), c.Join("KELP"))
    await scene.order(o.StartSeason())


@situation(Stage.WAITING)
async def waiting_at_a_private_slow_table(scene):
    await waiting_in_charge(scene)
    await scene.do(scene.me, c.Configure(private=True, slow=True))


@situation(Stage.PLAYING)
async def at_a_slow_table(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.Configure(slow=True), c.Deal())


@situation(Stage.LOBBY)
async def due_at_a_slow_table(scene):
    await at_a_slow_table(scene)
    await scene.do(scene.me, c.Leave())
    await scene.do(scene.ben, c.Leave(), c.SayPhrase(0))


@situation(Stage.LOBBY)
async def challenged(scene):
    await scene.do(scene.me, c.Enter("Ada"))
    await scene.do(scene.ben, c.Challenge("Ada"))
    await scene.wait(1)


@situation(Stage.LOBBY)
async def having_challenged(scene):
    await scene.do(scene.me, c.Enter("Ada"), c.Challenge("Ben"))


@situation(Stage.LOBBY)
async def with_a_crown(scene):
    await on_the_podium(scene)
    await scene.wait(10)
    await scene.do(scene.me, c.Leave())


@situation(Stage.LOBBY)
async def invited_from_the_lobby(scene):
    await in_the_lobby(scene)
    await _be_invited(scene)


@situation(Stage.WAITING)
async def invited_from_a_waiting_room(scene):
    await waiting_in_charge(scene)
    await _be_invited(scene)


@situation(Stage.PLAYING)
async def invited_from_a_slow_table(scene):
    await at_a_slow_table(scene)
    await _be_invited(scene)


@situation(Stage.RESULT, **_READ_AT_ONCE)
async def invited_after_a_game(scene):
    await after_a_game(scene)
    await _be_invited(scene)


@situation(Stage.LOBBY)
async def late_for_a_tournament(scene):
    await _begin_tournament(scene, scene.connect(), "Cy", rounds=2)
    await scene.do(scene.me, c.Enter("Ada"))
    await scene.do(scene.connect(), c.Enter("Di"), c.SayPhrase(0))


@situation(Stage.RESULT, **_READ_AT_ONCE)
async def between_rounds(scene):
    await _begin_tournament(scene, scene.me, "Ada", rounds=2)
    await scene.order(o.EndGames())
    await scene.wait(1)


@situation(Stage.PODIUM)
async def on_the_podium(scene):
    await _begin_tournament(scene, scene.me, "Ada", rounds=1)
    await _end_tournament(scene)
    await scene.do(scene.ben, c.SayPhrase(0))


@situation(Stage.PODIUM)
async def invited_from_the_podium(scene):
    await on_the_podium(scene)
    await _be_invited(scene)


@situation(Stage.PROJECTOR, Purpose.WATCH)
async def projecting_a_tournament(scene):
    await _begin_tournament(scene, scene.connect(), "Cy", rounds=1)
    await scene.order(o.CloseDoor(closed=True))


@situation(Stage.PROJECTOR, Purpose.WATCH)
async def projecting_the_podium(scene):
    await projecting_a_tournament(scene)
    await _end_tournament(scene)


@situation(Stage.WAITING, Purpose.WATCH)
async def watching_without_a_name(scene):
    await scene.do(scene.me, c.Watch("REEF"))
    await scene.do(scene.ben, c.Join("REEF"))


@situation(Stage.RESULT, Purpose.WATCH)
async def watching_a_result(scene):
    await watching_without_a_name(scene)
    await scene.do(scene.ben, c.AddBot(), c.Deal())
    await scene.order(o.EndGames())


@situation(Stage.WAITING, deck="fractions")
async def waiting_with_a_deck(scene):
    await waiting_in_charge(scene)


@situation(Stage.PLAYING, deck="times-tables")
async def asking_with_a_deck(scene):
    await about_to_ask(scene)


@situation(Stage.PLAYING, deck="sea-creatures")
async def answering_with_pictures(scene):
    await about_to_answer(scene)


@situation(Stage.PLAYING, deck="times-tables", practice=True)
async def about_to_practise(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.Deal())


@situation(Stage.RESULT, deck="times-tables", practice=True, **_READ_AT_ONCE)
async def after_practice(scene):
    await about_to_practise(scene)
    await _ask_wrongly(scene, scene.me)
    await scene.order(o.EndGames())


@situation(Stage.PLAYING, deck="times-tables", practice=True)
async def corrected_and_asked_again(scene):
    await about_to_practise(scene)
    await _ask_wrongly(scene, scene.me)
    await scene.do(scene.me, c.TakeCard(scene.me.snapshot.table.game, 1))
    table = scene.ben.update().snapshot.table
    await scene.do(scene.ben, c.ChooseCard(table.game, table.view.step, table.view.hand[0]))


@situation(Stage.PLAYING, deck="sea-creatures", practice=True)
async def asked_about_a_picture(scene):
    await corrected_and_asked_again(scene)


@situation(Stage.PLAYING, deck="times-tables", practice=True)
async def with_a_question_before_the_turn(scene):
    await _sit_down(scene, scene.ben, scene.me)
    await scene.do(scene.ben, c.Deal())
    await _ask_wrongly(scene, scene.ben)
    await scene.do(scene.ben, c.TakeCard(scene.ben.snapshot.table.game, 1))


@situation(Stage.PLAYING, deck="times-tables", practice=True, questions="type")
async def typing_an_answer(scene):
    await _sit_down(scene, scene.ben, scene.me)
    await scene.do(scene.ben, c.Deal())


@situation(Stage.PLAYING, deck="times-tables", practice=True, questions="type")
async def reading_a_correction(scene):
    await typing_an_answer(scene)
    question = scene.me.update().snapshot.table.practice.question
    await scene.do(scene.me, c.AnswerQuestion(question.id, "0"))


@situation(Stage.RESULT, deck="times-tables", practice=True, questions="type", **_READ_AT_ONCE)
async def typing_when_the_game_ends(scene):
    await typing_an_answer(scene)
    await scene.order(o.EndGames())


@situation(Stage.LOBBY, deck="times-tables", practice=True, **_READ_AT_ONCE)
async def with_words_to_practise(scene):
    await after_practice(scene)
    await scene.do(scene.me, c.Leave())


@situation(Stage.OUTSIDE, Purpose.WATCH)
async def asking_to_watch(scene):
    scene.host.projectors.clear()
    await scene.order(o.CloseDoor(True))


@situation(Stage.WAITING)
async def at_a_private_table(scene):
    await scene.do(scene.me, c.Enter("Ada"), c.Join("PIER"))
    await scene.do(scene.ben, c.Join("PIER"))
    await scene.do(scene.me, c.Configure(private=True))


@situation(Stage.PROJECTOR, Purpose.WATCH)
async def projecting_a_lesson(scene):
    await scene.do(scene.connect(), c.Enter("Cy"))
    await scene.order(o.StartLesson(RULES, 600, "fractions", table_size=2))


async def _play_a_lesson(scene, *more):
    """Four tables, at which every pupil gets some answers right and some wrong."""
    others = [scene.connect() for _number in range(11 - len(more))]
    for number, session in enumerate(others):
        await scene.do(session, c.Enter(f"Pupil {'ABCDEFGHIJK'[number]}"))
    await scene.order(o.StartLesson(RULES, 60, "times:6,7,8", table_size=3))
    for session in (*more, scene.ben, *others):
        await _answer_questions(scene, session, wrongly=3, rightly=2)


async def _answer_questions(scene, session, wrongly, rightly):
    for is_right in [True] * rightly + [False] * wrongly:
        if question := session.update().snapshot.table.practice.question:
            left, _times, right = question.card.split()
            wanted = str(int(left) * int(right))
            given = next(at for at, x in enumerate(question.options) if (x == wanted) == is_right)
            await scene.do(session, c.AnswerQuestion(question.id, given))


async def _end_lesson(scene):
    await scene.order(o.EndEvent())
    for _second in range(30):
        await scene.wait(1)


@situation(Stage.PROJECTOR, Purpose.WATCH, **_READ_AT_ONCE)
async def projecting_a_lesson_at_its_goal(scene):
    await _play_a_lesson(scene)
    await scene.wait(1)
    await _answer_questions(scene, _questioned(scene), wrongly=0, rightly=50)
    await scene.wait(1)


@situation(Stage.PROJECTOR, Purpose.WATCH, **_READ_AT_ONCE)
async def projecting_the_podium_of_tables(scene):
    await _play_a_lesson(scene)
    await _end_lesson(scene)


@situation(Stage.PODIUM, **_READ_AT_ONCE)
async def on_the_podium_of_tables(scene):
    await scene.do(scene.me, c.Enter("Ada"))
    await _play_a_lesson(scene, scene.me)
    await _end_lesson(scene)


def _questioned(scene):
    others = (x for x in scene.host.attendance.sessions if x is not scene.me)
    tables = ((x, x.update().snapshot.table) for x in others)
    return next(x for x, table in tables if table and table.practice.question)


async def _ask_wrongly(scene, session):
    """With the lowest card of the hand."""
    table = session.update().snapshot.table
    at, card = (table.game, table.view.step), table.view.hand[0]
    question = session.do(c.ChooseCard(*at, card))
    wrong = min(set(question.options) - {table.faces.fact(card).family})
    asking = c.AskWith(*at, 1 - table.me, question.id, question.options.index(wrong))
    await scene.do(session, asking)
    session.update()


async def _sit_down(scene, *sessions):
    """The first is in charge, and moves first."""
    await scene.do(scene.me, c.Enter("Ada"))
    for session in sessions:
        await scene.do(session, c.Join("REEF"))


async def _ask_by_hand(scene, asker, asked):
    asked.answers_by_hand = True
    await scene.do(asker, c.Deal())
    await scene.ask(asker, "Q")


async def _be_invited(scene):
    await scene.do(scene.connect(), c.Enter("Cy"), c.Invite("Ada"))


async def _begin_tournament(scene, rival, name, rounds):
    await scene.do(rival, c.Enter(name))
    await scene.order(o.StartTournament(RULES, rounds, round_seconds=600))
    await scene.wait(1)


async def _end_tournament(scene):
    await scene.first_move()
    await scene.order(o.EndGames())
    for seconds in (1, 15, 1):  # The round is closed, the break passes, and everyone is told.
        await scene.wait(seconds)


FOR_PROGRAMS = {
    c.EnterAsProgram,
    c.ResumeAsProgram,
    c.JoinAsProgram,
    c.EnterTournament,
    c.GetRecord,
    c.AskAtRandom,
}
