"""Tournaments and their entrants. Scores are not stored: they follow from the games."""

import sqlite3
from collections.abc import Iterator
from itertools import compress, count, groupby
from operator import itemgetter

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.packing import pack_deck, pack_rules, unpack_deck, unpack_rules
from gofish_lan.store.row_types import Result, TournamentRow

_PUT = """
    INSERT INTO tournaments VALUES (NULL, :id, :group, :rules, :rounds, :round_seconds,
        :break_seconds, :round, :stage, :seconds_left, :ended_at, :turn_seconds, :deck, :practice)
    ON CONFLICT (id) DO UPDATE SET rules = :rules, rounds = :rounds,
        round_seconds = :round_seconds, break_seconds = :break_seconds, round = :round,
        stage = :stage, seconds_left = :seconds_left, ended_at = :ended_at
"""


def latest(
    connection: sqlite3.Connection, group: int
) -> tuple[TournamentRow, list[str], list[Result]] | None:
    """The last one to be started, with its entrants as they entered, and its finished games."""
    tournament = next(of_group(connection, group, latest_first=True), None)
    if tournament is None:
        return None
    query = "SELECT player FROM entrants WHERE tournament = ? ORDER BY number"
    entrants = [player for (player,) in connection.execute(query, (tournament.id,))]
    return tournament, entrants, _results(connection, tournament.id)


def of_group(
    connection: sqlite3.Connection, group: int, latest_first: bool = False
) -> Iterator[TournamentRow]:
    query = """SELECT id, rules, rounds, round_seconds, break_seconds, round, stage, seconds_left,
        ended_at, turn_seconds, faces, practice FROM tournaments WHERE group_id = ?
        ORDER BY number * ?"""
    for row in connection.execute(query, (group, -1 if latest_first else 1)).fetchall():
        read = TournamentRow._make(row)
        yield read._replace(
            rules=unpack_rules(row[1]), deck=unpack_deck(row[-2]), practice=bool(row[-1])
        )


def put(group: int, tournament: TournamentRow) -> Change:
    packed = {"rules": pack_rules(tournament.rules), "deck": pack_deck(tournament.deck)}
    values = tournament._asdict() | packed | {"group": group}
    return lambda connection: connection.execute(_PUT, values)


def enter(tournament: str, player: str) -> Change:
    return statement("INSERT OR IGNORE INTO entrants VALUES (NULL, ?, ?)", tournament, player)


def _results(connection: sqlite3.Connection, tournament: str) -> list[Result]:
    seats = connection.execute(
        """SELECT game, coalesce(player, bot), place, unplayed, kind, round
        FROM games JOIN seats ON game = games.id
        WHERE tournament = ? AND finished_at IS NOT NULL ORDER BY game, seat""",
        (tournament,),
    )
    results = []
    for _, rows in groupby(seats, itemgetter(0)):
        _, players, places, unplayed, kinds, rounds = zip(*rows, strict=True)
        not_played = frozenset(compress(count(), unplayed))
        results.append(Result(players, places, not_played, kinds, rounds[0]))
    return results
