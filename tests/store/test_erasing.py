"""An erased name is in no file of the data folder."""

import asyncio
import errno
import subprocess
import sys
from contextlib import closing
from random import Random
from unittest.mock import patch

import pytest

from gofish_lan.store import database, erasures, groups, imports, players, scrubber
from gofish_lan.store.migrations import upgrade
from gofish_lan.store.migrations.old_copies import copy_path
from gofish_lan.store.row_types import ERASED_NAME
from gofish_lan.store.writer import Writer
from tests.store.samples import (
    BEN,
    GROUP,
    ZOE,
    add_old_games,
    apply,
    count,
    everything,
    frozen,
    id_of,
    person,
    run_sql,
)

# Closing a file drops the process's locks on it, so another process does the looking.
LOOK = """
import pathlib, sys
files = sorted(pathlib.Path(sys.argv[1]).iterdir())
print(*(file.name for file in files if sys.argv[2].encode() in file.read_bytes()))
"""
KILLED_BEFORE_THE_SCRUB = f"""
import os, pathlib, signal, sys
from gofish_lan.store import database, players
players.erase("{ZOE}")(database.open_for_writing(pathlib.Path(sys.argv[1])))
os.kill(os.getpid(), signal.SIGKILL)
"""
COPY = "gofish.db.format-1"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(scrubber, "RETRY_SECONDS", 0.02)
    add_old_games(path := frozen(tmp_path / "data", 1), range(3, 30))
    return path


def files_naming(path, name):
    return subprocess.check_output(
        [sys.executable, "-c", LOOK, path.parent, name], text=True
    ).split()


async def erase(store, change):
    store.save(change)
    store.scrub()
    await store.stored()


async def test_an_erased_player_is_in_no_file_and_the_others_keep_their_games(path):
    store = Writer(connection := database.open_for_writing(path))
    assert {path.name, COPY} <= set(files_naming(path, "Zoë"))
    await erase(store, players.erase(ZOE))
    assert files_naming(path, "Zoë") == files_naming(path, "T3RH33") == []
    left = everything(connection)
    await store.close()
    assert left["games"][3].record.players == (ERASED_NAME, "Ben")
    assert [member.id for member in left["tables"][0].members] == [BEN]


@pytest.mark.parametrize("version", range(1, upgrade.FORMAT))
async def test_an_erasure_deletes_the_copy_of_any_older_format(tmp_path, version):
    store = Writer(database.open_for_writing(path := frozen(tmp_path, version)))
    assert copy_path(path, version).exists()
    (tmp_path / f"gofish.db.format-{version}-journal").write_text("Zoë", encoding="utf-8")
    await erase(store, players.erase(ZOE))
    await store.close()
    assert [file.name for file in tmp_path.iterdir()] == ["gofish.db"]


async def test_an_import_that_is_undone_leaves_no_full_name_in_any_file(path):
    store = Writer(connection := database.open_for_writing(path))
    ben = everything(connection)["players"]["Ben"]
    added, matched = person("Mia", full_name="Mia Larsen"), ben._replace(full_name="Ben Okafor")
    store.save(imports.add(GROUP, [added], [matched]))
    await store.stored()
    assert files_naming(path, "Larsen")
    assert files_naming(path, "Okafor")
    store.save(imports.undo(GROUP, 1))
    await store.stored()
    assert erasures.pending(connection)
    store.scrub()
    await store.stored()
    assert files_naming(path, "Larsen") == files_naming(path, "Okafor") == []
    await store.close()


async def test_an_emptied_group_is_in_no_file(path):
    store = Writer(database.open_for_writing(path))
    await erase(store, groups.empty(GROUP))
    assert files_naming(path, "Zoë") == files_naming(path, "from:") == []
    await store.close()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = x'c1' WHERE game = 3",
        "UPDATE games SET deal = substr(deal, 2) WHERE id = 3",
        "UPDATE games SET deal = substr(deal, 1, 300) WHERE id = 3",
    ],
)
async def test_the_name_leaves_damaged_games_too(path, damage):
    run_sql(path, damage)
    store = Writer(database.open_for_writing(path))
    await erase(store, players.erase(ZOE))
    await store.close()
    assert files_naming(path, "Zoë") == []


def test_a_host_killed_before_it_could_scrub_does_so_at_its_next_start(path):
    assert subprocess.run([sys.executable, "-c", KILLED_BEFORE_THE_SCRUB, path]).returncode == -9
    assert COPY in files_naming(path, "Zoë")
    with closing(database.open_for_writing(path)):
        assert files_naming(path, "Zoë") == []


async def test_nobody_waits_for_a_reader_and_the_name_goes_when_it_does(path):
    store = Writer(connection := database.open_for_writing(path))
    with closing(database.open_for_reading(path)) as reader:
        reader.execute("BEGIN")
        count(reader, "players")
        await erase(store, players.erase(ZOE))
        # From here on, a write that had to wait for anybody would be trouble.
        connection.execute("PRAGMA busy_timeout = 0")
        for number in range(20):
            store.save(players.put(GROUP, person(f"Pupil {number}")))
            await store.stored()
            assert not store.trouble
            await asyncio.sleep(0.005)
        assert files_naming(path, "Zoë")
        reader.execute("COMMIT")
        async with asyncio.timeout(30):
            while erasures.pending(reader):
                await asyncio.sleep(0.01)
    assert files_naming(path, "Zoë") == []
    await store.close()


async def test_a_copy_that_will_not_go_is_reported_once_and_the_database_is_wiped(path, caplog):
    def refuse(database, version):
        raise PermissionError(errno.EACCES, "In use", str(copy_path(database, version)))

    store = Writer(database.open_for_writing(path))
    with patch.object(erasures, "delete_copy", refuse):
        await erase(store, players.erase(ZOE))
        await store.close()
    assert files_naming(path, "Zoë") == [COPY]
    (warning,) = caplog.messages
    assert COPY in warning
    database.open_for_writing(path).close()
    assert files_naming(path, "Zoë") == []


def test_no_name_lingers_where_its_row_once_was(tmp_path):
    """Rows that grow and shrink move between pages, which `secure_delete` does not follow.

    It rarely shows. With this seed it leaves one name behind in SQLite 3.40.
    """
    random, names = Random(5), [f"Pupil{number:04}" for number in range(600)]
    with closing(database.open_for_writing(path := tmp_path / "db")) as connection:
        connection.execute("BEGIN")
        for name in names + random.choices(names, k=6000):
            players.put(GROUP, person(name, origin="x" * random.randrange(200)))(connection)
        erased = random.sample(names, 300)
        apply(connection, *(players.erase(id_of(name)) for name in erased))
        connection.execute("COMMIT")
        assert erasures.wipe(path)
    content = path.read_bytes()
    assert {name for name in names if name.encode() in content} == set(names) - set(erased)
