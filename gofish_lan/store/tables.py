"""Open tables, and who sits at them."""

import sqlite3

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.packing import pack, unpack
from gofish_lan.store.row_types import BOT_PREFIX, Round, TableRow
from gofish_lan.values.table_settings import Match, TableSettings

_ADD_BOT = "INSERT INTO members VALUES (?, ?, ?, NULL, ?, ?)"
_ADD_PLAYER = "INSERT INTO members SELECT ?1, ?2, ?3, id, NULL, ?5 FROM players WHERE id = ?4"


def load(connection: sqlite3.Connection, group: int) -> list[TableRow]:
    members: dict[str, dict[str, bool]] = {}
    query = """SELECT code, coalesce(player, bot), stepped_out FROM members WHERE group_id = ?
        ORDER BY position"""
    for code, member, stepped_out in connection.execute(query, (group,)):
        members.setdefault(code, {})[member] = stepped_out
    query = """SELECT code, settings, series, game, tournament, round FROM tables
        WHERE group_id = ? ORDER BY code"""
    return [
        TableRow(
            code,
            unpack(TableSettings, settings),
            unpack(Match, match),
            tuple(members.get(code, ())),
            game,
            None if tournament is None else Round(tournament, number),
            tuple(member for member, out in members.get(code, {}).items() if out),
        )
        for code, settings, match, game, tournament, number in connection.execute(query, (group,))
    ]


def put(group: int, table: TableRow) -> Change:
    """Its game and its tournament must be stored first. Members who are gone are skipped."""
    tournament, number = table.round or (None, None)
    settings, match = pack(table.settings), pack(table.match)
    values = (group, table.code, settings, match, table.game, tournament, number)

    def change(connection: sqlite3.Connection) -> None:
        remove(group, table.code)(connection)
        connection.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        for position, member in enumerate(table.members):
            add = _ADD_BOT if member.startswith(BOT_PREFIX) else _ADD_PLAYER
            stepped_out = member in table.stepped_out
            connection.execute(add, (group, table.code, position, member, stepped_out))

    return change


def remove(group: int, code: str) -> Change:
    return statement("DELETE FROM tables WHERE group_id = ? AND code = ?", group, code)
