"""Rows, games and data folders for the tests of the store."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import msgpack

from gofish_lan.engine.cards import shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Fish, move_to_map
from gofish_lan.engine.record import Record
from gofish_lan.engine.result import decide
from gofish_lan.engine.rules import PRESETS
from gofish_lan.store import events, games, groups, players, ratings, tables
from gofish_lan.store.database import FILE_NAME
from gofish_lan.store.row_types import GameRow, PlayerRow
from gofish_lan.values.preferences import Preferences

GROUP = SEASON = 1
ZOE, BEN, EVE = "21027e3368ceb417", "009140f058bca113", "71bb7df44ac4f7d9"
"""The players of format-1.sql."""


def played(names, seed=1, rules=PRESETS["classic"]):
    """The record of a whole game of random moves."""
    random = Random(seed)
    game = Game(rules, len(names), 0, shuffled_deck(rules.all_cards(), random))
    while not game.outcome:
        view = game.view(game.turn)
        game.play(
            Fish(random.randrange(view.pond)) if view.fishing else random.choice(view.legal_asks())
        )
    return Record.of(game, names)


def result_of(record, **seats):
    return decide(record.replay().view(), **seats)


def id_of(name):
    return name.encode().hex()


def person(name, **fields):
    key = id_of(name)
    row = PlayerRow(key, name, "person", key.upper(), Preferences(), (), *[False] * 3, None, 0, 1.0)
    return row._replace(**fields)


def dealt(game, record, in_round=None):
    ids = tuple(map(id_of, record.players))
    kinds = ("person",) * len(ids)
    return GameRow(game, "REEF", replace(record, moves=()), ids, kinds, in_round, None)


def whole_game(game, names, in_round=None):
    """The changes that store a finished game."""
    record = played(names, game)
    begin = games.begin(GROUP, SEASON, dealt(game, record, in_round))
    return begin, games.finish(game, record, result_of(record), 1e9 + game, SEASON)


def apply(connection, *changes):
    for change in changes:
        change(connection)


def count(connection, table):
    return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def everything(connection):
    """All that a host loads, and every game."""
    group = groups.current(connection)
    event = events.latest(connection, group.id)
    ids = [game for (game,) in connection.execute("SELECT id FROM games ORDER BY id")]
    return {
        "group": group,
        "players": {player.name: player for player in players.load(connection, group.id)},
        "marks": players.load_devices(connection, group.id),
        "bans": players.load_restricted_devices(connection, group.id),
        "ratings": {rating.player: rating for rating in ratings.load(connection, group.season)},
        "event": event,
        "entrants": event and events.entrants(connection, event.id),
        "event's games": event and events.games(connection, event.id),
        "tables": tables.load(connection, group.id),
        "games": {game: games.load(connection, game) for game in ids},
        "next game": games.next_id(connection),
    }


def frozen(folder, sample):
    """Make the folder from a frozen sample, and return the path of its database."""
    folder.mkdir(exist_ok=True)
    script = Path(__file__).with_name(f"format-{sample}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)
        connection.execute("PRAGMA journal_mode = WAL")
    return folder / FILE_NAME


def run_sql(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def add_old_games(path, ids, **details):
    """Finished games between Zoë and Ben, in format 1."""
    details = {"table": "KELP", "player_ids": [ZOE, BEN], "kinds": ["person"] * 2} | details
    with closing(sqlite3.connect(path)) as connection, connection:
        for game in ids:
            record = played(["Zoë", "Ben"], game)
            deal = {"record": replace(record, moves=()).to_map(), "details": details}
            row = game, msgpack.packb(deal), 1e9 + game
            connection.execute("INSERT INTO games VALUES (?, ?, ?)", row)
            for number, move in enumerate(record.moves):
                row = game, number, msgpack.packb(move_to_map(move))
                connection.execute("INSERT INTO moves VALUES (?, ?, ?)", row)


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}
