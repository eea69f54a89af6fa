"""Write to the database from one thread, so that a slow disk never holds up the event loop."""

import asyncio
import logging
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from gofish_lan.common.crashes import log_crash
from gofish_lan.store.documents import Change

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Writer:
    """Changes are stored in the order given.

    Everything saved in one turn of the event loop lands in one transaction, so a kill never
    leaves half of an action on disk. A write that fails is tried again until it works.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.trouble: str | None = None
        """Why nothing can be stored at the moment."""
        self.on_trouble: Callable[[], None] = lambda: None
        self.saves = 0
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._changes: list[Change] = []
        self._scrub = False
        self._callbacks: deque[tuple[int, Callable[[], None]]] = deque()
        self._waiters: list[tuple[int, asyncio.Future[None]]] = []
        self._stored = 0
        self._batches: SimpleQueue[tuple[int, list[Change], bool] | None] = SimpleQueue()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._write_batches, name="store", daemon=True)
        self._thread.start()

    def save(self, *changes: Change, then: Callable[[], None] | None = None) -> None:
        """Store the changes, and once they are on disk call `then`."""
        if not self._changes:
            self._loop.call_soon(self._submit)
        self._changes += changes
        self.saves += 1
        if then:
            self._callbacks.append((self.saves, then))

    def scrub(self) -> None:
        """After this turn's changes, wipe the old pages that linger in SQLite's log."""
        self._scrub = True

    async def stored(self) -> None:
        """Wait until all that was saved so far is on disk, or is known to be stuck."""
        if self._stored < self.saves and not self.trouble:
            waiter = self._loop.create_future()
            self._waiters.append((self.saves, waiter))
            await waiter

    async def close(self) -> None:
        while self._stored < self.saves and not self.trouble:
            await self.stored()
        self._closing.set()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)
        self._connection.close()

    def abandon(self) -> None:
        """Stop without storing what is still waiting."""
        self._batches.put(None)
        self._thread.join()
        self._connection.close()

    def _submit(self) -> None:
        self._batches.put((self.saves, self._changes, self._scrub))
        self._changes, self._scrub = [], False

    def _write_batches(self) -> None:
        while batch := self._batches.get():
            saves, changes, scrub = batch
            # Whatever has queued up meanwhile shares the transaction, so no backlog can build.
            while not self._batches.empty() and (batch := self._batches.get()):
                saves, changes, scrub = batch[0], changes + batch[1], scrub or batch[2]
            if batch is None:
                self._batches.put(None)
            while trouble := self._write(changes, scrub):
                self._loop.call_soon_threadsafe(self._report, self._stored, trouble)
                if self._closing.wait(RETRY_SECONDS):
                    return
            self._loop.call_soon_threadsafe(self._report, saves, None)

    def _write(self, changes: list[Change], scrub: bool) -> str | None:
        connection = self._connection
        try:
            connection.execute("BEGIN IMMEDIATE")
            for change in changes:
                change(connection)
            connection.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                connection.rollback()
            return str(error) if isinstance(error, sqlite3.Error) else "the database is damaged"
        if scrub:
            with suppress(sqlite3.Error):
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return None

    def _report(self, stored: int, trouble: str | None) -> None:
        self._stored = max(self._stored, stored)
        changed, self.trouble = trouble != self.trouble, trouble
        while self._callbacks and self._callbacks[0][0] <= self._stored:
            try:
                self._callbacks.popleft()[1]()
            except Exception as error:
                log_crash("a table", error)
        while self._waiters and (trouble or self._waiters[0][0] <= self._stored):
            waiter = self._waiters.pop(0)[1]
            if not waiter.done():
                waiter.set_result(None)
        if changed:
            if trouble:
                log.error("Cannot save: %s. Is the disk full? Games wait until it works.", trouble)
            else:
                log.info("Saving works again.")
            self.on_trouble()
