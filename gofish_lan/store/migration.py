"""Take a database from format 1 to the current one.

It is copied aside first. Then one transaction replaces its tables and fills them from the copy, so
that a kill at any moment leaves one format or the other, whole.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgpack

from gofish_lan.store import format_1, games, groups, players, ratings, tables, tournaments
from gofish_lan.store.connections import beside, connect
from gofish_lan.store.packing import DAMAGE
from gofish_lan.store.row_types import GameRow, PlayerRow, RatingRow, TableRow, TournamentRow
from gofish_lan.store.schema import FIRST_GROUP, FIRST_SEASON, SCHEMA
from gofish_lan.values.group_settings import Switches
from gofish_lan.values.preferences import Preferences


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """If it fails, closing the connection undoes it."""
    copy = _copy_aside(connection, path)
    drops = "".join(f"DROP TABLE {table};" for table in format_1.TABLES)
    with closing(connect(copy, "mode=ro")) as old:
        connection.executescript(f"BEGIN IMMEDIATE; {drops} {SCHEMA}")
        move_everything(old, connection)
        connection.execute("COMMIT")
    # This only gives back the room that the old tables took.
    with suppress(sqlite3.OperationalError):
        connection.execute("VACUUM")


def move_everything(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Fill the fresh tables of `new` from a database of format 1, which is only read."""
    for switches in format_1.documents(old, "switches", Switches).values():
        groups.set_switches(FIRST_GROUP, switches)(new)
    known = _move_players(old, new)
    _move_games(old, new)
    _move_tournaments(old, new, known)
    _move_tables(old, new)


def _copy_aside(connection: sqlite3.Connection, path: Path) -> Path:
    """A copy that is already there is replaced, since the old release may have run since."""
    copy = format_1.copy_path(path)
    partial = beside(copy, ".partial")
    for leftover in (partial, beside(partial, "-journal"), beside(copy, "-journal")):
        leftover.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        connection.execute("VACUUM INTO ?", (str(partial.resolve()),))
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        return partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)


def _move_players(old: sqlite3.Connection, new: sqlite3.Connection) -> set[str]:
    everyone = format_1.documents(old, "player", format_1.Player)
    for key, player in everyone.items():
        players.put(FIRST_GROUP, _player_row(key, player))(new)
        players.put_restricted_devices(key, player.barred)(new)
        if player.skill:
            rating = RatingRow(key, *player.skill, player.rated_games, player.rated_wins)
            ratings.put(FIRST_SEASON, rating)(new)
    for key, player in everyone.items():
        # Only now does everybody whom they ignore exist.
        if player.ignores:
            players.put(FIRST_GROUP, _player_row(key, player))(new)
    for mark, held in format_1.documents(old, "mark", format_1.Mark).items():
        owner = held.player if held.player in everyone else None
        players.put_device(FIRST_GROUP, mark, owner)(new)
    return set(everyone)


def _player_row(key: str, player: format_1.Player) -> PlayerRow:
    chosen = player.preferences
    preferences = Preferences(
        look=chosen.get("look"),
        ascii=chosen["ascii"] == "on" if "ascii" in chosen else None,
        bell=chosen.get("bell") != "off",
        text_bell=chosen.get("text bell") == "on",
        level=chosen.get("level"),
    )
    return PlayerRow(
        id=key,
        name=player.name,
        kind=player.kind,
        code=player.code,
        preferences=preferences,
        has_muted=player.ignores,
        muted=player.muted,
        removed=player.removed,
        sits_out=player.sits_out,
        origin=player.origin,
        games=player.games,
        seen_at=player.seen_at,
    )


def _move_games(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    # Format 1 could keep the moves of a discarded game. They go, but the id stays used.
    query = (
        "SELECT max(id) FROM (SELECT max(id) AS id FROM games UNION SELECT max(game) FROM moves)"
    )
    last = old.execute(query).fetchone()[0] or 0
    new.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last,))
    for (game,) in old.execute("SELECT id FROM games ORDER BY id").fetchall():
        new.execute("SAVEPOINT game")
        try:
            _move_game(format_1.load_game(old, game), new)
        except DAMAGE:
            new.execute("ROLLBACK TO game")
            finished_at, deal, moves = format_1.stored_game(old, game)
            new.execute(
                "INSERT INTO damaged_games VALUES (?, ?, ?, ?, ?)",
                (game, FIRST_GROUP, finished_at, deal, msgpack.packb(moves)),
            )
        new.execute("RELEASE game")
    new.execute(
        """UPDATE seasons SET started_at = (SELECT min(finished_at) FROM games)
        WHERE EXISTS (SELECT * FROM games WHERE finished_at IS NOT NULL)"""
    )


def _move_game(game: GameRow, new: sqlite3.Connection) -> None:
    if game.round:
        # Format 1 kept only the latest tournament. Of the others, their games are all we know.
        key, number = game.round
        over = TournamentRow(
            key, game.record.rules, number, 0, 0, number, "podium", 0, game.finished_at
        )
        tournaments.put(FIRST_GROUP, over)(new)
    games.begin(FIRST_GROUP, FIRST_SEASON, game)(new)
    if game.finished_at is not None:
        games.finish(game.id, game.record, game.finished_at)(new)
        return
    game.record.replay()
    for number, move in enumerate(game.record.moves):
        games.add_move(game.id, number, move)(new)


def _move_tournaments(old: sqlite3.Connection, new: sqlite3.Connection, known: set[str]) -> None:
    new.execute(
        """UPDATE tournaments
        SET ended_at = (SELECT max(finished_at) FROM games WHERE tournament = tournaments.id)"""
    )
    for latest in format_1.documents(old, "tournament", format_1.Tournament).values():
        plan = latest.id, latest.rules, latest.rounds, latest.round_seconds, latest.break_seconds
        row = TournamentRow(*plan, latest.round, latest.stage, latest.seconds_left, None)
        tournaments.put(FIRST_GROUP, row._replace(ended_at=latest.ended_at or None))(new)
        for player in latest.scores:
            if player in known:
                tournaments.enter(latest.id, player)(new)
    new.execute(
        """INSERT OR IGNORE INTO entrants
        SELECT NULL, tournament, player FROM games JOIN seats ON game = games.id
        WHERE tournament IS NOT NULL AND player IS NOT NULL ORDER BY game, seat"""
    )


def _move_tables(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    for code, table in format_1.documents(old, "table", format_1.Table).items():
        readable = new.execute("SELECT id FROM games WHERE id = ?", (table.game,)).fetchone()
        game = table.game if readable else None
        row = TableRow(code, table.settings, table.series, table.members, game, table.round)
        tables.put(FIRST_GROUP, row)(new)
