"""A group has its own players, ladder, tournaments and games."""

import sqlite3

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, width
from gofish_lan.store import erasures
from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import only_value
from gofish_lan.store.packing import pack, unpack
from gofish_lan.store.row_types import GroupRow
from gofish_lan.values.group_settings import Switches

GROUP_NAME_COLUMNS = 24

_EMPTIED_IN_ORDER = (
    "answers",
    "tables",
    "games",
    "damaged_games",
    "tournaments",
    "marks",
    "players",
)


def every(connection: sqlite3.Connection) -> list[GroupRow]:
    """Return all the groups. The one that was last in use comes first."""
    rows = connection.execute(
        """SELECT id, name, switches, (SELECT max(id) FROM seasons WHERE group_id = groups.id)
        FROM groups ORDER BY used_at DESC, id DESC"""
    )
    return [GroupRow(key, name, unpack(Switches, body), season) for key, name, body, season in rows]


def count(connection: sqlite3.Connection) -> int:
    return int(only_value(connection, "SELECT count(*) FROM groups"))


def current(connection: sqlite3.Connection) -> GroupRow:
    return every(connection)[0]


def named(connection: sqlite3.Connection, name: str) -> GroupRow | None:
    """Find the group of this name, whatever its case and spacing."""
    return next((row for row in every(connection) if _plain(row.name) == _plain(name)), None)


def checked_name(typed: str) -> str:
    name = clean(typed)
    if not 0 < width(name) <= GROUP_NAME_COLUMNS:
        raise Refusal(f"A group's name is 1 to {GROUP_NAME_COLUMNS} letters, such as 4B.")
    return name


def ensure(connection: sqlite3.Connection, name: str, when: float) -> GroupRow:
    """Return the group of this name, and make it as a class if there is none.

    That does not put it in use.
    """
    if (group := named(connection, name)) is None:
        sql = "INSERT INTO groups (name, switches, used_at) VALUES (?, ?, 0)"
        key = connection.execute(sql, (name, pack(Switches(is_class=True)))).lastrowid or 0
        start_season(key, when)(connection)
        return ensure(connection, name, when)
    return group


def use(name: str, when: float) -> Change:
    """Put a group in use, making it if need be. It is the latest even if the clock went back."""

    def change(connection: sqlite3.Connection) -> None:
        sql = """UPDATE groups SET used_at = max(?, (SELECT max(used_at) + 1 FROM groups))
            WHERE id = ?"""
        connection.execute(sql, (when, ensure(connection, name, when).id))

    return change


def delete(group: int) -> Change:
    def change(connection: sqlite3.Connection) -> None:
        empty(group)(connection)
        connection.execute("DELETE FROM groups WHERE id = ?", (group,))

    return change


def start_season(group: int, when: float) -> Change:
    return statement("INSERT INTO seasons (group_id, started_at) VALUES (?, ?)", group, when)


def seasons(connection: sqlite3.Connection, group: int) -> list[tuple[int, float]]:
    """Return the id and the start of each of a group's seasons, oldest first."""
    query = "SELECT id, started_at FROM seasons WHERE group_id = ? ORDER BY id"
    return connection.execute(query, (group,)).fetchall()


def _plain(name: str) -> str:
    return "".join(name.casefold().split())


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
        erasures.note(connection)

    return change
