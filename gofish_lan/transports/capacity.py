"""One count of the host's connections, whichever way they came in."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from gofish_lan.common.messages import ngettext
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal

DOORSTEP = 8
"""Connections taken beyond the limit, so that they can be told that the host is full."""

_SECONDS_TO_LOG_IN = 2
_POLL_SECONDS = 0.02
_SECONDS_BETWEEN_WARNINGS = 600
_FEWEST_SPARE_FILES = DOORSTEP + 24

log = logging.getLogger(__name__)


def files_for(connections: int) -> int:
    """How many open files to ask the system for: ample beside what `Capacity` keeps spare."""
    return connections + max(256, connections // 8)


class Client(Protocol):
    def abort(self) -> None:
        """Close the connection at once."""


class Capacity:
    """A client has `arrived`, is admitted once it has logged in, and in the end has `left`.

    A visit is a stay in one front end. An SSH connection may make several at once.
    """

    def __init__(self, connections: int, open_files: int | None = None) -> None:
        self.most = connections
        self.on_departure: Callable[[], None] = lambda: None
        self._bound_by = "the limit `connections`"
        if open_files is not None:
            room = max(1, open_files - max(_FEWEST_SPARE_FILES, open_files // 16))
            if room < connections:
                self.most, self._bound_by = room, f"the system's limit of {open_files} open files"
        self._arrived_at: dict[Client, float] = {}
        self._admitted: set[Client] = set()
        self._visits: set[asyncio.Task[None]] = set()
        self._warnings = Allowance(1, 1 / _SECONDS_BETWEEN_WARNINGS)

    @property
    def clients(self) -> list[Client]:
        return [*self._admitted, *self._arrived_at]

    async def make_room(self) -> None:
        """Wait until one more may arrive. Those that never log in must not keep others out."""
        while len(self._admitted) + len(self._arrived_at) >= self.most + DOORSTEP:
            oldest, since = next(iter(self._arrived_at.items()))
            if time.monotonic() - since < _SECONDS_TO_LOG_IN:
                await asyncio.sleep(_POLL_SECONDS)
            else:
                del self._arrived_at[oldest]
                oldest.abort()

    def arrived(self, client: Client) -> None:
        self._arrived_at[client] = time.monotonic()

    def check(self, client: Client) -> None:
        """Refuse if there is no room for this client, or for another visit."""
        has_place = client in self._admitted or len(self._admitted) < self.most
        if has_place and len(self._visits) < self.most:
            return
        if self._warnings.spend():
            log.warning("The host is full at %d connections, by %s.", self.most, self._bound_by)
        raise Refusal(
            ngettext(
                "This host is full: it takes {count} connection. Try again later.",
                "This host is full: it takes {count} connections. Try again later.",
                self.most,
            )
        )

    def admit(self, client: Client) -> None:
        """Give a place to a client that has logged in, or refuse."""
        self.check(client)
        # A client may have left while its password was being checked.
        if self._arrived_at.pop(client, None) is not None:
            self._admitted.add(client)

    def left(self, client: Client) -> None:
        self._arrived_at.pop(client, None)
        self._admitted.discard(client)
        self.on_departure()

    def start_visit(self, visit: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(visit)
        self._visits.add(task)
        task.add_done_callback(self._end_visit)

    async def wait_for_visits(self, seconds: float) -> None:
        if self._visits:
            await asyncio.wait(self._visits, timeout=seconds)

    def _end_visit(self, task: asyncio.Task[None]) -> None:
        self._visits.discard(task)
        self.on_departure()
