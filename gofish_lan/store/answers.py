"""The answers given in practice are kept whatever becomes of their game.

Unless a function says otherwise, it returns them in the order in which they were stored. No index
finds a group's answers, so a query for those looks through all that there are.
"""

import sqlite3
from collections.abc import Iterator

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import only_value
from gofish_lan.values.results import Answer

_SELECT = """SELECT time, player, deck, card, family, picked, verdict, reversed, typed, seconds
    FROM answers WHERE"""


def add(group: int, game: int, event: str | None, answer: Answer) -> Change:
    sql = """INSERT INTO answers
        (group_id, game, tournament, time, player, deck, card, family, picked,
            verdict, reversed, typed, seconds)
        VALUES (?, ?, ?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?)"""
    return statement(sql, group, game, event, *answer)


def of_player(connection: sqlite3.Connection, player: str) -> list[Answer]:
    return list(_select(connection, "player = ? ORDER BY id", player))


def of_game(connection: sqlite3.Connection, game: int) -> list[Answer]:
    return list(_select(connection, "game = ? ORDER BY id", game))


def of_event(connection: sqlite3.Connection, event: str) -> list[Answer]:
    return list(_select(connection, "tournament = ? ORDER BY id", event))


def of_group(connection: sqlite3.Connection, group: int) -> Iterator[Answer]:
    """Yield a group's answers one by one, since there may be a million."""
    return _select(connection, "group_id = ? ORDER BY id", group)


def by_time(connection: sqlite3.Connection, group: int, player: str | None) -> Iterator[Answer]:
    """Yield the answers of a group, or of one player in it, in the order of their times."""
    if player is None:
        return _select(connection, "group_id = ? ORDER BY time, id", group)
    return _select(connection, "group_id = ? AND player = ? ORDER BY time, id", group, player)


def latest(connection: sqlite3.Connection, group: int, most: int) -> list[Answer]:
    return list(_select(connection, "group_id = ? ORDER BY id DESC LIMIT ?", group, most))[::-1]


def in_pages(connection: sqlite3.Connection, group: int, size: int) -> Iterator[list[Answer]]:
    """Return the answers that a group has now, in pages that are read only when they are wanted.

    A page looks at no more than `size` rows, so it is empty where those are another group's.
    """
    last = only_value(connection, "SELECT coalesce(max(id), 0) FROM answers")
    condition = "group_id = ? AND id > ? AND id <= ? ORDER BY id"
    return (
        list(_select(connection, condition, group, start, min(start + size, last)))
        for start in range(0, last, size)
    )


def has_any(connection: sqlite3.Connection, player: str) -> bool:
    query = "SELECT EXISTS (SELECT 1 FROM answers WHERE player = ?)"
    return bool(only_value(connection, query, player))


def _select(connection: sqlite3.Connection, condition: str, *values: object) -> Iterator[Answer]:
    return map(Answer._make, connection.execute(f"{_SELECT} {condition}", values))
