"""Groups: each has its own players, ladder, tournaments and games."""

import sqlite3

from gofish_lan.store import erasures
from gofish_lan.store.changes import Change, statement
from gofish_lan.store.packing import pack, unpack
from gofish_lan.store.rows import GroupRow
from gofish_lan.store.shapes import Switches

_EMPTIED_IN_ORDER = ("tables", "games", "damaged_games", "tournaments", "marks", "players")


def current(connection: sqlite3.Connection) -> GroupRow:
    """The group that was last in use."""
    group, name, switches, season = connection.execute(
        """SELECT id, name, switches, (SELECT max(id) FROM seasons WHERE group_id = groups.id)
        FROM groups ORDER BY used_at DESC, id DESC LIMIT 1"""
    ).fetchone()
    return GroupRow(group, name, unpack(Switches, switches), season)


def set_switches(group: int, switches: Switches) -> Change:
    return statement("UPDATE groups SET switches = ? WHERE id = ?", pack(switches), group)


def empty(group: int) -> Change:
    """Erase all that is in a group, but for its switches and its current season."""

    def change(connection: sqlite3.Connection) -> None:
        for table in _EMPTIED_IN_ORDER:
            connection.execute(f"DELETE FROM {table} WHERE group_id = ?", (group,))
        connection.execute(
            """DELETE FROM seasons WHERE group_id = :group
            AND id < (SELECT max(id) FROM seasons WHERE group_id = :group)""",
            {"group": group},
        )
        erasures.note(connection, group, None)

    return change
