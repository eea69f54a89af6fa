"""The ways in are what the host last told players to type. Slips need them while it is stopped."""

import sqlite3
from collections.abc import Sequence

from gofish_lan.store.changes import Change


def load(connection: sqlite3.Connection) -> list[str]:
    return [way for (way,) in connection.execute("SELECT command FROM ways_in ORDER BY position")]


def put(commands: Sequence[str]) -> Change:
    rows = list(enumerate(commands))

    def change(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM ways_in")
        connection.executemany("INSERT INTO ways_in VALUES (?, ?)", rows)

    return change
