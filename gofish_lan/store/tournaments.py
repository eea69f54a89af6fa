"""Tournaments and their entrants. Scores are not stored: they follow from the games."""

import sqlite3
from itertools import groupby
from operator import itemgetter
from typing import Any

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.connections import named_rows
from gofish_lan.store.packing import pack_deck, pack_rules, unpack_deck, unpack_rules
from gofish_lan.store.row_types import Result, TournamentRow

_OF_GROUP = """SELECT id, rules, rounds, round_seconds, break_seconds, round, stage, seconds_left,
    ended_at, turn_seconds, faces AS deck, practice, by_pearls, table_size, own_lists
    FROM tournaments WHERE group_id = ? ORDER BY number"""
_PUT = """
    INSERT INTO tournaments VALUES (NULL, :id, :group, :rules, :rounds, :round_seconds,
        :break_seconds, :round, :stage, :seconds_left, :ended_at, :turn_seconds, :deck, :practice,
        :by_pearls, :table_size, :own_lists)
    ON CONFLICT (id) DO UPDATE SET rules = :rules, rounds = :rounds,
        round_seconds = :round_seconds, break_seconds = :break_seconds, round = :round,
        stage = :stage, seconds_left = :seconds_left, ended_at = :ended_at
"""


def latest(
    connection: sqlite3.Connection, group: int
) -> tuple[TournamentRow, list[str], list[Result]] | None:
    """The last one to be started, with its entrants as they entered, and its finished games."""
    rows = named_rows(connection, _OF_GROUP, group)
    if not rows:
        return None
    last = _tournament(rows[-1])
    return last, entrants(connection, last.id), _results(connection, last.id)


def of_group(connection: sqlite3.Connection, group: int) -> list[TournamentRow]:
    """In the order in which they were started."""
    return [_tournament(row) for row in named_rows(connection, _OF_GROUP, group)]


def _tournament(row: dict[str, Any]) -> TournamentRow:
    row["rules"] = unpack_rules(row["rules"])
    row["deck"] = unpack_deck(row["deck"])
    for switch in ("practice", "by_pearls", "own_lists"):
        row[switch] = bool(row[switch])
    return TournamentRow(**row)


def entrants(connection: sqlite3.Connection, tournament: str) -> list[str]:
    query = "SELECT player FROM entrants WHERE tournament = ? ORDER BY number"
    return [player for (player,) in connection.execute(query, (tournament,))]


def put(group: int, tournament: TournamentRow) -> Change:
    packed = {"rules": pack_rules(tournament.rules), "deck": pack_deck(tournament.deck)}
    values = tournament._asdict() | packed | {"group": group}
    return lambda connection: connection.execute(_PUT, values)


def enter(tournament: str, player: str) -> Change:
    return statement("INSERT OR IGNORE INTO entrants VALUES (NULL, ?, ?)", tournament, player)


def _results(connection: sqlite3.Connection, tournament: str) -> list[Result]:
    seats = connection.execute(
        """SELECT game, coalesce(player, bot), place, unplayed, kind, round, sets
        FROM games JOIN seats ON game = games.id
        WHERE tournament = ? AND finished_at IS NOT NULL ORDER BY game, seat""",
        (tournament,),
    )
    results = []
    for _, rows in groupby(seats, itemgetter(0)):
        _, players, places, unplayed, kinds, rounds, sets = zip(*rows, strict=True)
        not_played = frozenset(seat for seat, flag in enumerate(unplayed) if flag)
        results.append(Result(players, places, not_played, kinds, rounds[0], sets))
    return results
