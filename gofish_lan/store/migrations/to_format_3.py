"""Format 3 remembers where each player is signed in."""

import sqlite3

from gofish_lan.store.connections import run_script

_SCRIPT = """
ALTER TABLE players ADD COLUMN last_device TEXT;
ALTER TABLE players ADD COLUMN signed_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN held_for TEXT REFERENCES players ON DELETE SET NULL;
CREATE INDEX players_by_held_for ON players (held_for) WHERE held_for IS NOT NULL;
UPDATE players SET last_device =
    (SELECT mark FROM marks WHERE owner = players.id ORDER BY id DESC LIMIT 1);
"""


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, _SCRIPT)
