"""Format 4 stores each game's one result and each seat's state, and names the kind of an event."""

import re
import sqlite3
from collections import Counter
from contextlib import suppress
from itertools import count

import msgpack

from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.engine.rules import Rules
from gofish_lan.store.connections import DAMAGE, run_script

_COLUMNS = """
ALTER TABLE seats RENAME COLUMN walked_out TO gave_up;
ALTER TABLE seats ADD COLUMN side INTEGER;
UPDATE seats SET side = seat WHERE place IS NOT NULL;
UPDATE seats SET unplayed = 1 WHERE place IS NOT NULL AND gave_up IS NOT NULL;

ALTER TABLE tables RENAME COLUMN series TO score;

CREATE TABLE new_tournaments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('tournament', 'lesson')),
    rules BLOB NOT NULL,
    rounds INTEGER NOT NULL,
    round_seconds REAL NOT NULL,
    break_seconds REAL NOT NULL,
    round INTEGER NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('playing', 'break', 'podium')),
    seconds_left REAL NOT NULL,
    ended_at REAL,
    turn_seconds REAL NOT NULL,
    faces BLOB,
    practice INTEGER NOT NULL,
    table_size INTEGER NOT NULL,
    own_lists INTEGER NOT NULL
);
INSERT INTO new_tournaments
    SELECT number, id, group_id, CASE WHEN by_pearls THEN 'lesson' ELSE 'tournament' END, rules,
        rounds, round_seconds, break_seconds, round, stage, seconds_left, ended_at, turn_seconds,
        faces, practice, coalesce(table_size, 4), own_lists
    FROM tournaments;
DROP TABLE tournaments;
ALTER TABLE new_tournaments RENAME TO tournaments;

CREATE TABLE new_erasures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file_done INTEGER NOT NULL DEFAULT 0
);
INSERT INTO new_erasures SELECT id, file_done FROM erasures;
DROP TABLE erasures;
ALTER TABLE new_erasures RENAME TO erasures;

ALTER TABLE members ADD COLUMN state TEXT NOT NULL DEFAULT 'ready'
    CHECK (state IN ('ready', 'waiting', 'playing', 'stand_in', 'undecided', 'sitting_out'));
"""

# Format 3 did not store who had said yes. Nobody is dealt in on a guess, so they are asked again.
_STATES = """
SELECT CASE
    WHEN games.finished_at IS NULL AND EXISTS (
        SELECT 1 FROM seats WHERE seats.game = games.id
        AND coalesce(seats.player, seats.bot) = coalesce(members.player, members.bot)
    ) THEN 'playing'
    WHEN members.bot IS NOT NULL THEN 'ready'
    ELSE 'undecided' END, members.group_id, members.code, position
FROM members JOIN tables USING (group_id, code) JOIN games ON games.id = tables.game
"""

# Silent programs come after those who played, and whoever gave up first comes last of all.
_PLACES = """
SELECT rank() OVER (PARTITION BY game ORDER BY CASE
    WHEN gave_up IS NOT NULL THEN 100 - gave_up
    WHEN kind = 'program' AND unplayed THEN 50
    ELSE place END), game, seat
FROM seats WHERE place IS NOT NULL AND game IN (SELECT game FROM seats WHERE unplayed)
"""

_FIRST_FISH, _STOP, _RANKS = 128, 255, 13


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, _COLUMNS)
    states = connection.execute(_STATES).fetchall()
    sql = "UPDATE members SET state = ? WHERE group_id = ? AND code = ? AND position = ?"
    connection.executemany(sql, states)
    _mark_unplayed_seats(connection)
    places = connection.execute(_PLACES).fetchall()
    connection.executemany("UPDATE seats SET place = ? WHERE game = ? AND seat = ?", places)
    _count_matches_again(connection)
    _rename_settings(connection)
    _hide_codes_in_names(connection)


