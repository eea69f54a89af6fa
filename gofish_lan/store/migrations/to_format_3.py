"""Format 3 remembers where each player is signed in, and keeps answers apart from games."""

import sqlite3
from contextlib import suppress

import msgpack

from gofish_lan.store.connections import run_script

_SCRIPT = """
ALTER TABLE players ADD COLUMN last_device TEXT;
ALTER TABLE players ADD COLUMN signed_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN held_for TEXT REFERENCES players ON DELETE SET NULL;
CREATE INDEX players_by_held_for ON players (held_for) WHERE held_for IS NOT NULL;
UPDATE players SET last_device =
    (SELECT mark FROM marks WHERE owner = players.id ORDER BY id DESC LIMIT 1);
ALTER TABLE players ADD COLUMN own_list TEXT;
ALTER TABLE tournaments ADD COLUMN by_pearls INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN table_size INTEGER;
ALTER TABLE tournaments ADD COLUMN own_lists INTEGER NOT NULL DEFAULT 0;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    game INTEGER NOT NULL,
    tournament TEXT,
    time REAL NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    deck TEXT NOT NULL,
    card TEXT NOT NULL,
    family TEXT NOT NULL,
    picked TEXT NOT NULL
);
CREATE INDEX answers_by_player ON answers (player);
CREATE INDEX answers_by_game ON answers (game);
CREATE INDEX answers_by_tournament ON answers (tournament);
CREATE TABLE imported (
    player TEXT NOT NULL PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    number INTEGER NOT NULL,
    was_added INTEGER NOT NULL
) WITHOUT ROWID;
"""

# A pick has no time, so it gets that of its game's end, or else of its player's last visit.
_PICKS = """
SELECT games.group_id, picks.game, tournament,
    coalesce(finished_at, seen_at, strftime('%s', 'now') + 0) AS time,
    seats.player, faces, card, family
FROM picks JOIN games ON games.id = picks.game
    LEFT JOIN seats ON (seats.game, seats.seat) = (picks.game, picks.seat)
    LEFT JOIN players ON players.id = seats.player
ORDER BY time, picks.game, number
"""

# Format 2 names a card by its number. These are its built-in decks: each family, then its cards.
_BUILT_IN = {
    "sea-creatures": """fish; crab; whale; octopus; turtle; starfish; shark; snail; seahorse;
        jellyfish; squid; eel; puffer""",
    "times-tables": """12 3×4 4×3 2×6 6×2; 16 4×4 2×8 8×2 4×4; 18 3×6 6×3 2×9 9×2;
        20 4×5 5×4 2×10 10×2; 24 4×6 6×4 3×8 8×3; 30 5×6 6×5 3×10 10×3; 36 6×6 4×9 9×4 3×12;
        40 5×8 8×5 4×10 10×4; 42 6×7 7×6 6×7 7×6; 48 6×8 8×6 4×12 12×4; 56 7×8 8×7 7×8 8×7;
        63 7×9 9×7 7×9 9×7; 72 8×9 9×8 6×12 12×6""",
    "fractions": """1/2 2/4 3/6 0.5 50%; 1/4 2/8 3/12 0.25 25%; 3/4 6/8 9/12 0.75 75%;
        1/3 2/6 3/9 4/12 5/15; 2/3 4/6 6/9 8/12 10/15; 1/5 2/10 3/15 0.2 20%;
        1/10 2/20 10/100 0.1 10%; 1 4/4 7/7 1.0 100%; 2/5 4/10 6/15 0.4 40%;
        3/5 6/10 9/15 0.6 60%; 4/5 8/10 12/15 0.8 80%; 3/10 6/20 30/100 0.3 30%;
        7/10 14/20 70/100 0.7 70%""",
}
_COLUMN_OF_SUIT = (3, 2, 0, 1)


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, _SCRIPT)
    for *place, faces, card, picked in connection.execute(_PICKS).fetchall():
        sql = "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        # A damaged game is no reason to refuse the whole database.
        with suppress(LookupError, TypeError, ValueError):
            connection.execute(sql, (*place, *_in_words(faces, card, picked)))
    connection.execute("DROP TABLE picks")


def _in_words(faces: bytes, card: int, picked: int) -> tuple[str, str, str, str]:
    """The deck, the card, its family and the family that was picked."""
    deck = msgpack.unpackb(faces)
    families = [(each["name"], each["cards"]) for each in deck["families"]]
    for row in () if families else _BUILT_IN[deck["name"]].split(";"):
        name, *cards = (word.replace("×", " × ") for word in row.split())
        families.append((name, cards or [name] * 4))
    rank, suit = divmod(card, 4)
    family, cards = families[rank]
    return deck["name"], cards[_COLUMN_OF_SUIT[suit]], family, families[picked][0]
