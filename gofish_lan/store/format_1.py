"""Read a database of format 1, and erase players from one."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgpack

from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import Rules
from gofish_lan.store.connections import beside
from gofish_lan.store.packing import DAMAGE, unpack
from gofish_lan.store.row_types import ERASED_NAME, GameRow, Kind, Round
from gofish_lan.values.results import TournamentStage
from gofish_lan.values.table_settings import Series, TableSettings

Shape = TypeVar("Shape")

TABLES = ("documents", "games", "moves")


@dataclass(frozen=True)
class Player:
    name: str
    kind: Kind
    code: str
    preferences: dict[str, str]
    ignores: tuple[str, ...]
    muted: bool
    removed: bool
    barred: tuple[str, ...]
    origin: str | None
    games: int
    rated_games: int
    rated_wins: int
    skill: tuple[float, float] | None
    seen_at: float
    sits_out: bool


@dataclass(frozen=True)
class Mark:
    player: str | None


@dataclass(frozen=True)
class Table:
    settings: TableSettings
    members: tuple[str, ...]
    game: int | None
    series: Series
    round: Round | None


@dataclass(frozen=True)
class Tournament:
    id: str
    rules: Rules
    rounds: int
    round_seconds: float
    break_seconds: float
    round: int
    stage: TournamentStage
    seconds_left: float
    scores: dict[str, object]
    ended_at: float


@dataclass(frozen=True)
class _Details:
    table: str
    player_ids: tuple[str | None, ...]
    kinds: tuple[Kind, ...]
    tournament: str | None = None
    round: int = 0


@dataclass(frozen=True)
class _Deal:
    record: dict[str, object]
    details: _Details


def copy_path(database: Path) -> Path:
    """Where the database is kept as it was before it was migrated."""
    return beside(database, ".format-1")


def documents(connection: sqlite3.Connection, kind: str, shape: type[Shape]) -> dict[str, Shape]:
    rows = connection.execute("SELECT key, body FROM documents WHERE kind = ?", (kind,))
    return {key: unpack(shape, body) for key, body in rows}


def stored_game(
    connection: sqlite3.Connection, game: int
) -> tuple[float | None, bytes, list[bytes]]:
    """When it finished, its deal and its moves, with nothing decoded or checked."""
    query = "SELECT finished_at, CAST(deal AS BLOB) FROM games WHERE id = ?"
    finished_at, deal = connection.execute(query, (game,)).fetchone()
    query = "SELECT CAST(move AS BLOB) FROM moves WHERE game = ? ORDER BY number"
    return finished_at, deal, [move for (move,) in connection.execute(query, (game,))]


def load_game(connection: sqlite3.Connection, game: int) -> GameRow:
    finished_at, packed, moves = stored_game(connection, game)
    deal = unpack(_Deal, packed)
    record = Record.from_map(deal.record | {"moves": [msgpack.unpackb(move) for move in moves]})
    details = deal.details
    if not len(record.players) == len(details.player_ids) == len(details.kinds):
        raise ValueError("The seats do not match the deal.")
    in_round = None if details.tournament is None else Round(details.tournament, details.round)
    return GameRow(
        game, details.table, record, details.player_ids, details.kinds, in_round, finished_at
    )


def erase_everybody(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM documents WHERE kind != 'switches'")
    connection.execute("DELETE FROM games")
    connection.execute("DELETE FROM moves")


def erase(connection: sqlite3.Connection, player: str) -> None:
    """Leave what the release that wrote this format would have left after erasing a player."""
    own = "FROM documents WHERE kind = 'player' AND key = ?"
    for (body,) in connection.execute(f"SELECT body {own}", (player,)).fetchall():
        erase_from_deals(connection, "games", player, unpack(Player, body).name)
    connection.execute(f"DELETE {own}", (player,))
    mention = player.encode()
    connection.execute("DELETE FROM documents WHERE kind = 'mark' AND instr(body, ?)", (mention,))
    _edit(connection, "table", mention, lambda table: _unseat(table, player))
    _edit(connection, "tournament", mention, lambda each: each["scores"].pop(player, None))


def erase_from_deals(
    connection: sqlite3.Connection, table: Literal["games", "damaged_games"], player: str, name: str
) -> None:
    query = f"SELECT id, CAST(deal AS BLOB) FROM {table} WHERE instr(deal, ?) OR instr(deal, ?)"
    for game, deal in connection.execute(query, (player.encode(), name.encode())).fetchall():
        if (erased := _without(deal, player, name)) != deal:
            connection.execute(f"UPDATE {table} SET deal = ? WHERE id = ?", (erased, game))


def _without(packed: bytes, player: str, name: str) -> bytes:
    try:
        deal = msgpack.unpackb(packed)
        for seat, seated in enumerate(deal["details"]["player_ids"]):
            if seated == player:
                deal["details"]["player_ids"][seat] = None
                deal["record"]["players"][seat] = ERASED_NAME
        return msgpack.packb(deal)
    except DAMAGE:
        # They may have played it under an earlier name, which could be anywhere in these bytes.
        if player.encode() in packed:
            return b""
        return packed.replace(name.encode(), b"?" * len(name.encode()))


def _unseat(table: dict[str, Any], player: str) -> None:
    table["members"] = [member for member in table["members"] if member != player]


def _edit(
    connection: sqlite3.Connection,
    kind: str,
    mention: bytes,
    edit: Callable[[dict[str, Any]], object],
) -> None:
    query = "SELECT key, body FROM documents WHERE kind = ? AND instr(body, ?)"
    for key, body in connection.execute(query, (kind, mention)).fetchall():
        edit(document := msgpack.unpackb(body))
        update = "UPDATE documents SET body = ? WHERE kind = ? AND key = ?"
        connection.execute(update, (msgpack.packb(document), kind, key))
