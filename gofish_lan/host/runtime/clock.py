"""The host's only source of time, so that a test can hand it another."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds that never run backwards."""
        return time.perf_counter()

    def busy(self) -> float:
        """Seconds that the event loop has spent working."""
        return time.thread_time()

    def wall(self) -> float:
        """Seconds since 1970, for what is stored."""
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
