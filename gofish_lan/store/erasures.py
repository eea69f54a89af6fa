"""Wipe what was erased from every file of the data folder.

A deleted row lingers in SQLite's log, in the unused corners of its pages, and in the copies of
older formats. Each erasure leaves a note in the same transaction, which stays until all three are
wiped, so a host that is killed in between carries on at its next start.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from gofish_lan.store.connections import connect, only_value
from gofish_lan.store.durability import flush_folder, set_durable
from gofish_lan.store.migrations import upgrade
from gofish_lan.store.migrations.old_copies import delete_copy

_LOG_WAIT_MILLISECONDS = 100


def note(connection: sqlite3.Connection) -> None:
    connection.execute("INSERT INTO erasures DEFAULT VALUES")


def pending(connection: sqlite3.Connection) -> bool:
    return bool(only_value(connection, "SELECT count(*) FROM erasures"))


def wipe(path: Path) -> bool:
    """Wipe the files. Return False if a reader still holds the old pages, and so it has failed."""
    with closing(connect(path, "mode=rw")) as connection:
        set_durable(connection, True)
        (last,) = connection.execute("SELECT max(id) FROM erasures").fetchone()
        try:
            for version in range(1, upgrade.FORMAT):
                delete_copy(path, version)
            flush_folder(path.parent)
        finally:
            # Trouble with a copy must not keep the name in the database too.
            _wipe_pages(connection, last)
            emptied = _empty_log(connection)
        if emptied:
            connection.execute("DELETE FROM erasures WHERE id <= ?", (last,))
        return emptied


def _wipe_pages(connection: sqlite3.Connection, last: int | None) -> None:
    """Rewrite the database, since `secure_delete` misses what a row left when it changed pages."""
    query = "SELECT count(*) FROM erasures WHERE id <= ? AND NOT file_done"
    if only_value(connection, query, last):
        connection.execute("VACUUM")
        connection.execute("UPDATE erasures SET file_done = 1 WHERE id <= ?", (last,))


def _empty_log(connection: sqlite3.Connection) -> bool:
    # Truncating keeps the writer out while it waits for readers, so first see that none is behind.
    _, written, moved = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    if moved < written:
        return False
    connection.execute(f"PRAGMA busy_timeout = {_LOG_WAIT_MILLISECONDS}")
    busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
