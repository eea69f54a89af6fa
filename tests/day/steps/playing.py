"""Moves, answers, giving up, and time going by."""

from functools import partial

from gofish_lan.host.api import commands as c
from tests.day.registry import NotNow, step

_MOST_ROUNDS_OF_MOVES = 150
_SECONDS_FOR_BOTS = 300
_WEEK = 7 * 24 * 3600


def can_act(actor):
    return any(map(actor.may, (c.AskFor, c.ChooseCard, c.TakeCard, c.Reply, c.AnswerQuestion)))


async def act(day, actor):
    """Do the one thing that the game is waiting for."""
    table = actor.table
    if actor.may(c.AnswerQuestion):
        question = table.practice.question
        await answer(day, actor, c.AnswerQuestion(question.id, _any_option(day, question)))
    elif actor.may(c.Reply):
        await day.do(actor, c.Reply(table.game, table.view.step))
    elif actor.may(c.ChooseCard):
        await _ask_in_practice(day, actor)
    else:
        await day.do(actor, *any_move(day, actor))


def any_move(day, actor):
    """The command, and the note of it."""
    view = actor.table.view
    at = actor.table.game, view.step
    note = partial(day.book.note_move, *at)
    if view.fishing:
        return c.TakeCard(*at), note
    ask = day.one_of(view.legal_asks())
    return c.AskFor(*at, ask.target, ask.rank), note


async def answer(day, actor, command, note=None):
    mark = await day.do(actor, command, note)
    day.marks.append(mark)


async def play_out(day, code, idlers=()):
    """Play until the game at this table is over, or nothing more can be done there."""
    game = day.room.tables[code].game
    for _round in range(_MOST_ROUNDS_OF_MOVES):
        if game.is_over or day.room.host.runtime.halt:
            return
        players = [x for x in day.here if x.table and x.table.code == code and x not in idlers]
        if actor := next(filter(can_act, players), None):
            await act(day, actor)
        else:
            await day.room.advance(1)


def games_in_play(day):
    """The codes of the tables at which somebody who is here has cards."""
    if day.room.host.runtime.halt:
        return []
    return [actor.table.code for actor in day.here if game_of(day, actor)]


def game_of(day, actor):
    return day.book.game_of(actor.id, actor.table.code) if actor.has_seat else None


@step(8)
async def some_moves_are_made(day):
    day.one_of(filter(can_act, day.here))
    for _move in range(day.random.randint(1, 8)):
        if ready := list(filter(can_act, day.here)):
            await act(day, day.one_of(ready))


@step(16)
async def a_game_is_played_out(day):
    await play_out(day, day.one_of(games_in_play(day)))


@step(3)
async def somebody_gives_up(day):
    code = await give_up(day, day.here)
    if day.chance(0.7) and code in games_in_play(day):
        await play_out(day, code)


@step(1)
async def somebody_gives_up_and_thinks_again(day):
    await give_up(day, day.people)
    await day.wait(2)
    await somebody_takes_their_seat_back(day)


@step(4)
async def somebody_takes_their_seat_back(day):
    deals = [deal for deal in day.book.deals.values() if not deal.is_over]
    gone = [(x, deal.code) for deal in deals for x in day.people if x.id in deal.gave_up]
    actor, code = day.one_of((x, code) for x, code in gone if code in day.room.tables)
    await day.do(actor, c.Join(code))
    if day.chance(0.7) and code in games_in_play(day):
        await play_out(day, code)


@step(2)
async def an_idler_is_replaced(day):
    idler = day.one_of(x for x in day.people if x.may(c.AskFor) and not x.table.round)
    await day.wait(day.room.settings.limits.idle_seconds)
    actor = day.somebody_who_may(c.ReplaceIdler)
    await day.do(actor, c.ReplaceIdler())
    if day.chance(0.5):
        await play_out(day, actor.table.code, idlers=[idler])


@step(5)
async def a_little_time_passes(day):
    await day.wait(day.one_of((1, 3, 8, 25, 50)))


@step(0.5)
async def a_long_time_passes(day):
    # An event's clock ticks several times a second, which would make this slow.
    if day.event:
        raise NotNow
    await day.wait(day.one_of((700, 8000)))


@step(1)
async def a_slow_table_waits_a_week(day):
    if day.event or day.room.host.runtime.halt or day.room.fills_when:
        raise NotNow
    day.one_of(_slow_games(day))
    await day.wait(_SECONDS_FOR_BOTS)
    due = [game for game in _slow_games(day) if game.mover and game.mover.kind == "person"]
    day.book.expect_giving_up({game.id: game.mover.id for game in due})
    await day.wait(_WEEK)
    day.book.expect_giving_up({})


async def give_up(day, actors):
    """Returns the code of the table that one of them has left."""
    actor = day.one_of(x for x in actors if game_of(day, x) and x.may(c.Leave))
    table = actor.table
    command = c.Resign() if table.settings.slow else c.Leave()
    await day.do(actor, command, partial(day.book.note_giving_up, game_of(day, actor), actor.id))
    return table.code


def _slow_games(day):
    return [x.game for x in day.room.tables.values() if x.settings.slow and x.playing]


async def _ask_in_practice(day, actor):
    view = actor.table.view
    at = actor.table.game, view.step
    question = await day.do(actor, c.ChooseCard(*at, day.one_of(view.hand)))
    asking = c.AskWith(*at, day.one_of(view.targets()), question.id, _any_option(day, question))
    await answer(day, actor, asking, partial(day.book.note_move, *at))


def _any_option(day, question):
    return day.random.randrange(len(question.options))
