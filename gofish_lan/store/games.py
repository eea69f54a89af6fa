"""A game is stored with its seats.

It has a row for each move until it ends, and then one in all.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from gofish_lan.engine.moves import Move
from gofish_lan.engine.record import Record
from gofish_lan.engine.result import Result
from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import named_rows, only_value
from gofish_lan.store.packing import (
    move_from_byte,
    move_to_byte,
    pack_deck,
    pack_rules,
    unpack_deck,
    unpack_rules,
)
from gofish_lan.store.row_types import GameRow, Round
from gofish_lan.values.results import RatingChange

_ADD_SEAT = """INSERT INTO seats (game, seat, player, bot, name, kind)
    VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?)"""
_GAME = """SELECT games.*, kind FROM games LEFT JOIN tournaments ON tournaments.id = tournament
    WHERE games.id = ?"""
_SEATS = """SELECT seat, coalesce(player, bot) AS player, seats.kind,
    coalesce(players.name, seats.name) AS name, place, side, sets, gave_up, unplayed,
    rating_before, rating_after
    FROM seats LEFT JOIN players ON players.id = seats.player WHERE game = ? ORDER BY seat"""


def next_id(connection: sqlite3.Connection) -> int:
    """Return an id that is higher than that of any game there has ever been."""
    query = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'games'"
    return int(only_value(connection, query))


def begin(group: int, season: int, game: GameRow) -> Change:
    """Store the deal. The game's event must be stored first."""

    def change(connection: sqlite3.Connection) -> None:
        record = game.record
        event, number, _kind = game.round or (None, None, None)
        place = (game.id, group, season, game.table, event, number)
        deal = (pack_rules(record.rules), record.dealer, bytes(record.shuffled))
        connection.execute(
            """INSERT INTO games (id, group_id, season, table_code, tournament, round, rules,
            dealer, deck, faces) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (*place, *deal, pack_deck(game.deck)),
        )
        seats = zip(game.players, record.players, game.kinds, strict=True)
        for seat, (player, name, kind) in enumerate(seats):
            bot = player if kind == "bot" else None
            connection.execute(_ADD_SEAT, (game.id, seat, player, bot, name, kind))

    return change


def add_move(game: int, number: int, move: Move, forced: bool = False) -> Change:
    """Store a move, unless its game has been finished or discarded meanwhile."""
    sql = "INSERT INTO moves SELECT id, ?, ?, ? FROM games WHERE id = ? AND finished_at IS NULL"
    return statement(sql, number, move_to_byte(move), forced, game)


def give_up(game: int, seat: int, position: int | None) -> Change:
    sql = "UPDATE seats SET gave_up = ? WHERE game = ? AND seat = ?"
    return statement(sql, position, game, seat)


def rate(game: int, seat: int, change: RatingChange) -> Change:
    sql = "UPDATE seats SET rating_before = ?, rating_after = ? WHERE game = ? AND seat = ?"
    return statement(sql, *change, game, seat)


def finish(game: int, record: Record, result: Result, when: float, season: int) -> Change:
    """Store the result, in the season that rates it. The seats keep the names that they had."""

    def change(connection: sqlite3.Connection) -> None:
        moves = bytes(map(move_to_byte, record.moves))
        query = "SELECT forced FROM moves WHERE game = ? ORDER BY number"
        forced = bytes(flag for (flag,) in connection.execute(query, (game,))).rstrip(b"\0")
        connection.execute(
            "UPDATE games SET finished_at = ?, moves = ?, forced = ?, season = ? WHERE id = ?",
            (when, moves, forced or None, season, game),
        )
        sql = """UPDATE seats SET place = ?, side = ?, sets = ?, unplayed = ?
            WHERE game = ? AND seat = ?"""
        for seat, figures in enumerate(zip(result.places, result.sides, result.sets, strict=True)):
            connection.execute(sql, (*figures, seat in result.unplayed, game, seat))
        connection.execute("DELETE FROM moves WHERE game = ?", (game,))

    return change


def discard(game: int) -> Change:
    return statement("DELETE FROM games WHERE id = ?", game)


def table_codes(connection: sqlite3.Connection, group: int) -> list[str]:
    query = "SELECT DISTINCT table_code FROM games WHERE group_id = ?"
    return [code for (code,) in connection.execute(query, (group,))]


def erase_table_code(group: int, code: str) -> Change:
    sql = "UPDATE games SET table_code = 'ERASED' WHERE group_id = ? AND table_code = ?"
    return statement(sql, group, code)


def load(connection: sqlite3.Connection, game: int) -> GameRow:
    # The savepoint holds one view of the file, in which the writer cannot finish the game.
    connection.execute("SAVEPOINT load")
    try:
        return _load(connection, game)
    finally:
        connection.execute("RELEASE load")


def _load(connection: sqlite3.Connection, game: int) -> GameRow:
    row = named_rows(connection, _GAME, game)[0]
    moves, forced = row["moves"], row["forced"] or b""
    if moves is None:
        query = "SELECT move, forced FROM moves WHERE game = ? ORDER BY number"
        made = connection.execute(query, (game,)).fetchall()
        moves, forced = [move for move, _ in made], [flag for _, flag in made]
    seats = named_rows(connection, _SEATS, game)
    ratings = {
        seat["seat"]: RatingChange(seat["rating_before"], seat["rating_after"])
        for seat in seats
        if seat["rating_before"] is not None
    }
    return GameRow(
        id=game,
        table=row["table_code"],
        record=Record(
            rules=unpack_rules(row["rules"]),
            players=tuple(seat["name"] for seat in seats),
            dealer=row["dealer"],
            shuffled=tuple(row["deck"]),
            moves=tuple(map(move_from_byte, moves)),
            stored_result=None if row["finished_at"] is None else stored_result(seats),
        ),
        players=tuple(seat["player"] for seat in seats),
        kinds=tuple(seat["kind"] for seat in seats),
        round=None
        if row["tournament"] is None
        else Round(row["tournament"], row["round"], row["kind"]),
        finished_at=row["finished_at"],
        forced=frozenset(number for number, flag in enumerate(forced) if flag),
        gave_up=_given_up(seats),
        ratings=tuple(ratings.items()),
        deck=unpack_deck(row["faces"]),
    )


def stored_result(seats: Sequence[Mapping[str, Any]]) -> Result:
    """Read a finished game's result from the rows of its seats."""
    return Result(
        places=tuple(int(seat["place"]) for seat in seats),
        sides=tuple(int(seat["side"]) for seat in seats),
        sets=tuple(int(seat["sets"]) for seat in seats),
        gave_up=_given_up(seats),
        unplayed=frozenset(seat["seat"] for seat in seats if seat["unplayed"]),
    )


def _given_up(seats: Sequence[Mapping[str, Any]]) -> tuple[int, ...]:
    order = {seat["seat"]: seat["gave_up"] for seat in seats if seat["gave_up"] is not None}
    return tuple(sorted(order, key=order.__getitem__))
