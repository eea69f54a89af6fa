"""Open the database, bring it up to date, and refuse one that cannot be trusted."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from gofish_lan.common.refusal import Refusal

FILE_NAME = "gofish.db"
APPLICATION_ID = 0x46495348  # "FISH"

MIGRATIONS = (
    """
    CREATE TABLE documents (
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (kind, key)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        deal BLOB NOT NULL,
        finished_at REAL
    );
    CREATE TABLE moves (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move BLOB NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    """,
)
"""Script n takes the schema from version n to n + 1. Released scripts never change."""


def open_for_writing(
    path: Path | None, migrations: Sequence[str] = MIGRATIONS
) -> sqlite3.Connection:
    """With no path, the database lives in memory."""
    if path is not None:
        if path.exists():
            # A read-only connection cannot make a damaged file worse.
            open_for_reading(path, migrations).close()
        path.touch(mode=0o600)
    connection = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA secure_delete = ON")
        for version in range(_pragma(connection, "user_version"), len(migrations)):
            connection.executescript(
                f"BEGIN; {migrations[version]}; PRAGMA user_version = {version + 1};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
            )
    except sqlite3.Error as error:
        connection.close()
        raise unusable(path, error) from None
    return connection


def open_for_reading(path: Path, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    try:
        connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    except sqlite3.Error as error:
        raise unusable(path, error) from None
    try:
        _inspect(connection, path, len(migrations))
    except (sqlite3.Error, UnicodeDecodeError, Refusal) as error:
        connection.close()
        raise error if isinstance(error, Refusal) else unusable(path, error) from None
    return connection


def unusable(path: Path | None, error: Exception) -> Refusal:
    if isinstance(error, sqlite3.OperationalError):
        return Refusal(f"Cannot use {path}: {error}. Is the disk full or read-only?")
    return Refusal(
        f"The database {path} is damaged. It has been left as it is: "
        "restore a backup, or move it away to start afresh."
    )


def _inspect(connection: sqlite3.Connection, path: Path, newest: int) -> None:
    version = _pragma(connection, "user_version")
    if version > newest:
        raise Refusal(
            f"The database {path} was written by a newer gofish-lan (format {version}; "
            f"this one reads up to {newest}). Upgrade, or use another --data-dir."
        )
    has_tables = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
    if has_tables and _pragma(connection, "application_id") != APPLICATION_ID:
        raise Refusal(f"{path} is some other program's database. Use another --data-dir.")
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
