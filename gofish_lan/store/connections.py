"""Connect to a database file, on any kind of drive, and tell its errors apart."""

import os
import sqlite3
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from gofish_lan.common.refusal import Refusal

APPLICATION_ID = 0x46495348  # "FISH"

DAMAGE = (Refusal, LookupError, TypeError, ValueError)
"""Reading a damaged value can raise any of these.

The messages may hold cards, so none is ever shown.
"""

_DISK_ERRORS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_NOLFS,
)


def connect(path: Path, options: str) -> sqlite3.Connection:
    """Connect with the options of an SQLite URI. Transactions must be begun by hand."""
    return _connect(f"{uri(path.resolve())}?{options}")


def in_memory() -> sqlite3.Connection:
    return _connect(":memory:")


def _connect(target: str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, uri=True, isolation_level=None, check_same_thread=False)
    # Temporary files would carry names out of the data folder.
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection


def uri(path: PurePath) -> str:
    """Return the URI of a file.

    SQLite refuses `file://server/share`, so a network drive's server must be part of the path.
    """
    rest = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{rest}" if rest.startswith("/") else f"file:///{rest}"


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def flush(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


def pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(only_value(connection, f"PRAGMA {name}"))


def named_rows(connection: sqlite3.Connection, query: str, *values: object) -> list[dict[str, Any]]:
    cursor = connection.execute(query, values)
    names = [name for name, *_ in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def only_value(connection: sqlite3.Connection, query: str, *values: object) -> Any:
    ((value,),) = connection.execute(query, values).fetchall()
    return value


def run_script(connection: sqlite3.Connection, script: str) -> None:
    """Run a script within the open transaction, which `executescript` would commit.

    Every `;` ends a statement, even one in a string.
    """
    for statement in script.split(";"):
        connection.execute(statement)


def is_disk_error(error: Exception) -> bool:
    return _primary_code(error) in _DISK_ERRORS


def is_locked(error: Exception) -> bool:
    return _primary_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL)


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF
