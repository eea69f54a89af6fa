import asyncio
import sqlite3
from contextlib import closing

import pytest

from gofish_lan.store import database, games, players, writer
from gofish_lan.store.changes import statement
from gofish_lan.store.writer import Writer
from tests.store.samples import GROUP, SEASON, count, dealt, person, played
from tests.support.waiting import until


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        yield connection


def names(folder):
    with closing(database.open_for_reading(folder / "db")) as connection:
        return {player.name for player in players.load(connection, GROUP)}


def add(name):
    return players.put(GROUP, person(name))


def half_done(connection):
    add("Half")(connection)
    raise KeyError("the ace of spades")


@pytest.mark.parametrize(
    "failing", [half_done, players.put(7, person("Orphan")), statement("SELECT oops")]
)
async def test_a_change_that_fails_is_skipped_alone_and_the_disk_is_not_blamed(
    db, tmp_path, caplog, failing
):
    store, called = Writer(db), []
    store.save(add("Ada"), then=lambda: called.append(1))
    store.save(add("Ben"), failing, add("Cy"), then=lambda: called.append(2))
    store.save(add("Di"), then=lambda: called.append(3))
    await store.close()
    assert (called, store.trouble) == ([1, 3], None)
    assert names(tmp_path) == {"Ada", "Ben", "Cy", "Di"}
    (logged,) = caplog.messages
    assert "in a change to the database" in logged
    assert "disk" not in logged


async def test_a_game_discarded_while_the_disk_is_full_leaves_nothing(db, tmp_path, caplog):
    record, store, called, room = played(["Ada", "Ben"]), Writer(db), [], [False]

    def fill_the_disk(connection):
        connection.execute(f"PRAGMA max_page_count = {10**6 if room[0] else 1}")
        connection.execute("CREATE TABLE filler AS SELECT zeroblob(100000)")

    store.save(games.begin(GROUP, SEASON, dealt(1, record)))
    await store.stored()
    store.save(fill_the_disk, games.add_move(1, 0, record.moves[0]), then=lambda: called.append(1))
    await store.stored()
    assert (store.trouble, called) == ("database or disk is full", [])
    store.save(games.discard(1))
    store.save(games.add_move(1, 1, record.moves[1]))
    room[0] = True
    await until(lambda: not store.trouble, lambda: store.trouble)
    await store.close()

    assert called == [1]
    (logged,) = (each.getMessage() for each in caplog.records if each.levelname == "ERROR")
    assert "Is the disk full?" in logged
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        assert [count(connection, table) for table in ("games", "seats", "moves")] == [0, 0, 0]
        assert games.next_id(connection) == 2


async def test_a_locked_file_is_waited_for_and_not_called_a_full_disk(db, tmp_path, caplog):
    db.execute("PRAGMA busy_timeout = 0")
    store, recovered = Writer(db), asyncio.Event()
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save(add("Ada"))
        await store.stored()
        assert "Has another program opened it?" in caplog.text
        store.on_trouble = recovered.set
    await recovered.wait()
    await store.close()
    assert names(tmp_path) == {"Ada"}
