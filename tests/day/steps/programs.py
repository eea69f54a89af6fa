"""What programs do beside making moves."""

from gofish_lan.host.api import commands as c
from tests.day.day import SHORT_RULES
from tests.day.registry import step
from tests.day.steps.tables import open_codes


def _free_programs(day):
    return [actor for actor in day.programs if actor.may(c.JoinAsProgram)]


@step(2)
async def programs_meet(day):
    free = _free_programs(day)
    day.one_of(free[1:])
    for actor in free[:2]:
        await day.do(actor, c.JoinAsProgram("LAB", SHORT_RULES[0], 2))


@step(1)
async def a_program_plays_a_bot(day):
    joining = c.JoinAsProgram(None, SHORT_RULES[0], 2, against=("minnow",))
    await day.do(day.one_of(_free_programs(day)), joining)


@step(1)
async def a_program_joins_a_table(day):
    joining = c.JoinAsProgram(day.one_of(open_codes(day)), SHORT_RULES[0], 2)
    await day.do(day.one_of(_free_programs(day)), joining)


@step(3)
async def programs_ask_for_another_game(day):
    day.one_of(actor for actor in day.programs if actor.may(c.PlayAgain))
    for actor in day.programs:
        if actor.may(c.PlayAgain):
            await day.do(actor, c.PlayAgain())
