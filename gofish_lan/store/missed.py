"""What a player has missed is kept here until they have been told of it."""

import sqlite3
from typing import NamedTuple

from gofish_lan.store.changes import Change, statement
from gofish_lan.values.results import MissedKind


class MissedRow(NamedTuple):
    id: int
    kind: MissedKind
    other: str | None
    game: int | None


def add(player: str, kind: MissedKind, other: str | None, game: int | None) -> Change:
    """Store something to tell a player, unless they or the other have been erased meanwhile."""
    sql = """INSERT INTO missed (player, kind, other, game) SELECT id, ?2, ?3, ?4 FROM players
        WHERE id = ?1 AND (?3 IS NULL OR ?3 IN (SELECT id FROM players))"""
    return statement(sql, player, kind, other, game)


def of_player(connection: sqlite3.Connection, player: str) -> list[MissedRow]:
    """Return what a player has yet to be told, the oldest first."""
    query = "SELECT id, kind, other, game FROM missed WHERE player = ? ORDER BY id"
    return list(map(MissedRow._make, connection.execute(query, (player,))))


def remove(player: str, up_to: int) -> Change:
    return statement("DELETE FROM missed WHERE player = ? AND id <= ?", player, up_to)
