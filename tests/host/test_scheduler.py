import asyncio

import pytest

from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.scheduler import Scheduler
from tests.support.direct import ManualClock


async def test_jobs_run_in_order_and_a_crash_stops_none():
    scheduler, done = Scheduler(Clock()), []
    scheduler.queue(lambda: done.append("first"))
    scheduler.queue(lambda: 1 / 0)
    scheduler.queue(lambda: done.append("last"))
    await scheduler.turn()
    assert done == ["first", "last"]


async def test_whoever_is_let_through_acts_before_the_next_job():
    scheduler, done = Scheduler(Clock()), []

    async def act():
        await scheduler.turn()
        done.append("acted")

    task = asyncio.create_task(act())
    await asyncio.sleep(0)
    scheduler.queue(lambda: done.append("job"))
    await asyncio.gather(task, scheduler.turn())
    assert done == ["acted", "job"]


async def test_a_host_that_is_never_idle_still_gets_through_its_jobs():
    scheduler, done = Scheduler(Clock()), []

    async def take_turns():
        for number in range(3):
            async with scheduler.alone():
                await scheduler.turn()
                done.append(number)

    task = asyncio.create_task(take_turns())
    while not task.done():
        await asyncio.sleep(0)
    assert done == [0, 1, 2]


async def test_it_rests_for_as_long_as_it_has_worked():
    clock, started = ManualClock(), []
    scheduler = Scheduler(clock)

    def job():
        started.append(clock.now())
        clock.work(0.004)

    for _ in range(3):
        scheduler.queue(job)
    await clock.advance(1)
    assert started == pytest.approx([0, 0.008, 0.016])


async def test_long_work_is_followed_by_a_rest():
    clock, started = ManualClock(), []
    scheduler = Scheduler(clock)

    async def work():
        async with scheduler.alone():
            started.append(clock.now())
            clock.work(0.01)

    await asyncio.gather(work(), work(), clock.advance(1))
    assert started == pytest.approx([0, 0.02])
