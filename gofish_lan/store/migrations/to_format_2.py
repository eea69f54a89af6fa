"""The step from format 1 to format 2: documents become rows.

Of the engine it needs only what every release promises, which is to replay a record of format 1.
"""

import sqlite3
from dataclasses import asdict

import msgpack

from gofish_lan.engine.moves import Ask, Fish, Move
from gofish_lan.engine.record import Record
from gofish_lan.store.connections import DAMAGE, run_script
from gofish_lan.store.migrations import format_1
from gofish_lan.store.migrations.format_1 import documents
from gofish_lan.store.migrations.format_2 import SCHEMA

# Format 1 had no groups or seasons. All goes to the first of each, which is the 1 in the SQL here.
_ADD_PLAYER = """
    INSERT INTO players VALUES (:id, 1, :name, :kind, :code, :preferences, :muted, :removed,
        :sits_out, :origin, :games, :seen_at, NULL, 0)
"""
_ADD_GAME = """
    INSERT INTO games VALUES (:id, 1, 1, :table, :tournament, :round, :finished_at, :rules,
        :dealer, :deck, :moves, NULL, NULL)
"""
_ADD_SEAT = """
    INSERT INTO seats (game, seat, player, bot, name, kind, place, sets)
    VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?)
"""
_PUT_TOURNAMENT = """
    INSERT INTO tournaments VALUES (NULL, :id, 1, :rules, :rounds, :round_seconds, :break_seconds,
        :round, :stage, :seconds_left, :ended_at, 0, NULL, 0)
    ON CONFLICT (id) DO UPDATE SET rules = :rules, rounds = :rounds,
        round_seconds = :round_seconds, break_seconds = :break_seconds, round = :round,
        stage = :stage, seconds_left = :seconds_left, ended_at = :ended_at
"""
_ADD_TABLE = "INSERT INTO tables VALUES (1, ?, ?, ?, (SELECT id FROM games WHERE id = ?), ?, ?)"
_SEAT_BOT = "INSERT INTO members VALUES (1, ?, ?, NULL, ?, 0)"
_SEAT_PLAYER = "INSERT INTO members SELECT 1, ?, ?, id, NULL, 0 FROM players WHERE id = ?"


