"""Keep work that can wait from crowding out the keys that people are pressing."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from gofish_lan.common.crashes import log_crash
from gofish_lan.host.runtime.clock import Clock

_SLICE_SECONDS = 0.001
_LONGEST_REST_SECONDS = 0.02


class _Rest:
    """Over once the event loop has been idle for this long, so it is longer on a busy host."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._idle_until = self._clock.now() - self._clock.busy() + seconds
        self._latest = self._clock.now() + _LONGEST_REST_SECONDS

    @property
    def seconds_left(self) -> float:
        now = self._clock.now()
        if now >= self._latest:
            return 0
        left = min(self._idle_until - (now - self._clock.busy()), self._latest - now)
        return left if left > _SLICE_SECONDS / 4 else 0


class Scheduler:
    """Runs jobs in order, a millisecond's worth at a time, in half of the host's spare time."""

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
        """For longer work that cannot be one job: one at a time, with a rest after it."""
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
