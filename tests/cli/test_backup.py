import asyncio
import errno
import os
import signal
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from gofish_lan.cli.main import main
from gofish_lan.decks import confirmed
from gofish_lan.store import database, players
from gofish_lan.store.data_folder import HOST_KEY_FILE
from gofish_lan.transports.ssh.keys import host_key
from tests.e2e.test_kills import Witness
from tests.store.samples import ZOE, files_in, frozen, run_sql
from tests.support.hosts import HostProcess, exported, gofish
from tests.support.waiting import until

KILLED_WHILE_WRITING = """
import os, sys
from gofish_lan.cli.main import main
os.fsync = lambda file: os.kill(os.getpid(), 9)
main(sys.argv[1:])
"""


@pytest.fixture
def folder(tmp_path):
    host_key(folder := frozen(tmp_path / "data", 2).parent)
    return folder


def back_up(folder, target):
    return main(["backup", str(target), "--data-dir", str(folder)])


@pytest.mark.slow
async def test_a_host_carries_on_from_a_backup_made_while_games_were_played(service, tmp_path):
    host, copy = await service("--pace", 0), tmp_path / "backups" / "monday"
    witnesses = [Witness(table, Random(1)) for table in ("REEF", "REEF", "KELP", "KELP")]
    async with asyncio.TaskGroup() as playing:
        for witness in witnesses:
            playing.create_task(witness.play(host, asyncio.Semaphore(0)))
        await until(lambda: all(len(witness.seen) > 1 for witness in witnesses))
        ada = await host.talker("Ada")
        done = await asyncio.to_thread(gofish, "backup", copy, "--data-dir", host.folder)
        begun = len(witnesses[0].seen)
        await until(lambda: len(witnesses[0].seen) > begun + 1)
        await host.signal(signal.SIGKILL)
    assert (done.returncode, done.stderr) == (0, "")
    modes = {file.name: file.stat().st_mode & 0o777 for file in (copy, *copy.iterdir())}
    files = (database.FILE_NAME, HOST_KEY_FILE, confirmed.FILE_NAME)
    assert modes == {"monday": 0o700} | dict.fromkeys(files, 0o600)
    assert run_sql(copy / database.FILE_NAME, "PRAGMA integrity_check") == [("ok",)]
    assert run_sql(copy / database.FILE_NAME, "PRAGMA foreign_key_check") == []
    kept, all_games = exported(copy), host.exported()
    assert 2 <= len(kept) < len(all_games)
    assert kept == all_games[: len(kept)]

    restored = await HostProcess(copy).start()
    try:
        key = (await restored.connect()).get_server_host_key()
        assert key.public_data == host_key(host.folder).public_data
        await (await restored.text()).says(ada.rejoin_code, then="Ada")
    finally:
        await restored.stop()


@pytest.mark.parametrize("target", ["data", "full", "full/.hidden"])
def test_nothing_is_ever_replaced(folder, tmp_path, capsys, target):
    (full := tmp_path / "full").mkdir()
    (full / ".hidden").write_text("precious")
    before = files_in(folder), files_in(full)
    assert back_up(folder, tmp_path / target) == 1
    assert "Name a new or empty folder" in capsys.readouterr().err
    assert (files_in(folder), files_in(full)) == before


def test_an_empty_folder_is_made_private_and_the_old_format_is_kept(tmp_path):
    folder = frozen(tmp_path / "data", 1).parent
    (copy := tmp_path / "copy").mkdir(mode=0o755)
    assert back_up(folder, copy) == 0
    assert copy.stat().st_mode & 0o777 == 0o700
    assert run_sql(copy / database.FILE_NAME, "PRAGMA user_version") == [(1,)]
    assert exported(copy) == exported(folder)


def test_a_name_that_is_erased_but_not_yet_wiped_is_not_copied(folder, tmp_path):
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as running:
        running.execute("PRAGMA secure_delete = OFF")
        players.erase(ZOE)(running)
        assert back_up(folder, tmp_path / "copy") == 0
    assert "Zoë".encode() not in files_in(tmp_path / "copy")[database.FILE_NAME]


@pytest.mark.parametrize("damaged", [database.FILE_NAME, HOST_KEY_FILE])
def test_damage_is_not_backed_up(folder, tmp_path, capsys, damaged):
    (folder / damaged).write_text("Dear diary" * 500)
    assert back_up(folder, tmp_path / "copy") == 1
    assert "is damaged" in capsys.readouterr().err
    assert not (tmp_path / "copy").exists()


def test_a_full_disk_leaves_nothing(folder, tmp_path, monkeypatch):
    def full_at_the_key(_):
        if (tmp_path / "copy" / HOST_KEY_FILE).exists():
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_at_the_key)
    assert back_up(folder, tmp_path / "copy") == 1
    assert not (tmp_path / "copy").exists()


def test_a_kill_leaves_nothing_that_looks_whole(folder, tmp_path):
    arguments = ["backup", tmp_path / "copy", "--data-dir", folder]
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, *arguments]).returncode == -9
    assert files_in(tmp_path / "copy").keys() == {"gofish.db.partial"}
