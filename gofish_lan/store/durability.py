"""Make a change outlast a power cut.

Any commit outlasts a crash of the host. Only one that waits for the disk outlasts a crash of the
computer, and that wait is too long to make at every move.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from gofish_lan.store.connections import pragma


def set_durable(connection: sqlite3.Connection, durable: bool) -> None:
    """Say whether commits wait for the disk. SQLite refuses this inside a transaction."""
    connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")


def touch(connection: sqlite3.Connection) -> None:
    """Write a page as it is, since a commit that writes nothing does not wait for the disk."""
    connection.execute(f"PRAGMA user_version = {pragma(connection, 'user_version')}")


def flush_folder(folder: Path) -> None:
    """Flush a folder's list of files, or a power cut could bring back one that was deleted."""
    # Windows and some network drives cannot flush a folder, and SQLite also goes on without.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
