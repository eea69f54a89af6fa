"""When a database is upgraded, a copy of it is kept as it was."""

import sqlite3
from pathlib import Path

from gofish_lan.store.connections import beside, flush, pragma


def copy_path(database: Path, version: int) -> Path:
    return beside(database, f".format-{version}")


def keep_copy(connection: sqlite3.Connection, database: Path) -> None:
    """Make the copy. One that is there already is replaced, since the old release may have run."""
    copy = copy_path(database, pragma(connection, "user_version"))
    partial = beside(copy, ".partial")
    for leftover in (partial, beside(partial, "-journal"), beside(copy, "-journal")):
        leftover.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        connection.execute("VACUUM INTO ?", (str(partial.resolve()),))
        flush(partial)
        partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)


def delete_copy(database: Path, version: int) -> None:
    copy = copy_path(database, version)
    for file in (copy, beside(copy, "-journal")):
        file.unlink(missing_ok=True)