def migrate(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE games RENAME TO old_games")
    connection.execute("ALTER TABLE moves RENAME TO old_moves")
    run_script(connection, SCHEMA)
    for switches in documents(connection, "switches", dict[str, bool]).values():
        connection.execute("UPDATE groups SET switches = ?", (msgpack.packb(switches),))
    _move_players(connection)
    _move_games(connection)
    _move_tournaments(connection)
    _move_tables(connection)
    run_script(connection, "DROP TABLE documents; DROP TABLE old_games; DROP TABLE old_moves")


def _move_players(connection: sqlite3.Connection) -> None:
    players = documents(connection, "player", format_1.Player)
    for key, player in players.items():
        preferences = _packed_preferences(player.preferences)
        connection.execute(_ADD_PLAYER, asdict(player) | {"id": key, "preferences": preferences})
        for position, device in enumerate(player.barred):
            connection.execute("INSERT INTO bans VALUES (?, ?, ?)", (key, position, device))
        for position, other in enumerate(player.ignores):
            if other in players:
                sql = "INSERT OR IGNORE INTO ignores VALUES (?, ?, ?)"
                connection.execute(sql, (key, other, position))
        if player.skill:
            rating = (key, *player.skill, player.rated_games, player.rated_wins)
            connection.execute("INSERT INTO ratings VALUES (1, ?, ?, ?, ?, ?)", rating)
    for key, mark in documents(connection, "mark", dict[str, str | None]).items():
        owner = mark["player"] if mark["player"] in players else None
        connection.execute("INSERT INTO marks VALUES (NULL, 1, ?, ?)", (key, owner))


def _packed_preferences(chosen: dict[str, str]) -> bytes:
    preferences = {
        "look": chosen.get("look"),
        "ascii": chosen["ascii"] == "on" if "ascii" in chosen else None,
        "bell": chosen.get("bell") != "off",
        "text_bell": chosen.get("text bell") == "on",
        "level": chosen.get("level"),
    }
    return msgpack.packb(preferences)


def _move_games(connection: sqlite3.Connection) -> None:
    # Format 1 could keep the moves of a discarded game. They go, but the id stays used.
    connection.execute(
        """INSERT INTO sqlite_sequence SELECT 'games', coalesce(max(id), 0)
        FROM (SELECT max(id) AS id FROM old_games UNION SELECT max(game) FROM old_moves)"""
    )
    query = "SELECT id, finished_at, CAST(deal AS BLOB) FROM old_games ORDER BY id"
    for game, finished_at, deal in connection.execute(query).fetchall():
        query = "SELECT CAST(move AS BLOB) FROM old_moves WHERE game = ? ORDER BY number"
        moves = [move for (move,) in connection.execute(query, (game,))]
        connection.execute("SAVEPOINT game")
        try:
            _move_game(connection, game, finished_at, *format_1.read_game(deal, moves))
        except DAMAGE:
            connection.execute("ROLLBACK TO game")
            damaged = (game, finished_at, deal, msgpack.packb(moves))
            connection.execute("INSERT INTO damaged_games VALUES (?, 1, ?, ?, ?)", damaged)
        connection.execute("RELEASE game")
    connection.execute(
        """UPDATE seasons SET started_at = (SELECT min(finished_at) FROM games)
        WHERE EXISTS (SELECT * FROM games WHERE finished_at IS NOT NULL)"""
    )


def _move_game(
    connection: sqlite3.Connection,
    game: int,
    finished_at: float | None,
    record: Record,
    details: format_1.GameDetails,
) -> None:
    played = record.replay()
    moves = bytes(map(_move_byte, record.moves))
    row = {
        "id": game,
        "table": details.table,
        "tournament": details.tournament,
        "round": None if details.tournament is None else details.round,
        "finished_at": finished_at,
        "rules": msgpack.packb(record.rules.changes()),
        "dealer": record.dealer,
        "deck": bytes(record.shuffled),
        "moves": None if finished_at is None else moves,
    }
    if details.tournament is not None:
        # Format 1 kept only the latest tournament. Of the others, their games are all we know.
        known = {"id": details.tournament, "rounds": details.round, "stage": "podium"}
        unknown = {"round_seconds": 0, "break_seconds": 0, "seconds_left": 0, "ended_at": None}
        connection.execute(_PUT_TOURNAMENT, row | known | unknown)
    connection.execute(_ADD_GAME, row)
    if finished_at is None:
        for number, move in enumerate(moves):
            connection.execute("INSERT INTO moves VALUES (?, ?, ?, 0)", (game, number, move))
    elif played.outcome is None:
        raise ValueError("The game is not over.")
    seats = zip(details.player_ids, record.players, details.kinds, strict=True)
    for seat, (player, name, kind) in enumerate(seats):
        bot = player if kind == "bot" else None
        place = sets = None
        if played.outcome and finished_at is not None:
            place, sets = played.outcome.places[seat], len(played.sets[seat])
        connection.execute(_ADD_SEAT, (game, seat, player, bot, name, kind, place, sets))


def _move_byte(move: Move) -> int:
    if isinstance(move, Ask):
        return 13 * move.target + move.rank
    return 128 + move.position if isinstance(move, Fish) else 255


def _move_tournaments(connection: sqlite3.Connection) -> None:
    connection.execute(
        """UPDATE tournaments
        SET ended_at = (SELECT max(finished_at) FROM games WHERE tournament = tournaments.id)"""
    )
    for latest in documents(connection, "tournament", format_1.Tournament).values():
        rules = msgpack.packb(latest.rules)
        changed = {"rules": rules, "ended_at": latest.ended_at or None}
        connection.execute(_PUT_TOURNAMENT, asdict(latest) | changed)
        for player in latest.scores:
            sql = "INSERT INTO entrants SELECT NULL, ?, id FROM players WHERE id = ?"
            connection.execute(sql, (latest.id, player))
    connection.execute(
        """INSERT OR IGNORE INTO entrants
        SELECT NULL, tournament, player FROM games JOIN seats ON game = games.id
        WHERE tournament IS NOT NULL AND player IS NOT NULL ORDER BY game, seat"""
    )


def _move_tables(connection: sqlite3.Connection) -> None:
    for code, table in documents(connection, "table", format_1.Table).items():
        # Format 2 only added to these two, and what it added has defaults.
        settings, series = msgpack.packb(table.settings), msgpack.packb(table.series)
        tournament, number = table.round or (None, None)
        connection.execute(_ADD_TABLE, (code, settings, series, table.game, tournament, number))
        for position, member in enumerate(table.members):
            sql = _SEAT_BOT if member.startswith("bot:") else _SEAT_PLAYER
            connection.execute(sql, (code, position, member))
