"""Tell many screens that something has changed, without flooding them."""

import asyncio
from collections.abc import Callable

from gofish_lan.host.runtime.scheduler import Turnstile


class Bulletin:
    """However often it is posted, readers hear of it at most once in `seconds`."""

    def __init__(self, turnstile: Turnstile, seconds: float) -> None:
        self.readers: set[Callable[[], None]] = set()
        self.edition = 0
        """Rises with every post, for those who cache what they read."""
        self._turnstile = turnstile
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
            self._turnstile.queue(reader)
        self._turnstile.queue(lambda: self._delivered(edition))

    def _delivered(self, edition: int) -> None:
        self._delivered_at = self._loop.time()
        self._due = False
        if edition != self.edition:
            self.post()
