"""The scrubber wipes erased names from the files in the background, and tries until it works.

An attempt first waits for the writer to store the erasure. It then runs `erasures.wipe` on a thread
and a connection of its own. That rewrites the whole database, and the writer has to wait meanwhile.
Each attempt waits for the one before, so no two overlap.

An attempt fails if the writer is stuck, if the disk fails, or if a reader still holds the old
pages. Another then follows a second later. The note of the erasure stays in the database until one
has worked, so a host that stops too soon takes it up again at its next start.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path

from gofish_lan.store import erasures

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Scrubber:
    def __init__(self, path: Path, all_stored: Callable[[], Awaitable[bool]]) -> None:
        """`all_stored` waits for the writer, and is false if that is stuck."""
        self._path = path
        self._all_stored = all_stored
        self._attempt: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._warned = False

    def start(self) -> None:
        self._attempt = asyncio.create_task(self._try(self._attempt))

    async def tried(self) -> None:
        """Wait until the latest attempt is over, whether it has worked or not."""
        if self._attempt:
            await asyncio.shield(self._attempt)

    async def close(self) -> None:
        """Try once more if need be. What is still left is wiped at the next start."""
        await self.tried()
        if self._retry:
            self.start()
            await self.tried()
        self.abandon()

    def abandon(self) -> None:
        if self._attempt:
            self._attempt.cancel()
        self._cancel_retry()

    async def _try(self, previous: asyncio.Task[None] | None) -> None:
        if previous:
            await previous
        self._cancel_retry()
        if not (await self._all_stored() and await self._wipe()):
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.start)

    async def _wipe(self) -> bool:
        try:
            wiped = await asyncio.to_thread(erasures.wipe, self._path)
        except (sqlite3.Error, OSError) as error:
            if not self._warned:
                log.warning(
                    "An erased name is still in %s or a copy of it: %s. The host keeps trying.",
                    self._path,
                    error,
                )
            self._warned = True
            return False
        self._warned = False
        return wiped

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None
