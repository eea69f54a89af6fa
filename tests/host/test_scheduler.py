import asyncio

from gofish_lan.host.runtime.scheduler import Turnstile


async def test_jobs_run_in_order_and_a_crash_stops_none():
    turnstile, done = Turnstile(), []
    turnstile.queue(lambda: done.append("first"))
    turnstile.queue(lambda: 1 / 0)
    turnstile.queue(lambda: done.append("last"))
    await turnstile.turn()
    assert done == ["first", "last"]


async def test_whoever_is_let_through_acts_before_the_next_job():
    turnstile, done = Turnstile(), []

    async def act():
        await turnstile.turn()
        done.append("acted")

    task = asyncio.create_task(act())
    await asyncio.sleep(0)
    turnstile.queue(lambda: done.append("job"))
    await asyncio.gather(task, turnstile.turn())
    assert done == ["acted", "job"]


async def test_a_host_that_is_never_idle_still_gets_through_its_jobs():
    turnstile, done = Turnstile(), []

    async def take_turns():
        for number in range(3):
            async with turnstile.alone():
                await turnstile.turn()
                done.append(number)

    task = asyncio.create_task(take_turns())
    while not task.done():
        await asyncio.sleep(0)
    assert done == [0, 1, 2]
