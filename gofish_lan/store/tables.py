"""The open tables are stored with those who sit at them."""

import sqlite3

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.packing import pack, unpack
from gofish_lan.store.row_types import BOT_PREFIX, MemberRow, Round, TableRow
from gofish_lan.values.table_settings import Match, TableSettings

_MEMBERS = """SELECT code, coalesce(player, bot), state, stepped_out FROM members
    WHERE group_id = ? ORDER BY position"""
_TABLES = """SELECT code, settings, score, game, tournament, tables.round, kind
    FROM tables LEFT JOIN tournaments ON tournaments.id = tournament
    WHERE tables.group_id = ? ORDER BY code"""
_ADD_BOT = """INSERT INTO members (group_id, code, position, bot, state, stepped_out)
    VALUES (?, ?, ?, ?, ?, ?)"""
_ADD_PLAYER = """INSERT INTO members (group_id, code, position, player, state, stepped_out)
    SELECT ?1, ?2, ?3, id, ?5, ?6 FROM players WHERE id = ?4"""


def load(connection: sqlite3.Connection, group: int) -> list[TableRow]:
    members: dict[str, list[MemberRow]] = {}
    for code, key, state, stepped_out in connection.execute(_MEMBERS, (group,)):
        members.setdefault(code, []).append(MemberRow(key, state, bool(stepped_out)))
    rows = connection.execute(_TABLES, (group,))
    return [
        TableRow(
            code,
            unpack(TableSettings, settings),
            unpack(Match, score),
            tuple(members.get(code, ())),
            game,
            None if event is None else Round(event, number, kind),
        )
        for code, settings, score, game, event, number, kind in rows
    ]


def put(group: int, table: TableRow) -> Change:
    """Store a table.

    Its game and its event must be stored first. Members who are gone are skipped.
    """
    event, number, _kind = table.round or (None, None, None)
    values = (group, table.code, pack(table.settings), pack(table.match), table.game, event, number)

    def change(connection: sqlite3.Connection) -> None:
        remove(group, table.code)(connection)
        connection.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        for position, member in enumerate(table.members):
            add = _ADD_BOT if member.id.startswith(BOT_PREFIX) else _ADD_PLAYER
            connection.execute(add, (group, table.code, position, *member))

    return change


def remove(group: int, code: str) -> Change:
    return statement("DELETE FROM tables WHERE group_id = ? AND code = ?", group, code)
