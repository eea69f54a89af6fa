"""Tell many screens that something has changed, without flooding them."""

from collections.abc import Callable
from typing import Any, TypeVar

from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.scheduler import Scheduler

S = TypeVar("S")
T = TypeVar("T")


class Broadcast:
    """A broadcast calls its readers at most once in `seconds`, however often it is posted."""

    def __init__(self, clock: Clock, scheduler: Scheduler, seconds: float) -> None:
        self.readers: set[Callable[[], None]] = set()
        self.edition = 0
        """The edition rises with every post, so a reader can tell whether it is behind."""
        self._clock = clock
        self._scheduler = scheduler
        self._seconds = seconds
        self._due = False
        self._delivered_at = clock.now() - seconds
        self._shared: dict[object, Any] = {}

    def post(self) -> None:
        """Note that something has changed, and have the readers called when their time comes."""
        self.edition += 1
        self._shared.clear()
        if self.readers and not self._due:
            self._due = True
            wait = self._delivered_at + self._seconds - self._clock.now()
            self._clock.call_later(max(0, wait), self._deliver)

    def shared(self, build: Callable[[S], T], source: S) -> T:
        """Return `build(source)`, which is built only once for all readers of an edition."""
        if build not in self._shared:
            self._shared[build] = build(source)
        built: T = self._shared[build]
        return built

    def _deliver(self) -> None:
        edition = self.edition
        for reader in self.readers:
            self._scheduler.queue(reader)
        self._scheduler.queue(lambda: self._delivered(edition))

    def _delivered(self, edition: int) -> None:
        """Finish a delivery, and begin another if there was a post while it went on."""
        self._delivered_at = self._clock.now()
        self._due = False
        if edition != self.edition:
            self.post()
