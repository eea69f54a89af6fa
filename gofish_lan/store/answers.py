"""Practice answers. They are kept whatever becomes of their game."""

import sqlite3

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import only_value
from gofish_lan.values.results import Answer

_SELECT = """SELECT time, player, deck, card, family, picked, verdict, reversed, typed, seconds
    FROM answers WHERE"""
_MOST_MISSES = 2000


def add(group: int, game: int, event: str | None, answer: Answer) -> Change:
    sql = """INSERT INTO answers
        (group_id, game, tournament, time, player, deck, card, family, picked,
            verdict, reversed, typed, seconds)
        VALUES (?, ?, ?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?)"""
    return statement(sql, group, game, event, *answer)


def of_player(connection: sqlite3.Connection, player: str) -> list[Answer]:
    return _load(connection, "player", player)


def of_game(connection: sqlite3.Connection, game: int) -> list[Answer]:
    return _load(connection, "game", game)


def of_event(connection: sqlite3.Connection, event: str) -> list[Answer]:
    return _load(connection, "tournament", event)


def of_group(connection: sqlite3.Connection, group: int) -> list[Answer]:
    return _load(connection, "group_id", group)


def misses_in(connection: sqlite3.Connection, group: int, deck: str) -> list[Answer]:
    """The latest of those that were not right."""
    query = f"{_SELECT} group_id = ? AND deck = ? AND verdict != 'right' ORDER BY id DESC LIMIT ?"
    return list(map(Answer._make, connection.execute(query, (group, deck, _MOST_MISSES))))


def has_any(connection: sqlite3.Connection, player: str) -> bool:
    query = "SELECT EXISTS (SELECT 1 FROM answers WHERE player = ?)"
    return bool(only_value(connection, query, player))


def _load(connection: sqlite3.Connection, column: str, value: object) -> list[Answer]:
    """In the order in which they were given."""
    query = f"{_SELECT} {column} = ? ORDER BY id"
    return list(map(Answer._make, connection.execute(query, (value,))))
