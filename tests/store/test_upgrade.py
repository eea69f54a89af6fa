"""The recipe in docs/storage.md, followed for a format that does not exist yet."""

import json
import sqlite3
from contextlib import closing

import pytest

from gofish_lan.cli.main import main
from gofish_lan.common.refusal import Refusal
from gofish_lan.store import archive, database, erasures, players
from gofish_lan.store.connections import run_script
from gofish_lan.store.migrations import upgrade
from gofish_lan.store.migrations.old_copies import copy_path
from tests.store.samples import ZOE, count, everything, files_in, frozen, run_sql

NEXT = upgrade.FORMAT + 1
READERS = [
    "export",
    "report --output page.html",
    "players list",
    "players slips --output page.html",
]
COMMANDS = [*READERS, "backup copy", "players import class.txt"]


def next_step(connection):
    """It changes what every reader shows, and rebuilds a table that others refer to."""
    query = "SELECT sql FROM sqlite_master WHERE name = 'players'"
    (definition,) = connection.execute(query).fetchone()
    run_script(
        connection,
        f"""{definition.replace("players", "new_players", 1)};
        INSERT INTO new_players SELECT * FROM players;
        DROP TABLE players;
        ALTER TABLE new_players RENAME TO players;
        UPDATE players SET name = 'Upgraded', full_name = NULL WHERE name = 'Ben';
        CREATE TABLE added (id INTEGER PRIMARY KEY)""",
    )


@pytest.fixture(params=[1, 2, 3], ids="from format {}".format)
def path(request, tmp_path, monkeypatch):
    monkeypatch.setattr(upgrade, "FORMAT", NEXT)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.txt").write_text("Mia Larsen\nTom Adler\n")
    return frozen(tmp_path / "data", request.param)


@pytest.fixture
def with_step(monkeypatch):
    return lambda step=next_step: monkeypatch.setitem(upgrade.STEP_TO, NEXT, step)


def gofish(command):
    return main([*command.split(), "--data-dir", "data"])


@pytest.mark.parametrize("command", READERS)
def test_a_reader_takes_the_step_and_changes_no_file(path, with_step, command, capfd, tmp_path):
    with_step()
    (page := tmp_path / "page.html").touch()
    before = files_in(path.parent)
    assert gofish(command) == 0
    assert "Upgraded" in capfd.readouterr().out + page.read_text(encoding="utf-8")
    assert files_in(path.parent) == before


def test_a_backup_keeps_its_format_and_takes_the_step_when_it_is_read(path, with_step, capfd):
    with_step()
    assert gofish("backup copy") == 0
    version = "PRAGMA user_version"
    assert run_sql(f"copy/{path.name}", version) == run_sql(path, version) != [(NEXT,)]
    capfd.readouterr()
    assert main(["players", "list", "--json", "--data-dir", "copy"]) == 0
    assert "Upgraded" in [player["name"] for player in json.loads(capfd.readouterr().out)]


def test_the_host_takes_the_step_once_and_keeps_a_copy(path, with_step):
    with_step()
    ((version,),) = run_sql(path, "PRAGMA user_version")
    with archive.snapshot(path) as copy:
        expected = everything(copy)
    for _ in range(2):
        with closing(database.open_for_writing(path)) as connection:
            assert everything(connection) == expected
            assert connection.execute("PRAGMA foreign_keys").fetchone() == (1,)
    assert expected["ratings"].keys() >= {ZOE}
    assert run_sql(path, "PRAGMA user_version") == [(NEXT,)]
    assert run_sql(copy_path(path, version), "PRAGMA user_version") == [(version,)]


def test_an_import_takes_the_step(path, with_step):
    with_step()
    assert gofish("players import class.txt") == 0
    assert {("Mia",), ("Upgraded",)} <= set(run_sql(path, "SELECT name FROM players"))


def test_a_new_database_takes_the_step_and_needs_no_copy(monkeypatch, with_step, tmp_path):
    monkeypatch.setattr(upgrade, "FORMAT", NEXT)
    with_step()
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        assert count(connection, "added") == 0
    assert files_in(tmp_path).keys() == {"db"}


def test_an_erased_name_does_not_stay_in_the_copy(path, with_step):
    with_step()
    with closing(database.open_for_writing(path)) as connection:
        players.erase(ZOE)(connection)
        assert erasures.wipe(path)
    assert not any("Zoë".encode() in content for content in files_in(path.parent).values())


@pytest.mark.parametrize("command", COMMANDS)
def test_a_missing_step_is_an_error(path, command, capfd):
    before = files_in(path.parent)
    assert gofish(command) == 1
    printed = capfd.readouterr()
    assert (printed.out, f"no step up to format {NEXT}" in printed.err) == ("", True)
    assert files_in(path.parent) == before


def test_a_missing_step_stops_the_host(path):
    before = path.read_bytes()
    with pytest.raises(Refusal, match=f"no step up to format {NEXT}"):
        database.open_for_writing(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("mistake", ["DELETE FROM players", "DROP TABLE games; SELECT nonsense"])
def test_a_step_that_fails_or_leaves_a_row_dangling_changes_nothing(path, with_step, mistake):
    def dump():
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump()), run_sql(path, "PRAGMA user_version")

    with_step(lambda connection: run_script(connection, mistake))
    before = dump()
    with pytest.raises(Refusal):
        database.open_for_writing(path)
    assert dump() == before
