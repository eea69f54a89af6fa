"""Players are stored with the devices that identify them, or that share their mute or removal."""

import sqlite3
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gofish_lan.store import erasures
from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import named_rows
from gofish_lan.store.migrations import format_1
from gofish_lan.store.packing import pack, unpack
from gofish_lan.store.row_types import ERASED_NAME, PlayerRow
from gofish_lan.values.preferences import Preferences

_PUT = """
    INSERT INTO players VALUES (:id, :group, :name, :kind, :code, :preferences, :muted, :removed,
        :sits_out, :origin, :games, :seen_at, :full_name, :name_locked, :last_device, :signed_out,
        (SELECT id FROM players WHERE id = :held_for), :own_list)
    ON CONFLICT (id) DO UPDATE SET name = :name, kind = :kind, code = :code,
        preferences = :preferences, muted = :muted, removed = :removed, sits_out = :sits_out,
        origin = :origin, games = :games, seen_at = :seen_at, name_locked = :name_locked,
        last_device = :last_device, signed_out = :signed_out, held_for = excluded.held_for,
        own_list = :own_list
"""


def order_of_joining(connection: sqlite3.Connection, group: int) -> dict[str, int]:
    """Return a number for each player, which is higher for whoever joined later.

    Those whom one class list added share theirs.
    """
    query = """SELECT id, min(players.rowid) OVER (PARTITION BY coalesce(number, id))
        FROM players LEFT JOIN imported ON player = id AND was_added WHERE group_id = ?"""
    return dict(connection.execute(query, (group,)))


def load(connection: sqlite3.Connection, group: int) -> list[PlayerRow]:
    """Return a group's players. Those who were seen longest ago come first."""
    ignores = _by_player(
        connection.execute("SELECT player, ignored FROM ignores ORDER BY player, position")
    )
    query = """SELECT id, name, kind, code, preferences, muted, removed, sits_out, origin, games,
        seen_at, full_name, name_locked, last_device, signed_out, held_for, own_list
        FROM players WHERE group_id = ? ORDER BY seen_at"""
    rows = named_rows(connection, query, group)
    for row in rows:
        row["preferences"] = _preferences(row["preferences"])
        row["has_muted"] = ignores.get(row["id"], ())
        for switch in ("muted", "removed", "sits_out", "name_locked", "signed_out"):
            row[switch] = bool(row[switch])
    return [PlayerRow(**row) for row in rows]


def put(group: int, player: PlayerRow) -> Change:
    """Store a player, but not their full name, which an import may set while the host runs."""

    def change(connection: sqlite3.Connection) -> None:
        packed = pack(player.preferences)
        connection.execute(_PUT, player._asdict() | {"group": group, "preferences": packed})
        connection.execute("DELETE FROM ignores WHERE player = ?", (player.id,))
        connection.executemany(
            "INSERT OR IGNORE INTO ignores SELECT ?, id, ? FROM players WHERE id = ?",
            [(player.id, position, other) for position, other in enumerate(player.has_muted)],
        )

    return change


def forget(player: str) -> Change:
    """Delete a player with all that is theirs. Their seats in old games keep the name."""
    return statement("DELETE FROM players WHERE id = ?", player)


def sign_all_out(group: int) -> Change:
    return statement("UPDATE players SET signed_out = 1 WHERE group_id = ?", group)


def other_group_with(
    connection: sqlite3.Connection, codes: Sequence[str], group: int
) -> str | None:
    """Return the name of another group in which somebody has one of these codes."""
    query = f"""SELECT groups.name FROM players JOIN groups ON groups.id = group_id
        WHERE code IN ({", ".join("?" * len(codes))}) AND group_id != ?"""
    return next((name for (name,) in connection.execute(query, (*codes, group))), None)


def erase(player: str) -> Change:
    """Forget a player with their answers, and take their name out of the others' games."""

    def change(connection: sqlite3.Connection) -> None:
        query = "SELECT name FROM players WHERE id = ?"
        for (name,) in connection.execute(query, (player,)).fetchall():
            connection.execute("UPDATE seats SET name = ? WHERE player = ?", (ERASED_NAME, player))
            connection.execute("DELETE FROM answers WHERE player = ?", (player,))
            format_1.erase_from_damaged_games(connection, player, name)
            forget(player)(connection)
            erasures.note(connection)

    return change


def load_devices(connection: sqlite3.Connection, group: int) -> dict[str, str | None]:
    """Return each device's sole owner, or None for one that is shared. The oldest comes first."""
    query = "SELECT mark, owner FROM marks WHERE group_id = ? ORDER BY id"
    return dict(connection.execute(query, (group,)))


def put_device(group: int, device_id: str, owner: str | None) -> Change:
    sql = """INSERT INTO marks (group_id, mark, owner) VALUES (?, ?, ?)
        ON CONFLICT (mark, group_id) DO UPDATE SET owner = excluded.owner"""
    return statement(sql, group, device_id, owner)


def drop_device(group: int, device_id: str) -> Change:
    return statement("DELETE FROM marks WHERE group_id = ? AND mark = ?", group, device_id)


def load_restricted_devices(
    connection: sqlite3.Connection, group: int
) -> dict[str, tuple[str, ...]]:
    query = """SELECT player, mark FROM bans CROSS JOIN players ON players.id = player
        WHERE group_id = ? ORDER BY player, position"""
    return _by_player(connection.execute(query, (group,)))


def put_restricted_devices(player: str, device_ids: Sequence[str]) -> Change:
    rows = [(player, position, device_id) for position, device_id in enumerate(device_ids)]

    def change(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM bans WHERE player = ?", (player,))
        connection.executemany("INSERT INTO bans VALUES (?, ?, ?)", rows)

    return change


@lru_cache(maxsize=1024)
def _preferences(packed: bytes) -> Preferences:
    """Unpack preferences only once, since thousands of players share a handful of them."""
    return unpack(Preferences, packed)


def _by_player(rows: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {}
    for player, value in rows:
        found.setdefault(player, []).append(value)
    return {player: tuple(values) for player, values in found.items()}


def devices_elsewhere(connection: sqlite3.Connection, group: int) -> dict[str, str | None]:
    """Return the devices that other groups know, each with its name there if it has only one."""
    query = """SELECT mark, CASE WHEN count(name) = count(*) AND min(name) = max(name)
        THEN min(name) END FROM marks LEFT JOIN players ON players.id = owner
        WHERE marks.group_id != ? GROUP BY mark"""
    return dict(connection.execute(query, (group,)))
