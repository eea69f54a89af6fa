"""Practice answers. They are kept whatever becomes of their game."""

import sqlite3

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import only_value
from gofish_lan.values.results import Answer


def add(group: int, game: int, event: str | None, answer: Answer) -> Change:
    sql = """INSERT INTO answers
        (group_id, game, tournament, time, player, deck, card, family, picked)
        VALUES (?, ?, ?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?)"""
    return statement(sql, group, game, event, *answer)


def of_player(connection: sqlite3.Connection, player: str) -> list[Answer]:
    return _load(connection, "player", player)


def of_game(connection: sqlite3.Connection, game: int) -> list[Answer]:
    return _load(connection, "game", game)


def of_event(connection: sqlite3.Connection, event: str) -> list[Answer]:
    return _load(connection, "tournament", event)


def of_group(connection: sqlite3.Connection, group: int) -> list[Answer]:
    return _load(connection, "group_id", group)


def has_any(connection: sqlite3.Connection, player: str) -> bool:
    query = "SELECT EXISTS (SELECT 1 FROM answers WHERE player = ?)"
    return bool(only_value(connection, query, player))


def _load(connection: sqlite3.Connection, column: str, value: object) -> list[Answer]:
    """In the order in which they were given."""
    query = f"SELECT time, player, deck, card, family, picked FROM answers WHERE {column} = ?"
    return list(map(Answer._make, connection.execute(f"{query} ORDER BY id", (value,))))
