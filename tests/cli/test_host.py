"""`gofish-lan host` as a process."""

import asyncio
import re
import shutil
import signal
import sys

import asyncssh
import pytest

from gofish_lan.store.database import FILE_NAME
from tests.support.cases import slow_except
from tests.support.hosts import GOFISH, LOOPBACK, gofish, new_key
from tests.support.tools import ROOT
from tests.support.waiting import until


@pytest.mark.needs("ssh")
@pytest.mark.parametrize("stop", slow_except([signal.SIGINT, signal.SIGTERM], signal.SIGINT))
async def test_stopping_says_goodbye_and_restores_every_terminal(service, stop):
    host = await service()
    idler, talker = host.in_terminal(host.ssh()), await host.talker("Ben")
    await idler.sees("Your name")
    await idler.does("Ada", "enter", then="Tables")
    _, never_logs_in = await asyncio.open_connection(LOOPBACK, host.port)
    assert await host.signal(stop) == 0
    assert await idler.ends() == 0
    assert "Goodbye" in idler.text
    assert not idler.modes_left_on
    await talker.hears("The host has stopped")
    assert "Ada came in" in host.output
    assert "The host has stopped" in host.output
    assert not re.search("Warning|Traceback", host.output)
    never_logs_in.close()


@pytest.mark.slow
async def test_a_taken_port_or_folder_gets_one_line_and_harms_nothing(service, tmp_path):
    host = await service()
    ada = await host.player("Ada")
    for folder, cause in ((tmp_path / "other", "like --port"), (host.folder, "Another host")):
        done = gofish("host", "--bind", LOOPBACK, "--port", host.port, "--data-dir", folder)
        (line,) = done.stderr.splitlines()
        assert done.returncode == 1
        assert cause in line
    await ada.does("s", then="Your turn")


@pytest.mark.slow
async def test_the_log_and_the_console_say_when_the_data_folder_is_deleted(service, tmp_path):
    key, config = new_key(), tmp_path / "host.toml"
    config.write_text(f"console-keys = ['{key.export_public_key().decode().strip()}']")
    host = await service("--config", config)
    console = await host.app("console", key=key)
    await console.sees("Console")
    assert "folder is gone" not in host.output
    shutil.rmtree(host.folder)
    await until(lambda: "The data folder is gone" in host.output, lambda: host.output)
    await console.sees("DATA FOLDER GONE")
    assert await host.signal(signal.SIGTERM) == 0
    assert host.output.count("The data folder is gone") == 1
    assert "Traceback" not in host.output


@pytest.mark.slow
def test_a_damaged_database_gets_one_line(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary" * 100)
    done = gofish("host", "--bind", LOOPBACK, "--port", 0, "--data-dir", tmp_path)
    (line,) = done.stderr.splitlines()
    assert "is damaged" in line


@pytest.mark.slow
async def test_the_flags_reach_the_tables_and_the_password_the_door(service):
    flags = ("--preset", "pairs", "--turn-seconds", 30)
    host = await service(*flags, environment={"GOFISH_PASSWORD": "kelp"})
    with pytest.raises(asyncssh.PermissionDenied):
        await host.connect()
    ada = await host.talker("Ada", "REEF", password="kelp")
    assert "The rules are pairs" in ada.text
    assert "Each move has 30 seconds" in ada.text


@pytest.mark.slow
async def test_in_a_terminal_it_asks_for_the_password_and_shows_the_console(room, tmp_path):
    flags = ["--bind", LOOPBACK, "--port", "0", "--data-dir", tmp_path / "own", "--password"]
    console = room.in_terminal([*GOFISH, "host", *flags])
    await console.sees("Password for players")
    await console.does("kelp", "enter", then="Enter: play")
    room.port = int(re.search(r"ssh -p (\d+)", console.text)[1])
    ada = await room.player("Ada", password="kelp")
    await console.sees("Ada came in")
    await console.does("b", then="Seated 1 player")
    await ada.sees("Pond ")
    await console.does("ctrl+c", then="Stop the host?")
    console.press("y")
    assert await console.ends() == 0
    assert not console.modes_left_on
    await ada.sees("The host has stopped")


WITHOUT_UNIX = """
import asyncio, signal, sys
import gofish_lan.cli.host
from gofish_lan.cli.main import main

def missing(*arguments):
    raise NotImplementedError

asyncio.SelectorEventLoop.add_signal_handler = missing
del signal.SIGHUP
sys.exit(main())
"""


@pytest.mark.slow
async def test_it_stops_cleanly_without_the_signal_handling_of_unix(service):
    host = await service(command=[sys.executable, "-c", WITHOUT_UNIX])
    ada = await host.talker("Ada")
    assert await host.signal(signal.SIGINT) == 0
    await ada.hears("The host has stopped")


def test_no_module_that_windows_lacks_is_imported_unconditionally():
    pattern = r"^(import|from) (fcntl|termios|tty|pty|pwd|grp|resource|curses|uvloop)\b"

    def importers(folder):
        files = (ROOT / folder).rglob("*.py")
        return [file for file in files if re.search(pattern, file.read_text(), re.MULTILINE)]

    assert importers("tests")
    assert not importers("gofish_lan")
