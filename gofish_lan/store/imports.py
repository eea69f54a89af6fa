"""An import of a class list is remembered, so that it can be undone until its pupils play."""

import sqlite3
from collections.abc import Sequence

from gofish_lan.common.refusal import Refusal
from gofish_lan.store import erasures, groups, players
from gofish_lan.store.changes import Change
from gofish_lan.store.connections import only_value
from gofish_lan.store.row_types import PlayerRow

_OF_IMPORT = """FROM imported JOIN players ON players.id = player
    WHERE group_id = ? AND number = ?"""


def count(connection: sqlite3.Connection, group: int) -> int:
    """Return a number that rises with every import and undoing.

    A running host notices them by it.
    """
    query = "SELECT coalesce(max(imports), 0) FROM groups WHERE id = ?"
    return int(only_value(connection, query, group))


def add(group: int, added: Sequence[PlayerRow], matched: Sequence[PlayerRow]) -> Change:
    """Store an import.

    The `matched` players were there already, and get full names and new codes.
    """

    def change(connection: sqlite3.Connection) -> None:
        if not (added or matched):
            return
        number = _count_one_more(connection, group)
        for player in added:
            players.put(group, player)(connection)
        sql = "INSERT OR REPLACE INTO imported SELECT id, ?, ? FROM players WHERE id = ?"
        for rows, was_added in ((added, True), (matched, False)):
            connection.executemany(sql, [(number, was_added, row.id) for row in rows])
        sql = "UPDATE players SET name = ?, full_name = ?, code = ?, signed_out = 1 WHERE id = ?"
        connection.executemany(sql, [(x.name, x.full_name, x.code, x.id) for x in matched])
        connection.executemany("DELETE FROM marks WHERE owner = ?", [(row.id,) for row in matched])
        (switches,) = (row.switches for row in groups.every(connection) if row.id == group)
        groups.set_switches(group, switches.with_class_list())(connection)

    return change


def names_by_number(connection: sqlite3.Connection, group: int) -> dict[int, list[str]]:
    """Return the names that each import brought, the latest import first."""
    query = """SELECT number, name FROM imported JOIN players ON players.id = player
        WHERE group_id = ? ORDER BY number DESC, name"""
    found: dict[int, list[str]] = {}
    for number, name in connection.execute(query, (group,)):
        found.setdefault(number, []).append(name)
    return found


def check_undoable(connection: sqlite3.Connection, group: int, number: int) -> list[str]:
    """Return the names that an import brought, or refuse if it cannot be undone."""
    imports = names_by_number(connection, group)
    if number not in imports:
        known = "; ".join(f"{x} ({', '.join(names[:3])})" for x, names in imports.items())
        raise Refusal(f"There is no import {number}. This group has: {known or 'none'}.")
    query = f"""SELECT name {_OF_IMPORT} AND was_added AND (
        EXISTS (SELECT 1 FROM seats WHERE seats.player = players.id)
        OR EXISTS (SELECT 1 FROM answers WHERE answers.player = players.id))"""
    if played := connection.execute(query, (group, number)).fetchone():
        raise Refusal(f"{played[0]} has played since, so that import cannot be undone.")
    return imports[number]


def undo(group: int, number: int) -> Change:
    """Undo an import.

    The full names stay in the files until those are wiped, as after any erasure.
    """

    def change(connection: sqlite3.Connection) -> None:
        for sql in (
            f"DELETE FROM players WHERE id IN (SELECT player {_OF_IMPORT} AND was_added)",
            f"UPDATE players SET full_name = NULL WHERE id IN (SELECT player {_OF_IMPORT})",
            f"DELETE FROM imported WHERE player IN (SELECT player {_OF_IMPORT})",
        ):
            connection.execute(sql, (group, number))
        erasures.note(connection)
        _count_one_more(connection, group)

    return change


def _count_one_more(connection: sqlite3.Connection, group: int) -> int:
    connection.execute("UPDATE groups SET imports = imports + 1 WHERE id = ?", (group,))
    return count(connection, group)
