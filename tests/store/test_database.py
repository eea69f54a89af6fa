import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.store import connections, database, players
from gofish_lan.store.data_folder import identity
from tests.store.samples import GROUP, apply, person, run_sql


def filled(path):
    with closing(database.open_for_writing(path)) as connection:
        apply(connection, *(players.put(GROUP, person(f"Ada {n}" * 9)) for n in range(200)))
    return path


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"Dear diary" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"\xff" * 8192), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer gofish-lan"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "some other program"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_alone(tmp_path, spoil, cause):
    path = filled(tmp_path / "db")
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause):
        database.open_for_writing(path)
    assert path.read_bytes() == before


def test_a_reader_sees_what_is_written_beside_it_and_cannot_write(tmp_path):
    with (
        closing(database.open_for_writing(tmp_path / "db")) as writing,
        closing(database.open_for_reading(tmp_path / "db")) as reading,
    ):
        assert players.load(reading, GROUP) == []
        players.put(GROUP, person("Ada"))(writing)
        assert players.load(reading, GROUP) == [person("Ada")]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            players.put(GROUP, person("Ben"))(reading)


def test_a_folder_with_signs_in_its_name_opens_twice(tmp_path):
    (folder := tmp_path / "7b #1? 100%25 ü").mkdir()
    with closing(database.open_for_writing(filled(folder / "db"))) as connection:
        assert len(players.load(connection, GROUP)) == 200


def test_a_path_on_a_windows_network_drive_is_one_that_sqlite_opens(tmp_path):
    assert (
        connections.uri(PureWindowsPath(r"\\server\class 7\db")) == "file:////server/class%207/db"
    )
    assert connections.uri(PureWindowsPath(r"C:\fish\db")) == "file:///C:/fish/db"
    assert connections.uri(PurePosixPath("/fish/db")) == "file:///fish/db"
    # To Linux and macOS, //tmp/... is the same file as /tmp/...
    on_server = PureWindowsPath(f"/{filled(tmp_path / 'db')}")
    with closing(sqlite3.connect(connections.uri(on_server) + "?mode=ro", uri=True)) as connection:
        assert len(players.load(connection, GROUP)) == 200


def test_a_file_keeps_its_identity_until_it_is_deleted_or_replaced(tmp_path):
    with closing(database.open_for_writing(path := tmp_path / "db")) as connection:
        first = identity(path)
        players.put(GROUP, person("Ada"))(connection)
        connection.execute("VACUUM")
        assert identity(path) == first
        path.unlink()
        assert identity(path) is None
        path.touch()
        assert identity(path) not in (first, None)
