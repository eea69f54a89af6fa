"""The console's orders, with lessons and tournaments among them."""

from functools import partial

from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from tests.day.day import SHORT_RULES
from tests.day.registry import NotNow, step
from tests.day.steps.playing import game_of, games_in_play, play_out
from tests.day.steps.tables import TIMES_TABLES


def _need(condition):
    if not condition:
        raise NotNow


async def _hold_tournament(day, programs):
    for actor in programs:
        await day.do(actor, c.EnterTournament())
    tournament = o.StartTournament(
        day.one_of(SHORT_RULES),
        rounds=day.one_of((1, 2)),
        round_seconds=60,
        break_seconds=3,
        turn_seconds=day.one_of((0, 10)),
        break_off=True,
    )
    await day.order(tournament)


@step(1)
async def a_lesson_begins(day):
    _need(not day.event)
    lesson = o.StartLesson(
        day.one_of(SHORT_RULES[1:3]),
        seconds=60,
        deck=TIMES_TABLES,
        table_size=day.one_of((2, 3, 4)),
        break_off=True,
    )
    await day.order(lesson, day.book.note_end_of_sitting_out)


@step(2)
async def the_teacher_shows_or_hides_the_ladder(day):
    await day.order(o.ShowLadder(day.chance(0.8)))


@step(0.7)
async def a_tournament_begins(day):
    _need(not day.event)
    await _hold_tournament(day, day.programs[: day.one_of((0, 1, 3))])


@step(0.5)
async def programs_hold_a_tournament(day):
    _need(not day.event and len(day.programs) > 1)
    for actor in day.people:
        await day.do(actor, c.SitOut(True), partial(day.book.note_sitting_out, actor.id, True))
    await _hold_tournament(day, day.programs)


@step(5)
async def a_round_is_played_out(day):
    _need(day.event)
    codes = [code for code in games_in_play(day) if day.room.tables[code].round]
    _need(codes)
    for code in dict.fromkeys(codes):
        if code in games_in_play(day):
            await play_out(day, code)
    await day.wait(4)


@step(4)
async def the_event_is_ended(day):
    _need(day.event)
    await day.order(o.EndEvent())
    await day.wait(day.one_of((1, 12)))


@step(1)
async def the_games_are_ended(day):
    _need(games_in_play(day))
    await day.order(o.EndGames())


@step(0.5)
async def the_room_is_paused(day):
    await day.order(o.Pause(True))


@step(40)
async def the_pause_ends(day):
    _need(day.room.console.snapshot.room.paused)
    await day.order(o.Pause(False))


@step(0.7)
async def the_room_is_cleared(day):
    was_there_an_event = day.room.host.events.latest is not None
    note = day.book.note_end_of_sitting_out if was_there_an_event else None
    await day.order(o.ClearRoom(break_off=True), note)


@step(1)
async def everybody_is_seated(day):
    await day.order(o.SeatEveryone(with_bots=day.chance(0.5)))


@step(1.5)
async def somebody_is_moved(day):
    actor = day.one_of(day.cast)
    code = day.one_of(["", *day.room.tables])
    note = None
    if day.event and day.event.is_lesson and not actor.is_program:
        note = partial(day.book.note_sitting_out, actor.id, not code)
    await day.order(o.MovePlayer(actor.id, code), note)


@step(1.5)
async def a_bot_is_given_a_seat(day):
    actor = day.one_of(x for x in day.people if game_of(day, x))
    await day.order(o.LetBotPlay(actor.id))


@step(0.3)
async def everybody_is_signed_out(day):
    await day.order(o.SignEveryoneOut())


@step(0.3)
async def a_season_begins(day):
    await day.order(o.StartSeason())
