"""A change to the database is made up on the event loop, and carried out on the writer's thread."""

import sqlite3
from collections.abc import Callable

Change = Callable[[sqlite3.Connection], object]
"""A change must not touch anything that the host still changes, and may be run more than once."""


def statement(sql: str, *values: object) -> Change:
    return lambda connection: connection.execute(sql, values)
