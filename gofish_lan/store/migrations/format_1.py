"""Format 1: its tables, what its documents hold, and erasing players from a copy of one."""

import sqlite3
from dataclasses import dataclass
from typing import Literal, TypeVar

import msgpack
from pydantic import TypeAdapter

from gofish_lan.engine.record import Record
from gofish_lan.store.connections import APPLICATION_ID, DAMAGE, run_script

Shape = TypeVar("Shape")
Kind = Literal["person", "program", "bot"]

_SCHEMA = f"""
CREATE TABLE documents (kind TEXT, key TEXT, body BLOB, PRIMARY KEY (kind, key));
CREATE TABLE games (id INTEGER PRIMARY KEY, deal BLOB, finished_at REAL);
CREATE TABLE moves (game INTEGER, number INTEGER, move BLOB, PRIMARY KEY (game, number));
PRAGMA application_id = {APPLICATION_ID};
"""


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
class Table:
    settings: dict[str, object]
    members: tuple[str, ...]
    game: int | None
    series: dict[str, object]
    round: tuple[str, int] | None


@dataclass(frozen=True)
class Tournament:
    id: str
    rules: dict[str, object]
    rounds: int
    round_seconds: float
    break_seconds: float
    round: int
    stage: Literal["playing", "break", "podium"]
    seconds_left: float
    scores: dict[str, object]
    ended_at: float


@dataclass(frozen=True)
class GameDetails:
    table: str
    player_ids: tuple[str | None, ...]
    kinds: tuple[Kind, ...]
    tournament: str | None = None
    round: int = 0


@dataclass(frozen=True)
class _Deal:
    record: dict[str, object]
    details: GameDetails


_DEAL = TypeAdapter(_Deal)


def create(connection: sqlite3.Connection) -> None:
    run_script(connection, _SCHEMA)


def documents(connection: sqlite3.Connection, kind: str, shape: type[Shape]) -> dict[str, Shape]:
    checked = TypeAdapter(shape).validate_python
    rows = connection.execute("SELECT key, body FROM documents WHERE kind = ?", (kind,))
    return {key: checked(msgpack.unpackb(body)) for key, body in rows}


def read_game(packed_deal: bytes, packed_moves: list[bytes]) -> tuple[Record, GameDetails]:
    deal = _DEAL.validate_python(msgpack.unpackb(packed_deal))
    moves = [msgpack.unpackb(move) for move in packed_moves]
    return Record.from_map(deal.record | {"moves": moves}), deal.details


def erase_everybody(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM documents WHERE kind != 'switches'")
    connection.execute("DELETE FROM games")
    connection.execute("DELETE FROM moves")


def erase(connection: sqlite3.Connection, player: str) -> None:
    """Leave what the release that wrote this format would have left after erasing a player."""
    own = "FROM documents WHERE kind = 'player' AND key = ?"
    for (body,) in connection.execute(f"SELECT body {own}", (player,)).fetchall():
        name = msgpack.unpackb(body)["name"]
        erase_from_deals(connection, "games", player, name)
        connection.execute(
            "DELETE FROM documents WHERE kind = 'table' AND key = ?", (name.upper(),)
        )
    connection.execute(f"DELETE {own}", (player,))
    mention = player.encode()
    connection.execute("DELETE FROM documents WHERE kind = 'mark' AND instr(body, ?)", (mention,))
    query = "SELECT kind, key, body FROM documents WHERE kind != 'player' AND instr(body, ?)"
    for kind, key, body in connection.execute(query, (mention,)).fetchall():
        document = msgpack.unpackb(body)
        if kind == "table":
            document["members"] = [member for member in document["members"] if member != player]
        elif kind == "tournament":
            document["scores"].pop(player, None)
        update = "UPDATE documents SET body = ? WHERE kind = ? AND key = ?"
        connection.execute(update, (msgpack.packb(document), kind, key))


def erase_from_deals(
    connection: sqlite3.Connection, table: Literal["games", "damaged_games"], player: str, name: str
) -> None:
    query = f"SELECT id, CAST(deal AS BLOB) FROM {table} WHERE instr(deal, ?) OR instr(deal, ?)"
    for game, deal in connection.execute(query, (player.encode(), name.encode())).fetchall():
        erased = _without(deal, player, name)
        if erased != deal:
            connection.execute(f"UPDATE {table} SET deal = ? WHERE id = ?", (erased, game))


def _without(packed: bytes, player: str, name: str) -> bytes:
    try:
        deal = msgpack.unpackb(packed)
        for seat, seated in enumerate(deal["details"]["player_ids"]):
            if seated == player:
                deal["details"]["player_ids"][seat] = None
                deal["record"]["players"][seat] = "(erased)"
                if name.upper() in deal["details"]["table"]:
                    deal["details"]["table"] = "ERASED"
        return msgpack.packb(deal)
    except DAMAGE:
        # They may have played it under an earlier name, which could be anywhere in these bytes.
        if player.encode() in packed:
            return b""
        return packed.replace(name.encode(), b"?" * len(name.encode()))
