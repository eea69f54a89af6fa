"""What must outlast a power cut waits for the disk, and nothing else does."""

import os
from contextlib import closing

import pytest

from gofish_lan.cli.main import main
from gofish_lan.store import database, erasures, imports, players
from gofish_lan.store.connections import beside, pragma
from gofish_lan.store.migrations.old_copies import copy_path
from gofish_lan.store.writer import Writer
from tests.store.samples import GROUP, ZOE, frozen, person

NORMAL, FULL = 1, 2
"""The values of `PRAGMA synchronous`."""


async def test_only_a_turn_with_a_durable_save_waits_for_the_disk(tmp_path):
    store, levels = Writer(database.open_for_writing(tmp_path / "db")), []

    def note_level(connection):
        levels.append(pragma(connection, "synchronous"))

    for durable in (False, True, False):
        store.save(note_level)
        store.save(durable=durable)
        await store.stored()
    await store.close()
    assert levels == [NORMAL, FULL, NORMAL]


async def test_a_durable_save_without_changes_writes_so_that_the_log_is_flushed(tmp_path):
    store = Writer(database.open_for_writing(path := tmp_path / "db"))
    store.save(players.put(GROUP, person("Ada")))
    await store.stored()
    before = beside(path, "-wal").stat().st_size
    store.save(durable=True)
    await store.stored()
    assert beside(path, "-wal").stat().st_size > before
    await store.close()


@pytest.mark.parametrize("version", [None, 1, 3], ids=["new", "old", "released"])
def test_an_import_and_its_undoing_wait_for_the_disk(tmp_path, monkeypatch, version):
    folder, levels, count_one_more = tmp_path / "data", [], imports._count_one_more

    def note_level(connection, group):
        if connection.execute("PRAGMA database_list").fetchone()[2]:  # Not the trial in memory.
            levels.append(pragma(connection, "synchronous"))
        return count_one_more(connection, group)

    monkeypatch.setattr(imports, "_count_one_more", note_level)
    if version:
        frozen(folder, version)
    (listed := tmp_path / "class.txt").write_text("Mia Larsen")
    for action in (["import", str(listed)], ["undo"]):
        assert main(["players", *action, "--data-dir", str(folder)]) == 0
    assert levels == [FULL, FULL]


@pytest.mark.skipif(os.name == "nt", reason="A folder cannot be flushed there.")
def test_an_erasure_stays_pending_until_the_deleted_copy_cannot_come_back(tmp_path, monkeypatch):
    path, flushes = frozen(tmp_path, 1), []

    def note_flush(descriptor):
        is_folder = os.path.samestat(os.fstat(descriptor), tmp_path.stat())
        flushes.append((is_folder, copy_path(path, 1).exists(), erasures.pending(connection)))

    with closing(database.open_for_writing(path)) as connection:
        players.erase(ZOE)(connection)
        monkeypatch.setattr(os, "fsync", note_flush)
        assert erasures.wipe(path)
    assert flushes == [(True, False, True)]
