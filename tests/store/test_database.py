import sqlite3
from contextlib import closing

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.store import database, documents


def filled(path):
    with closing(database.open_for_writing(path)) as connection:
        for number in range(200):
            documents.put("player", str(number), {"name": "Ada" * 50})(connection)
    return path


def test_a_migration_keeps_what_was_stored(tmp_path):
    later = (*database.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT")
    with closing(database.open_for_writing(filled(tmp_path / "db"), later)) as connection:
        assert len(documents.load(connection, "player")) == 200
        assert connection.execute("SELECT count(note) FROM games").fetchone() == (0,)
        assert connection.execute("PRAGMA user_version").fetchone() == (len(later),)


def test_a_migration_that_fails_leaves_the_old_version_whole(tmp_path):
    path = filled(tmp_path / "db")
    with pytest.raises(Refusal):
        database.open_for_writing(path, (*database.MIGRATIONS, "DELETE FROM documents; oops"))
    with closing(database.open_for_writing(path)) as connection:
        assert len(documents.load(connection, "player")) == 200


def set_pragma(pragma):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"PRAGMA {pragma}")

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"Dear diary" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-8192] + b"\xff" * 8192), "damaged"),
        (set_pragma("user_version = 99"), "newer gofish-lan"),
        (set_pragma("application_id = 7"), "some other program"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_alone(tmp_path, spoil, cause):
    path = filled(tmp_path / "db")
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause):
        database.open_for_writing(path)
    assert path.read_bytes() == before
