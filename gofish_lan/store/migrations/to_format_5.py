"""Format 5 keeps the news for those who are away, the mark of each answer, and a lesson's teams."""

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
    """ALTER TABLE answers ADD COLUMN verdict TEXT NOT NULL DEFAULT 'right'
    CHECK (verdict IN ('right', 'nearly', 'wrong'))""",
    "UPDATE answers SET verdict = 'wrong' WHERE picked != family",
    "ALTER TABLE answers ADD COLUMN reversed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE answers ADD COLUMN typed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE answers ADD COLUMN seconds REAL",
    "ALTER TABLE tournaments ADD COLUMN questions TEXT NOT NULL DEFAULT 'pick'",
    "ALTER TABLE tournaments ADD COLUMN direction TEXT NOT NULL DEFAULT 'forward'",
    "ALTER TABLE entrants ADD COLUMN team TEXT",
    "ALTER TABLE entrants ADD COLUMN seconds_late REAL NOT NULL DEFAULT 0",
)


def migrate(connection: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
