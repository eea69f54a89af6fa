"""These are the tournaments and lessons, with their entrants. Scores are not stored."""

import sqlite3
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from typing import Any

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import DAMAGE, named_rows
from gofish_lan.store.games import stored_result
from gofish_lan.store.packing import pack_deck, pack_rules, unpack_deck, unpack_rules
from gofish_lan.store.row_types import EntrantRow, EventRow, RoundGame

_OF_GROUP = """SELECT id, kind, rules, rounds, round_seconds, break_seconds, round, stage,
    seconds_left, ended_at, turn_seconds, faces AS deck, practice, table_size, own_lists,
    questions, direction FROM tournaments WHERE group_id = ? ORDER BY number"""
_PUT = """
    INSERT INTO tournaments (id, group_id, kind, rules, rounds, round_seconds, break_seconds, round,
        stage, seconds_left, ended_at, turn_seconds, faces, practice, table_size, own_lists,
        questions, direction)
    VALUES (:id, :group, :kind, :rules, :rounds, :round_seconds, :break_seconds, :round,
        :stage, :seconds_left, :ended_at, :turn_seconds, :deck, :practice, :table_size, :own_lists,
        :questions, :direction)
    ON CONFLICT (id) DO UPDATE SET rules = :rules, rounds = :rounds,
        round_seconds = :round_seconds, break_seconds = :break_seconds, round = :round,
        stage = :stage, seconds_left = :seconds_left, ended_at = :ended_at
"""
_SEATS = """SELECT game, round, coalesce(player, bot) AS player, kind,
    seat, place, side, sets, gave_up, unplayed
    FROM games JOIN seats ON game = games.id
    WHERE tournament = ? AND finished_at IS NOT NULL ORDER BY game, seat"""


def latest(connection: sqlite3.Connection, group: int) -> EventRow | None:
    rows = named_rows(connection, f"{_OF_GROUP} DESC LIMIT 1", group)
    return _event(rows[0]) if rows else None


def of_group(connection: sqlite3.Connection, group: int) -> list[EventRow]:
    """Return a group's events in the order in which they were started."""
    return [_event(row) for row in named_rows(connection, _OF_GROUP, group)]


def entrants(connection: sqlite3.Connection, event: str) -> list[EntrantRow]:
    """Return an event's entrants in the order in which they entered."""
    query = "SELECT player, team, seconds_late FROM entrants WHERE tournament = ? ORDER BY number"
    return list(map(EntrantRow._make, connection.execute(query, (event,))))


def games(connection: sqlite3.Connection, event: str) -> list[RoundGame]:
    """Return an event's finished games, leaving out any whose result is damaged."""
    found = []
    for _game, rows in groupby(named_rows(connection, _SEATS, event), itemgetter("game")):
        seats = list(rows)
        players = tuple(seat["player"] for seat in seats)
        kinds = tuple(seat["kind"] for seat in seats)
        with suppress(*DAMAGE):
            found.append(RoundGame(players, kinds, seats[0]["round"], stored_result(seats)))
    return found


def put(group: int, event: EventRow) -> Change:
    packed = {"rules": pack_rules(event.rules), "deck": pack_deck(event.deck)}
    values = event._asdict() | packed | {"group": group}
    return lambda connection: connection.execute(_PUT, values)


def enter(event: str, entrant: EntrantRow) -> Change:
    """Enter a player in an event. If they have entered already, only their team changes."""
    sql = """INSERT INTO entrants VALUES (NULL, ?, ?, ?, ?)
        ON CONFLICT (tournament, player) DO UPDATE SET team = excluded.team"""
    return statement(sql, event, *entrant)


def _event(row: dict[str, Any]) -> EventRow:
    row["rules"] = unpack_rules(row["rules"])
    row["deck"] = unpack_deck(row["deck"])
    for switch in ("practice", "own_lists"):
        row[switch] = bool(row[switch])
    return EventRow(**row)
