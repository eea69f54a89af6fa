"""Bring a database of any format up to the current one, a step at a time.

The host does that to the file, and every reader to its copy in memory. A new database goes the
same way, from format 0. docs/storage.md says how to add a step.
"""

import sqlite3
from collections.abc import Callable

from gofish_lan.common.refusal import Refusal
from gofish_lan.store.connections import pragma
from gofish_lan.store.migrations import format_1, to_format_2, to_format_3, to_format_4, to_format_5

FORMAT = 5

Step = Callable[[sqlite3.Connection], None]

STEP_TO: dict[int, Step] = {
    1: format_1.create,
    2: to_format_2.migrate,
    3: to_format_3.migrate,
    4: to_format_4.migrate,
    5: to_format_5.migrate,
}
"""Each step makes its format out of the one before. A step that has landed never changes."""


def steps_from(found: int) -> list[Step]:
    try:
        return [STEP_TO[number] for number in range(found + 1, FORMAT + 1)]
    except KeyError as missing:
        raise Refusal(
            f"This gofish-lan cannot read a database of format {found}: "
            f"it has no step up to format {missing}."
        ) from None


def upgrade(connection: sqlite3.Connection) -> None:
    """Take all steps in one transaction, so a failure or a kill leaves the old format whole."""
    # Otherwise a step that rebuilds a table would delete every row that refers to it.
    connection.execute("PRAGMA foreign_keys = OFF")
    if steps := steps_from(pragma(connection, "user_version")):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in steps:
                step(connection)
            if connection.execute("PRAGMA foreign_key_check").fetchall():
                raise sqlite3.IntegrityError
            connection.execute(f"PRAGMA user_version = {FORMAT}")
            connection.execute("COMMIT")
    connection.execute("PRAGMA foreign_keys = ON")
