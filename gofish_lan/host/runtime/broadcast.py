"""Tell many screens that something has changed, without flooding them."""

import asyncio
from collections.abc import Callable

from gofish_lan.host.runtime.scheduler import Scheduler


class Broadcast:
    """However often it is posted, readers hear of it at most once in `seconds`."""

    def __init__(self, scheduler: Scheduler, seconds: float) -> None:
        self.readers: set[Callable[[], None]] = set()
        self.edition = 0
        """Rises with every post, for those who cache what they read."""
        self._scheduler = scheduler
        self._seconds = seconds
        self._due = False
        self._delivered_at = -seconds
        self._loop = asyncio.get_running_loop()

    def post(self) -> None:
        self.edition += 1
        if self.readers and not self._due:
            self._due = True
            self._loop.call_at(self._delivered_at + self._seconds, self._deliver)

    def _deliver(self) -> None:
        edition = self.edition
        for reader in self.readers:
            self._scheduler.queue(reader)
        self._scheduler.queue(lambda: self._delivered(edition))

    def _delivered(self, edition: int) -> None:
        self._delivered_at = self._loop.time()
        self._due = False
        if edition != self.edition:
            self.post()
