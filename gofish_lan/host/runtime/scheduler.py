"""Keep work that can wait from crowding out the keys that people are pressing.

One event loop serves everybody, and asyncio runs whatever is ready in order. If thirty lobbies were
redrawn at once, a key would wait behind them all. So work that nobody is waiting on, such as a
bot's move or a broadcast, is queued here instead.

The queue runs in slices of about a millisecond. After each slice it rests until the loop has been
idle for as long as the slice took. Time in which the loop serves keys is not idle, so the queue
takes half of what is spare, and less the busier the host is. A rest ends after 20 milliseconds at
the latest, so that the queue moves even on a host with no time to spare.

A job is a plain function. A coroutine can wait for its place in the queue with `turn`, and do a
longer piece of work under `alone`, which has rests of its own.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from gofish_lan.common.crashes import log_crash
from gofish_lan.host.runtime.clock import Clock

_SLICE_SECONDS = 0.001
_LONGEST_REST_SECONDS = 0.02


class _Rest:
    """A rest is over once the event loop has been idle for `seconds`, or it has lasted too long."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        idle_so_far = clock.now() - clock.busy()
        self._idle_until = idle_so_far + seconds
        self._latest = self._clock.now() + _LONGEST_REST_SECONDS

    @property
    def seconds_left(self) -> float:
        now = self._clock.now()
        if now >= self._latest:
            return 0
        idle_so_far = now - self._clock.busy()
        left = min(self._idle_until - idle_so_far, self._latest - now)
        # A very short rest is not worth a timer.
        return left if left > _SLICE_SECONDS / 4 else 0


class Scheduler:
    """The scheduler runs jobs in order, a slice at a time, in half of the host's spare time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._loop = asyncio.get_running_loop()
        self._jobs: deque[Callable[[], object]] = deque()
        self._scheduled = False
        self._untimed = 0.0
        self._rest = self._long_rest = _Rest(self._clock, 0)
        self._long_work = asyncio.Lock()

    def queue(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self._schedule()

    async def turn(self) -> None:
        """Wait until the jobs queued so far are done."""
        passed = asyncio.Event()

        def let_through() -> None:
            passed.set()
            # What the caller does next cannot be timed here, so it counts as a whole slice.
            self._untimed = _SLICE_SECONDS

        self.queue(let_through)
        await passed.wait()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Let in one piece of longer work at a time, with a rest after each.

        It is for work that cannot be made one job.
        """
        async with self._long_work:
            while seconds := self._long_rest.seconds_left:
                await self._clock.sleep(seconds)
            started = self._clock.now()
            yield
            self._long_rest = _Rest(self._clock, self._clock.now() - started)

    def _schedule(self) -> None:
        if self._jobs and not self._scheduled:
            self._scheduled = True
            self._loop.call_soon(self._run)

    def _run(self) -> None:
        if seconds := self._rest.seconds_left:
            self._clock.call_later(seconds, self._run)
            return
        started = self._clock.now()
        spent = self._untimed = 0.0
        while self._jobs and spent < _SLICE_SECONDS:
            try:
                self._jobs.popleft()()
            except Exception as error:
                log_crash("a background job", error)
            spent = self._clock.now() - started + self._untimed
        self._rest = _Rest(self._clock, spent)
        self._scheduled = False
        self._schedule()