def _mark_unplayed_seats(connection: sqlite3.Connection) -> None:
    """Format 3 marked them only in tournaments."""
    query = """SELECT id, rules, dealer, deck, moves, forced,
        (SELECT count(*) FROM seats WHERE game = games.id)
        FROM games WHERE forced IS NOT NULL AND tournament IS NULL"""
    for key, rules, dealer, deck, moves, forced, players in connection.execute(query).fetchall():
        # A damaged game is no reason to refuse the whole database.
        with suppress(*DAMAGE):
            game = Game(Rules().with_options(msgpack.unpackb(rules)), players, dealer, deck)
            for seat in _mostly_forced(game, moves, forced):
                sql = "UPDATE seats SET unplayed = 1 WHERE game = ? AND seat = ?"
                connection.execute(sql, (key, seat))


def _mostly_forced(game: Game, moves: bytes, forced: bytes) -> list[int | None]:
    own_less_forced: Counter[int | None] = Counter()
    for move, was_forced in zip(moves, forced.ljust(len(moves), b"\0"), strict=True):
        if move < _FIRST_FISH:
            own_less_forced[game.turn] += -1 if was_forced else 1
            game.play(Ask(*divmod(move, _RANKS)))
        elif move != _STOP:
            game.play(Fish(move - _FIRST_FISH))
    return [seat for seat, balance in own_less_forced.items() if balance < 0]


def _count_matches_again(connection: sqlite3.Connection) -> None:
    """The score at an open table may hold wins that the corrected places do not."""
    query = """SELECT coalesce(player, bot), place = 1 AND NOT unplayed
            AND EXISTS (SELECT 1 FROM seats AS other WHERE game = seats.game AND place > 1)
        FROM seats WHERE coalesce(player, bot) IS NOT NULL AND game IN (
            SELECT id FROM games WHERE group_id = ? AND table_code = ? AND finished_at IS NOT NULL
            ORDER BY id DESC LIMIT ?)"""
    tables = connection.execute("SELECT group_id, code, score FROM tables").fetchall()
    for group, code, packed in tables:
        score = msgpack.unpackb(packed)
        seats = connection.execute(query, (group, code, score.get("games", 0))).fetchall()
        played = Counter(player for player, _won in seats)
        # If the table's code was changed, its earlier games cannot be found.
        if max(played.values(), default=0) == score.get("games", 0):
            score["wins"] = Counter(player for player, won in seats if won)
        score["played"] = played | Counter(score.get("wins", {}))
        sql = "UPDATE tables SET score = ? WHERE group_id = ? AND code = ?"
        connection.execute(sql, (msgpack.packb(score), group, code))


def _rename_settings(connection: sqlite3.Connection) -> None:
    """Three settings of a table were stored under names that the code no longer has."""
    names = {"tempo": "pace", "aid": "memory_aid", "by_hand": "answers_by_hand"}
    tables = connection.execute("SELECT group_id, code, settings FROM tables").fetchall()
    for group, code, packed in tables:
        settings = {names.get(key, key): value for key, value in msgpack.unpackb(packed).items()}
        sql = "UPDATE tables SET settings = ? WHERE group_id = ? AND code = ?"
        connection.execute(sql, (msgpack.packb(settings), group, code))


def _hide_codes_in_names(connection: sqlite3.Connection) -> None:
    """The first release took a mistyped rejoin code for a name, which gave the code away."""
    codes = {code for (code,) in connection.execute("SELECT code FROM players")}
    taken = {name.casefold() for (name,) in connection.execute("SELECT name FROM players")}
    numbers = (number for number in count(1) if f"player {number}" not in taken)
    query = "SELECT id, name FROM players WHERE name GLOB '*[0-9]*'"
    for key, name in connection.execute(query).fetchall():
        signs = re.sub(r"[\W_]", "", name.upper())
        if any(signs[at : at + 6] in codes for at in range(len(signs))):
            hidden = f"Player {next(numbers)}"
            connection.execute("UPDATE players SET name = ? WHERE id = ?", (hidden, key))
            connection.execute("UPDATE seats SET name = ? WHERE player = ?", (hidden, key))
