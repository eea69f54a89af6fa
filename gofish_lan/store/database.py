"""Open the database, bring it up to date, and refuse one that cannot be trusted."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from gofish_lan.common.refusal import Refusal
from gofish_lan.store import erasures
from gofish_lan.store.connections import (
    APPLICATION_ID,
    DAMAGE,
    connect,
    is_disk_error,
    is_locked,
    only_value,
    pragma,
)
from gofish_lan.store.durability import set_durable
from gofish_lan.store.migrations import upgrade
from gofish_lan.store.migrations.old_copies import keep_copy

FILE_NAME = "gofish.db"


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Make the database, or check it and bring it up to date."""
    with refusing(path), ExitStack() as on_failure:
        if not path.exists():
            path.touch(mode=0o600)
        # A read-only connection cannot make a damaged file worse.
        with closing(open_for_reading(path)) as reader:
            check_pages(reader)
        connection = on_failure.enter_context(closing(connect(path, "mode=rw")))
        if only_value(connection, "PRAGMA journal_mode = WAL") != "wal":
            raise Refusal(
                f"SQLite cannot keep its log beside {path}. "
                "Choose a --data-dir on this computer's own disk."
            )
        set_durable(connection, False)
        connection.execute("PRAGMA secure_delete = ON")
        _bring_up_to_date(connection, path)
        if erasures.pending(connection):
            # If this fails, the writer takes it up, and says why.
            with suppress(sqlite3.Error, OSError):
                erasures.wipe(path)
        on_failure.pop_all()
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open a connection that may stay open beside the writer.

    Close it before the writer, so that the writer can tidy its log away.
    """
    with refusing(path), ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(connect(path, "mode=ro")))
        check_format(connection, path)
        on_failure.pop_all()
    return connection


def check_format(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse a database that this release cannot bring to its own format."""
    version = pragma(connection, "user_version")
    if version > upgrade.FORMAT:
        raise Refusal(
            f"The database {path} was written by a newer gofish-lan (format {version}; "
            f"this one reads up to {upgrade.FORMAT}). Upgrade, or use another --data-dir."
        )
    has_tables = only_value(connection, "SELECT count(*) FROM sqlite_master")
    if has_tables and pragma(connection, "application_id") != APPLICATION_ID:
        raise Refusal(f"{path} is some other program's database. Use another --data-dir.")
    upgrade.steps_from(version)


def check_pages(connection: sqlite3.Connection) -> None:
    if only_value(connection, "PRAGMA quick_check(1)") != "ok":
        raise sqlite3.DatabaseError


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turn trouble with the file into a refusal that says what to do."""
    try:
        with refusing_damage(path):
            yield
    except OSError as error:
        raise Refusal(f"Cannot use {path}: {error.strerror}.") from None


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    """Do as `refusing` does, but let an `OSError` through, since it may be about another file."""
    try:
        yield
    except Refusal:
        raise
    except (sqlite3.Error, *DAMAGE) as error:
        raise _unusable(path, error) from None


def _unusable(path: Path, error: Exception) -> Refusal:
    if is_locked(error):
        return Refusal(f"Cannot use {path}: {error}. Has another program opened it?")
    if is_disk_error(error):
        return Refusal(f"Cannot use {path}: {error}. Is the disk full or read-only?")
    return Refusal(
        f"The database {path} is damaged. It has been left as it is: "
        "restore a backup, or move it away to start afresh."
    )


def _bring_up_to_date(connection: sqlite3.Connection, path: Path) -> None:
    is_old = 0 < pragma(connection, "user_version") < upgrade.FORMAT
    if is_old:
        keep_copy(connection, path)
    upgrade.upgrade(connection)
    if is_old:
        # This only gives back the room that the old tables took.
        with suppress(sqlite3.OperationalError):
            connection.execute("VACUUM")
