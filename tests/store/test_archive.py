import sqlite3
from contextlib import ExitStack, closing

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.store import archive, database, groups
from gofish_lan.store.migrations.upgrade import FORMAT
from tests.store.samples import BEN, EVE, add_old_games, everything, files_in, frozen, run_sql


@pytest.mark.parametrize("version", [1, 2])
def test_a_snapshot_holds_what_a_host_would_load_and_changes_no_file(tmp_path, version):
    path = frozen(tmp_path, version)
    before = files_in(tmp_path)
    with archive.snapshot(path) as copy:
        found = everything(copy)
        copy.execute("DELETE FROM marks")
    assert files_in(tmp_path) == before
    with closing(database.open_for_writing(path)) as connection:
        assert found == everything(connection)


def test_an_empty_file_is_an_empty_first_group(tmp_path):
    (path := tmp_path / "db").touch()
    with archive.snapshot(path) as copy:
        assert (groups.current(copy).name, list(archive.finished_games(copy))) == ("main", [])


def test_a_newer_format_is_refused(tmp_path):
    run_sql(path := frozen(tmp_path, 2), "PRAGMA user_version = 99")
    with pytest.raises(Refusal, match="newer"), archive.snapshot(path):
        pass


def test_a_damaged_game_is_named_only_to_its_own_group_and_players(tmp_path):
    add_old_games(path := frozen(tmp_path, 1), [3])
    run_sql(path, "UPDATE moves SET move = x'c1' WHERE game = 3")
    with archive.snapshot(path) as copy:
        assert archive.DamagedGame(3) in archive.finished_games(copy, 1, BEN)
        assert not list(archive.finished_games(copy, 1, EVE))
        assert not list(archive.finished_games(copy, 2))


@pytest.mark.parametrize(("version", "is_in_place"), [(2, False), (FORMAT, True)])
def test_only_an_older_format_is_copied_for_a_quick_look(tmp_path, version, is_in_place):
    path = frozen(tmp_path, version)
    before = files_in(tmp_path)

    def look(connection):
        (_, _, file), *_ = connection.execute("PRAGMA database_list")
        return bool(file), everything(connection)

    with archive.snapshot(path) as copy:
        assert archive.read(path, look) == (is_in_place, everything(copy))
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("seems_damaged", [False, True])
def test_a_look_starts_again_if_a_host_starts_meanwhile(tmp_path, seems_damaged):
    path = frozen(tmp_path, FORMAT)
    with ExitStack() as stack:
        hosts = []

        def look(connection):
            if not hosts:
                hosts.append(stack.enter_context(closing(database.open_for_writing(path))))
                hosts[0].execute("UPDATE groups SET name = 'new' WHERE id = 1")
                if seems_damaged:
                    raise sqlite3.DatabaseError
            return groups.named(connection, "new")

        assert archive.read(path, look).id == 1
