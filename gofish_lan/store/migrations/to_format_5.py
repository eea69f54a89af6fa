"""Format 5 keeps the news for those who are away."""

import sqlite3

_STATEMENTS = (
    """CREATE TABLE missed (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    other TEXT REFERENCES players ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE CASCADE
)""",
    "CREATE INDEX missed_by_player ON missed (player)",
    "CREATE INDEX missed_by_other ON missed (other) WHERE other IS NOT NULL",
    "CREATE INDEX missed_by_game ON missed (game) WHERE game IS NOT NULL",
)


def migrate(connection: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
