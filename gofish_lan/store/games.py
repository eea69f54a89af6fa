"""Games: the deal in one row, and a row for each move."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

import msgpack

from gofish_lan.engine.moves import Move, move_to_map
from gofish_lan.engine.record import Record
from gofish_lan.store.documents import Change, Document, statement

ERASED_NAME = "(erased)"


@dataclass(frozen=True)
class StoredGame:
    id: int
    record: Record
    details: Document
    """`table`, `player_ids` and `kinds`; in a tournament also `tournament` and `round`."""
    finished_at: float | None


def begin(game_id: int, record: Record, details: Document) -> Change:
    deal = msgpack.packb({"record": record.to_map(), "details": details})
    return statement("INSERT INTO games VALUES (?, ?, NULL)", game_id, deal)


def add_move(game_id: int, number: int, move: Move) -> Change:
    packed = msgpack.packb(move_to_map(move))
    return statement("INSERT INTO moves VALUES (?, ?, ?)", game_id, number, packed)


def finish(game_id: int, when: float) -> Change:
    return statement("UPDATE games SET finished_at = ? WHERE id = ?", when, game_id)


def discard(game_id: int) -> Change:
    def change(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM moves WHERE game = ?", (game_id,))
        connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

    return change


def discard_all(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM moves")
    connection.execute("DELETE FROM games")


def anonymise(player_id: str) -> Change:
    """Take a player's name out of every game, which the other players keep."""

    def change(connection: sqlite3.Connection) -> None:
        query = "SELECT id, deal FROM games WHERE instr(deal, ?)"
        for game_id, packed in connection.execute(query, (player_id.encode(),)).fetchall():
            deal = msgpack.unpackb(packed)
            for seat, seated in enumerate(deal["details"]["player_ids"]):
                if seated == player_id:
                    deal["details"]["player_ids"][seat] = None
                    deal["record"]["players"][seat] = ERASED_NAME
            update = "UPDATE games SET deal = ? WHERE id = ?"
            connection.execute(update, (msgpack.packb(deal), game_id))

    return change


def last_id(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def load(connection: sqlite3.Connection, game_id: int) -> StoredGame:
    query = "SELECT deal, finished_at FROM games WHERE id = ?"
    packed, finished_at = connection.execute(query, (game_id,)).fetchone()
    deal = msgpack.unpackb(packed)
    rows = connection.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", (game_id,))
    moves = [msgpack.unpackb(move) for (move,) in rows]
    record = Record.from_map({**deal["record"], "moves": moves})
    return StoredGame(game_id, record, deal["details"], finished_at)


def finished(connection: sqlite3.Connection) -> Iterator[StoredGame]:
    query = "SELECT id FROM games WHERE finished_at IS NOT NULL ORDER BY finished_at, id"
    for (game_id,) in connection.execute(query):
        yield load(connection, game_id)
