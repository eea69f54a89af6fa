import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from hashlib import sha256

import msgpack
import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.result import Result
from gofish_lan.store import database
from gofish_lan.store.migrations import format_1, upgrade
from gofish_lan.store.migrations.old_copies import copy_path
from gofish_lan.store.row_types import GameRow, MemberRow, Round, RoundGame
from gofish_lan.values.group_settings import Switches
from gofish_lan.values.preferences import Preferences
from tests.store.samples import BEN, EVE, ZOE, add_old_games, count, everything, frozen, run_sql

KILLED_AT_A_STATEMENT = """
import itertools, os, pathlib, signal, sqlite3, sys
from gofish_lan.engine.result import Result
from gofish_lan.store import database

left, connect = itertools.count(int(sys.argv[2]), -1), sqlite3.connect
def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # Half-done work then reaches the files.
    connection.set_trace_callback(lambda _: next(left) or os.kill(os.getpid(), signal.SIGKILL))
    return connection
sqlite3.connect = doomed
database.open_for_writing(pathlib.Path(sys.argv[1]))
print(int(sys.argv[2]) - next(left))
"""


@pytest.fixture
def path(tmp_path):
    return frozen(tmp_path / "data", 1)


def migrated(path):
    with closing(database.open_for_writing(path)) as connection:
        assert not connection.execute("PRAGMA foreign_key_check").fetchall()
        return everything(connection)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def stored_game(path, game):
    query = "SELECT finished_at, CAST(deal AS BLOB) FROM games WHERE id = ?"
    ((finished_at, deal),) = run_sql(path, query, game)
    moves = run_sql(path, "SELECT move FROM moves WHERE game = ? ORDER BY number", game)
    return finished_at, deal, [move for (move,) in moves]


def edit_player(path, player, **fields):
    ((body,),) = run_sql(path, "SELECT body FROM documents WHERE key = ?", player)
    body = msgpack.packb(msgpack.unpackb(body) | fields)
    run_sql(path, "UPDATE documents SET body = ? WHERE key = ?", body, player)


def test_the_frozen_sample_comes_over_whole(path):
    found = migrated(path)
    assert found["group"][1:3] == ("main", Switches(door_closed=True))
    assert [(each.name, each.code, each.removed) for each in found["players"].values()] == [
        ("Eve", "P2CM62", True),
        ("Zoë", "T3RH33", False),
        ("Ben", "QPJND5", False),
    ]
    assert found["players"]["Zoë"].preferences == Preferences(look="light")
    assert found["marks"][found["players"]["Zoë"].origin] == ZOE
    assert found["bans"] == {EVE: (found["players"]["Eve"].origin,)}
    assert found["ratings"][ZOE] == (ZOE, 27.635389493140497, 8.06590141354368, 1, 1)
    cup = found["event"]
    assert cup.kind == "tournament"
    assert (cup.round, cup.rounds, cup.stage, cup.ended_at) == (2, 2, "playing", None)
    result = Result(places=(2, 1), sides=(0, 1), sets=(1, 4))
    assert [entrant.player for entrant in found["entrants"]] == [ZOE, BEN]
    assert found["event's games"] == [RoundGame((BEN, ZOE), ("person", "person"), 1, result)]
    (table,) = found["tables"]
    assert (table.code, table.game) == ("BUOY", 2)
    assert table.members == (MemberRow(ZOE, "playing"), MemberRow(BEN, "playing"))
    assert table.round == Round(cup.id, 2)
    for key, game in found["games"].items():
        finished_at, deal, moves = stored_game(copy_path(path, 1), key)
        record, details = format_1.read_game(deal, moves)
        record = replace(record, stored_result=result if finished_at else None)
        in_round = Round(cup.id, details.round)
        expected = (details.table, record, details.player_ids, details.kinds, in_round, finished_at)
        assert game == GameRow(key, *expected)
    assert found["games"].keys() == {1, 2}


def test_the_step_to_format_2_writes_what_it_always_has(path):
    """If this fails, undo the change. The step also runs in folders that are years old."""
    add_old_games(path, [3], tournament="older", round=1, kinds=["person", "bot"])
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        upgrade.STEP_TO[2](connection)
        connection.execute("UPDATE groups SET used_at = 0")
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' ORDER BY name"
        tables = connection.execute(query).fetchall()
        rows = [connection.execute(f"SELECT * FROM {name}").fetchall() for name, _ in tables]
    assert sha256(repr([tables, rows]).encode()).hexdigest()[:16] == "0cd2b92b798e74f3"


def test_a_tables_settings_come_over(path):
    ((body,),) = run_sql(path, "SELECT body FROM documents WHERE kind = 'table'")
    table = msgpack.unpackb(body)
    table["settings"] |= {"aid": "hints", "turn_seconds": 30}
    run_sql(path, "UPDATE documents SET body = ? WHERE kind = 'table'", msgpack.packb(table))
    settings = migrated(path)["tables"][0].settings
    assert (settings.memory_aid, settings.turn_seconds, settings.rules.set_size) == ("hints", 30, 2)


