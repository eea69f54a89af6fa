"""Games and their seats. A game has a row for each move until it ends, and then one row in all."""

import sqlite3

from gofish_lan.engine.moves import Move
from gofish_lan.engine.record import Record
from gofish_lan.store.changes import Change, statement
from gofish_lan.store.packing import move_from_byte, move_to_byte, pack_rules, unpack_rules
from gofish_lan.store.rows import GameRow, Round

_ADD_SEAT = """INSERT INTO seats (game, seat, player, bot, name, kind)
    VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?)"""


def next_id(connection: sqlite3.Connection) -> int:
    """Higher than that of any game there has ever been."""
    query = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'games'"
    return int(connection.execute(query).fetchone()[0])


def begin(group: int, season: int, game: GameRow) -> Change:
    """Store the deal. The game's tournament must be stored first."""

    def change(connection: sqlite3.Connection) -> None:
        record = game.record
        deal = pack_rules(record.rules), record.dealer, bytes(record.deck)
        connection.execute(
            """INSERT INTO games (id, group_id, season, table_code, tournament, round, rules,
            dealer, deck) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (game.id, group, season, game.table, *(game.round or (None, None)), *deal),
        )
        seats = zip(game.players, record.players, game.kinds, strict=True)
        for seat, (player, name, kind) in enumerate(seats):
            bot = player if kind == "bot" else None
            connection.execute(_ADD_SEAT, (game.id, seat, player, bot, name, kind))

    return change


def add_move(game: int, number: int, move: Move) -> Change:
    """It does nothing if the game has been discarded meanwhile."""
    sql = "INSERT INTO moves SELECT id, ?, ? FROM games WHERE id = ? AND finished_at IS NULL"
    return statement(sql, number, move_to_byte(move), game)


def finish(game: int, record: Record, when: float) -> Change:
    """Store the result of the whole record. The seats keep the names that they had."""

    def change(connection: sqlite3.Connection) -> None:
        played = record.replay()
        if played.outcome is None:
            raise ValueError("The game is not over.")
        moves = bytes(map(move_to_byte, record.moves))
        connection.execute(
            "UPDATE games SET finished_at = ?, moves = ? WHERE id = ?", (when, moves, game)
        )
        connection.executemany(
            "UPDATE seats SET place = ?, sets = ? WHERE game = ? AND seat = ?",
            [
                (place, len(played.sets[seat]), game, seat)
                for seat, place in enumerate(played.outcome.places)
            ],
        )
        connection.execute("DELETE FROM moves WHERE game = ?", (game,))

    return change


def discard(game: int) -> Change:
    return statement("DELETE FROM games WHERE id = ?", game)


def load(connection: sqlite3.Connection, game: int) -> GameRow:
    # The savepoint holds one view of the file, in which the writer cannot finish the game.
    connection.execute("SAVEPOINT load")
    try:
        return _load(connection, game)
    finally:
        connection.execute("RELEASE load")


def finished_ids(connection: sqlite3.Connection) -> list[int]:
    """In the order in which they ended. One that was migrated damaged is listed, but won't load."""
    rows = connection.execute(
        """SELECT finished_at, id FROM games WHERE finished_at IS NOT NULL
        UNION ALL SELECT finished_at, id FROM damaged_games WHERE finished_at IS NOT NULL
        ORDER BY 1, 2"""
    )
    return [game for _, game in rows]


def _load(connection: sqlite3.Connection, game: int) -> GameRow:
    query = """SELECT table_code, tournament, round, finished_at, rules, dealer, deck, moves
        FROM games WHERE id = ?"""
    row = connection.execute(query, (game,)).fetchone()
    if row is None:
        raise LookupError(f"There is no game {game}.")
    table, tournament, number, finished_at, rules, dealer, deck, moves = row
    if moves is None:
        query = "SELECT move FROM moves WHERE game = ? ORDER BY number"
        moves = [move for (move,) in connection.execute(query, (game,))]
    query = "SELECT coalesce(player, bot), name, kind FROM seats WHERE game = ? ORDER BY seat"
    players, names, kinds = zip(*connection.execute(query, (game,)), strict=True)
    moves = tuple(map(move_from_byte, moves))
    record = Record(unpack_rules(rules), names, dealer, tuple(deck), moves)
    in_round = None if tournament is None else Round(tournament, number)
    return GameRow(game, table, record, players, kinds, in_round, finished_at)
