"""Lost links, sign-outs, restarts and a full disk."""

import asyncio
from contextlib import suppress

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from tests.day.registry import NotNow, step
from tests.day.steps.playing import act, any_move, games_in_play, play_out


def _absent(day):
    return [actor for actor in day.cast if not actor.is_here]


@step(3)
async def a_link_drops(day):
    actor = day.one_of(day.here)
    day.tell(f"  {actor} is cut off.")
    await actor.client.drop()


@step(1.5)
async def somebody_signs_out(day):
    await day.do(day.somebody_who_may(c.SignOut), c.SignOut())


@step(1.5)
async def somebody_quits(day):
    await day.do(day.one_of(day.here), c.Quit())


@step(5)
async def somebody_comes_back(day):
    await day.come_in(day.one_of(_absent(day)))


@step(8)
async def many_come_back(day):
    if len(_absent(day)) < 4:
        raise NotNow
    for actor in _absent(day)[1:]:
        await day.come_in(actor)


@step(1.5, on_a_full_disk=6)
async def the_host_is_restarted(day):
    were_here = day.here
    await day.room.stop()
    await day.start_again(were_here)


@step(1, on_a_full_disk=6)
async def the_host_is_killed(day):
    day.room.kill()
    await day.start_again(day.here)


@step(1)
async def the_host_is_killed_during_a_move(day):
    actor = day.one_of(x for x in day.here if x.may(c.AskFor) or x.may(c.TakeCard))
    day.begin(actor, *any_move(day, actor))
    for _turn in range(day.random.randrange(8)):
        await asyncio.sleep(0)
    await the_host_is_killed(day)


@step(1, on_a_full_disk=0)
async def the_disk_fills(day):
    day.room.fill_disk()


@step(1, on_a_full_disk=0)
async def the_disk_fills_during_a_game(day):
    code = day.one_of(games_in_play(day))
    day.room.fills_when = lambda: day.chance(0.2)
    await play_out(day, code)


@step(2, on_a_full_disk=0)
async def the_disk_fills_before_a_result(day):
    code = day.one_of(games_in_play(day))
    day.room.fills_when = day.room.awaits_a_result
    await play_out(day, code)


@step(2, on_a_full_disk=0)
async def the_disk_fills_at_an_answer(day):
    actor = day.one_of(x for x in day.people if x.may(c.AnswerQuestion) or x.may(c.ChooseCard))
    day.room.fill_disk()
    # The player is told that the answer is not saved, in place of its mark.
    with suppress(Refusal):
        await act(day, actor)


@step(0, on_a_full_disk=15)
async def the_host_is_killed_before_a_result(day):
    if not day.room.awaits_a_result():
        raise NotNow
    await the_host_is_killed(day)


@step(0, on_a_full_disk=15)
async def the_disk_is_freed(day):
    await day.room.free_disk()