def test_preferences_ignores_and_mutes_come_over(path):
    chosen = {"ascii": "off", "bell": "off", "text bell": "on", "level": "pike"}
    edit_player(path, BEN, preferences=chosen, ignores=[EVE, "gone", ZOE], muted=True)
    edit_player(path, EVE, preferences={"ascii": "on", "bell": "on"}, sits_out=True)
    eve, _, ben = migrated(path)["players"].values()
    assert ben.preferences == Preferences(None, False, False, True, "pike")
    assert (ben.has_muted, ben.muted, ben.sits_out) == ((EVE, ZOE), True, False)
    assert (eve.preferences, eve.sits_out) == (Preferences(ascii=True), True)


def test_a_tournament_known_only_from_its_games_gets_a_row(path):
    run_sql(path, "UPDATE games SET id = id + 10")
    run_sql(path, "UPDATE moves SET game = game + 10")
    add_old_games(path, [3], tournament="older", round=1)
    add_old_games(path, [4], tournament="older", round=2, player_ids=[ZOE, "forgotten"])
    found = migrated(path)
    assert found["event"].stage == "playing"
    assert found["games"][4].players == (ZOE, None)
    assert found["games"][4].record.players == ("Zoë", "Ben")
    query = "SELECT rounds, stage, ended_at FROM tournaments WHERE id = 'older'"
    assert run_sql(path, query) == [(2, "podium", 1e9 + 4)]
    query = "SELECT player FROM entrants WHERE tournament = 'older' ORDER BY number"
    assert run_sql(path, query) == [(ZOE,), (BEN,)]


def test_the_moves_of_a_discarded_game_go_but_its_id_stays_used(path):
    run_sql(path, "INSERT INTO moves VALUES (9, 0, ?)", msgpack.packb({"stop": True}))
    assert migrated(path)["next game"] == 10
    assert run_sql(path, "SELECT DISTINCT game FROM moves") == [(2,)]


@pytest.mark.parametrize("game", [2, 3], ids=["in progress", "finished"])
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = x'c1' WHERE game = ? AND number = 0",
        "UPDATE moves SET move = x'81a466697368ccff' WHERE game = ? AND number = 0",
        "UPDATE games SET deal = substr(deal, 1, 200) WHERE id = ?",
        "UPDATE games SET deal = 7 WHERE id = ?",
    ],
)
def test_a_damaged_game_is_kept_as_it_was_and_stops_nothing(path, game, damage):
    add_old_games(path, [3, 4])
    run_sql(path, damage, game)
    finished_at, deal, moves = stored_game(path, game)
    found = migrated(path)
    assert found["games"].keys() == {1, 2, 3, 4} - {game}
    assert found["tables"][0].game == (None if game == 2 else 2)
    kept = run_sql(path, "SELECT id, finished_at, deal, moves FROM damaged_games")
    assert kept == [(game, finished_at, deal, msgpack.packb(moves))]


def test_a_migration_that_fails_leaves_format_1_whole(path):
    edit_player(path, EVE, kind="walrus")
    before = dump(path)
    with pytest.raises(Refusal, match="damaged"):
        database.open_for_writing(path)
    assert dump(path) == before


def test_the_copy_is_made_once_and_holds_what_was_only_in_the_log(path, tmp_path):
    with closing(sqlite3.connect(path)) as running:
        count(running, "games")
        add_old_games(path, [3])
        killed = shutil.copytree(path.parent, tmp_path / "killed") / path.name
    assert 3 in migrated(killed)["games"]
    copy = copy_path(killed, 1)
    made = copy.stat()
    migrated(killed)
    assert (copy.stat().st_mtime_ns, made.st_mode & 0o777) == (made.st_mtime_ns, 0o600)
    assert dump(copy) == dump(path)
    assert run_sql(copy, "PRAGMA user_version") == [(1,)]


@pytest.mark.slow
def test_a_kill_at_any_point_loses_nothing(path, tmp_path):
    def start(name, statements):
        copy = shutil.copytree(path.parent, tmp_path / name) / path.name
        command = [sys.executable, "-c", KILLED_AT_A_STATEMENT, copy, str(statements)]
        return copy, subprocess.run(command, capture_output=True, text=True)

    add_old_games(path, range(3, 13))
    whole, done = start("whole", 10**6)
    total, expected, formats = int(done.stdout), migrated(whole), set()
    for statements in sorted({14, 22, 30, 60, *range(total // 5, total, total // 5), total - 2}):
        killed, done = start(f"killed at {statements}", min(statements, total - 1))
        assert done.returncode == -9
        with closing(database.open_for_reading(killed)) as connection:
            formats.add(connection.execute("PRAGMA user_version").fetchone()[0])
        assert migrated(killed) == expected
        assert dump(copy_path(killed, 1)) == dump(path)
        assert {file.name for file in killed.parent.iterdir()} == {path.name, "gofish.db.format-1"}
    assert formats == {1, upgrade.FORMAT}
