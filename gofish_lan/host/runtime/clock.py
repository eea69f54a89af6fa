"""A clock is the host's only source of time, so that a test can hand it another."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

_BEAT_SECONDS = 1
_LONGEST_GAP_SECONDS = 3


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """A clock gives the system's own time, and sets timers on the running event loop."""

    def now(self) -> float:
        """Return the time in seconds, on a clock that never runs backwards."""
        return time.perf_counter()

    def busy(self) -> float:
        """Return the seconds that the event loop has spent working."""
        return time.thread_time()

    def wall(self) -> float:
        """Return the seconds since 1970, which is the time that is stored."""
        return time.time()

    def call_later(self, seconds: float, action: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, action)

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        timer = self.call_later(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()


class WakingClock(Clock):
    """A waking clock stands still while the machine sleeps, as Windows' own clock does not.

    It is read at least once a second, so a longer gap in which no work was done is sleep. A host
    that is stopped or starved looks the same, and nobody could have played then either.
    """

    def __init__(self, system: Clock) -> None:
        self.asleep = 0.0
        """This many seconds of sleep have been left out so far."""
        self._system = system
        self._read_at = system.now()
        self._beat()

    def now(self) -> float:
        # Any reader may be the first after waking, so each one checks.
        last = self._read_at
        self._read_at = self._system.now()
        if (gap := self._read_at - last) > _LONGEST_GAP_SECONDS:
            worked = self.busy() - self._busy_at_beat
            self.asleep += max(0, gap - worked - _BEAT_SECONDS)
        return self._read_at - self.asleep

    def busy(self) -> float:
        return self._system.busy()

    def wall(self) -> float:
        return self._system.wall()

    def call_later(self, seconds: float, action: Callable[[], object]) -> Timer:
        return _WakingTimer(self, self._system, seconds, action)

    def _beat(self) -> None:
        self.now()
        self._busy_at_beat: float = self.busy()
        self._system.call_later(_BEAT_SECONDS, self._beat)


class _WakingTimer:
    """A waking timer winds itself up again if the machine slept while it was running."""

    def __init__(
        self, clock: WakingClock, system: Clock, seconds: float, action: Callable[[], object]
    ) -> None:
        self._clock = clock
        self._system = system
        self._action = action
        self._due = clock.now() + seconds
        self._wind(seconds)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _wind(self, seconds: float) -> None:
        self._asleep = self._clock.asleep
        self._timer: Timer | None = self._system.call_later(seconds, self._ring)

    def _ring(self) -> None:
        left = self._due - self._clock.now()
        if left > 0 and self._clock.asleep != self._asleep:
            self._wind(left)
        else:
            self._timer = None  # It refers back to this, and play should leave no cycles behind.
            self._action()
