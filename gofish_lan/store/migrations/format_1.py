"""Format 1: its tables, what its documents hold, and erasing a name from a damaged deal."""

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


def erase_from_damaged_games(connection: sqlite3.Connection, player: str, name: str) -> None:
    """A game that could not be migrated is still stored as format 1 had it."""
    query = """SELECT id, CAST(deal AS BLOB) FROM damaged_games
        WHERE instr(deal, ?) OR instr(deal, ?)"""
    for game, deal in connection.execute(query, (player.encode(), name.encode())).fetchall():
        erased = _without(deal, player, name)
        if erased != deal:
            connection.execute("UPDATE damaged_games SET deal = ? WHERE id = ?", (erased, game))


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
