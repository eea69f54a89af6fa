"""Keep work that can wait from crowding out the keys that people are pressing."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from gofish_lan.common.crashes import log_crash

_SLICE_SECONDS = 0.001
_LONGEST_REST_SECONDS = 0.01


class Turnstile:
    """Runs jobs in order, a millisecond's worth at a time, and rests as long in between."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: deque[Callable[[], object]] = deque()
        self._scheduled = False
        self._rests_until = 0.0
        self._long_work = asyncio.Lock()
        self._long_rest_until = 0.0

    def queue(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self._schedule()

    async def turn(self) -> None:
        """Wait until the jobs queued so far are done."""
        passed = asyncio.Event()
        self.queue(passed.set)
        await passed.wait()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """For longer work that cannot be one job: one at a time, with as long a rest after it."""
        async with self._long_work:
            await asyncio.sleep(self._long_rest_until - time.perf_counter())
            started = time.perf_counter()
            yield
            now = time.perf_counter()
            self._long_rest_until = now + min(now - started, _LONGEST_REST_SECONDS)

    def _schedule(self) -> None:
        if self._jobs and not self._scheduled:
            self._scheduled = True
            rest = self._rests_until - time.perf_counter()
            if rest > _SLICE_SECONDS / 2:
                self._loop.call_later(rest, self._run)
            else:
                self._loop.call_soon(self._run)

    def _run(self) -> None:
        started = now = time.perf_counter()
        while self._jobs and now - started < _SLICE_SECONDS:
            try:
                self._jobs.popleft()()
            except Exception as error:
                log_crash("a background job", error)
            now = time.perf_counter()
        self._rests_until = now + (now - started)
        self._scheduled = False
        self._schedule()
