"""The writer stores the host's changes from one thread, so that no disk holds up the event loop.

Each call of `save` gets a number. The saves of one turn of the loop are gathered into a batch,
which goes on a queue when that turn ends. The thread takes all the batches that are waiting, and
writes them in one transaction, with a savepoint round each change. It then tells the loop the
number of the last save, and the loop calls back whoever was waiting for that one or an earlier one.

A failure is of one of two kinds. A full disk or a locked file may pass, so the thread tries the
same transaction again every second. Meanwhile `trouble` says why, and the games wait. Any other
failure would happen every time, so that one change is rolled back and logged, and the callback of
its save is never called.

The thread uses only the connection, the queue and the signal to close. All else belongs to the
loop, so nothing needs a lock.
"""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from gofish_lan.common.crashes import log_crash
from gofish_lan.store import durability, erasures
from gofish_lan.store.changes import Change
from gofish_lan.store.connections import is_disk_error, is_locked
from gofish_lan.store.scrubber import Scrubber

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class _Save(NamedTuple):
    number: int
    changes: tuple[Change, ...]
    durable: bool


_Failures = list[tuple[int, Exception]]
"""Each failure is the number of a save, and the error that one of its changes raised."""


class Writer:
    """A writer stores changes in the order in which they are saved.

    Everything saved in one turn of the event loop lands in one transaction, so a kill never leaves
    half of an action on disk. While the disk fails, or another program has locked the file, the
    transaction is tried again. A change that fails for any other reason would fail for ever, so it
    alone is logged and skipped.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.trouble: str | None = None
        """This says why nothing can be stored at the moment, and is None while all is well."""
        self.on_trouble: Callable[[], None] = lambda: None
        self.saves = 0
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._this_turn: list[_Save] = []
        self._callbacks: dict[int, Callable[[], None]] = {}
        """Each callback is kept under the number of its save."""
        self._waiters: dict[asyncio.Future[None], int] = {}
        self._stored = 0
        self._batches: SimpleQueue[list[_Save] | None] = SimpleQueue()
        self._closing = threading.Event()
        _, _, file = connection.execute("PRAGMA database_list").fetchall()[0]
        self._scrubber = Scrubber(Path(file), self._all_stored)
        if erasures.pending(connection):
            self.scrub()
        self._thread = threading.Thread(target=self._write_batches, name="store", daemon=True)
        self._thread.start()

    def save(
        self, *changes: Change, then: Callable[[], None] | None = None, durable: bool = False
    ) -> None:
        """Store the changes, and once all of them are stored call `then`.

        A durable save waits for the disk, so that no power cut undoes it or any save before it.
        """
        if not self._this_turn:
            self._loop.call_soon(self._submit)
        self.saves += 1
        self._this_turn.append(_Save(self.saves, changes, durable))
        if then:
            self._callbacks[self.saves] = then

    def scrub(self) -> None:
        """After this turn's changes, wipe what they erased from every file of the data folder."""
        self._scrubber.start()

    async def stored(self) -> None:
        """Wait until all that was saved and scrubbed so far is done, or is known to be stuck."""
        await self._all_stored()
        await self._scrubber.tried()

    async def close(self) -> None:
        """Store what is waiting, unless the writer is stuck, and then stop."""
        await self._scrubber.close()
        while self._stored < self.saves and not self.trouble:
            await self._all_stored()
        self._closing.set()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)
        self._connection.close()

    def abandon(self) -> None:
        """Stop without storing what is still waiting."""
        self._scrubber.abandon()
        self._closing.set()
        self._batches.put(None)
        self._thread.join()
        self._connection.close()

    async def _all_stored(self) -> bool:
        """Wait for every save so far, and return False if the writer is stuck."""
        if self._stored < self.saves and not self.trouble:
            waiter = self._loop.create_future()
            self._waiters[waiter] = self.saves
            await waiter
        return not self.trouble

    def _submit(self) -> None:
        self._batches.put(self._this_turn)
        self._this_turn = []

    def _write_batches(self) -> None:
        """Write batches until the writer is closed. This is all that the thread does."""
        while saves := self._batches.get():
            # Whatever has queued up meanwhile shares the transaction, so no backlog can build.
            while not self._batches.empty():
                if (more := self._batches.get()) is None:
                    self._batches.put(None)
                    break
                saves += more
            while isinstance(outcome := self._write(saves), Exception):
                self._loop.call_soon_threadsafe(self._report_trouble, outcome)
                if self._closing.wait(RETRY_SECONDS):
                    return
            self._loop.call_soon_threadsafe(self._report_stored, saves[-1].number, outcome)

    def _write(self, saves: list[_Save]) -> _Failures | Exception:
        """Return the changes that were skipped, or the error for which all must be tried again."""
        durable = any(save.durable for save in saves)
        try:
            durability.set_durable(self._connection, durable)
            self._connection.execute("BEGIN IMMEDIATE")
            if durable:
                durability.touch(self._connection)
            failures = [
                (save.number, error)
                for save in saves
                for change in save.changes
                if (error := self._apply(change))
            ]
            self._connection.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            return error if _may_pass(error) else [(save.number, error) for save in saves]
        return failures

    def _apply(self, change: Change) -> Exception | None:
        """Make one change, or undo it and return its error if trying again could not help."""
        failure = None
        self._connection.execute("SAVEPOINT change")
        try:
            change(self._connection)
        except Exception as error:
            if _may_pass(error):
                raise
            self._connection.execute("ROLLBACK TO change")
            failure = error
        self._connection.execute("RELEASE change")
        return failure

    def _report_stored(self, stored: int, failures: _Failures) -> None:
        self._stored = stored
        recovered = self.trouble is not None
        self.trouble = None
        for _, failure in failures:
            log_crash("a change to the database", failure)
        failed = {number for number, _ in failures}
        for number in [number for number in self._callbacks if number <= stored]:
            then = self._callbacks.pop(number)
            try:
                if number not in failed:
                    then()
            except Exception as error:
                log_crash("a table", error)
        self._wake_waiters()
        if recovered:
            log.info("Saving works again.")
            self.on_trouble()

    def _report_trouble(self, error: Exception) -> None:
        changed = self.trouble != str(error)
        self.trouble = str(error)
        self._wake_waiters()
        if changed:
            question = "Has another program opened it?" if is_locked(error) else "Is the disk full?"
            log.error("Cannot save: %s. %s Games wait until it works.", error, question)
            self.on_trouble()

    def _wake_waiters(self) -> None:
        for waiter, awaited in list(self._waiters.items()):
            if self.trouble or awaited <= self._stored:
                del self._waiters[waiter]
                if not waiter.done():
                    waiter.set_result(None)


def _may_pass(error: Exception) -> bool:
    return is_disk_error(error) or is_locked(error)
