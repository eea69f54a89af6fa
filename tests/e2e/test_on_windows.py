"""The host and its commands on a Python for Windows, under Wine. The players are on Linux."""

import asyncio
import csv
import json
import re
import signal
import socket
import struct

import openpyxl
import pytest
from playwright.async_api import expect

from tests.cli.test_contest import EXAMPLE
from tests.frontends.web.steps import address, button, enter, sees
from tests.support.hosts import LOOPBACK, HostInTerminal, gofish
from tests.support.waiting import until
from tests.support.wine import running_wine

pytestmark = pytest.mark.slow

_NEXT_MOVE = "body:not(.held) :is(.controls .big, .pond button.chosen)"
_TROUBLE = "Warning|Traceback|Error|cannot"


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    with running_wine(tmp_path_factory.mktemp("wine")) as windows:
        yield windows


def test_it_is_a_western_windows(windows):
    facts = (
        "import sys, asyncio; print(sys.platform, sys.stdout.encoding, asyncio.new_event_loop())"
    )
    assert windows.python("-c", facts).stdout.startswith(b"win32 cp1252 <ProactorEventLoop")


@pytest.mark.needs("ssh")
async def test_openssh_and_chromium_finish_a_game_through_a_kill_and_it_is_exported(
    windows, service, browsers, tmp_path
):
    # Twelve cards must be fished, so this game outlasts the kill.
    rules = ("--preset", "most-sets", "--rule", "pond_empty=most-sets", "--rule", "hand_size=20")
    host = await service("--pace", 0, *rules, **windows.as_host())
    tablet = await enter(await browsers.tablet(address(host, "/join/REEF")), "小明")
    await expect(button(tablet, "Deal")).to_be_visible()

    async def in_terminal(name):
        screen = host.in_terminal([*host.ssh("-t"), "join", "REEF"])
        await screen.sees("Your name")
        await screen.does(name, "enter", then="REEF")
        return screen

    ada = await in_terminal("Ada")
    await ada.sees("Waiting")
    await ada.does("?", then="Rejoin code")
    code = ada.rejoin_code
    await ada.does("esc", then="Waiting")

    async def play(taps):
        while taps and "Game over" not in ada.text:
            # In one step, since the page may change between looking and tapping.
            press = "(buttons) => (buttons[0]?.click(), buttons.length > 0)"
            taps -= await tablet.locator(_NEXT_MOVE).evaluate_all(press)
            if re.search("Your turn|Pick a card", ada.text):
                ada.press("enter")
            await asyncio.sleep(0.05)

    async with asyncio.timeout(480):
        await button(tablet, "Deal").tap()
        await play(2)
        assert "Game over" not in ada.text
        assert not re.search(_TROUBLE, host.output)
        await host.signal(signal.SIGKILL)
        await sees(tablet, "Cut off from the host")
        await ada.ends()
        await host.start()
        ada = await in_terminal(code)
        await play(10_000)
    await expect(button(tablet, "Play again")).to_be_visible()
    browsers.forgive("WebSocket connection to .* failed")
    assert not re.search(_TROUBLE, host.output)

    export = ("export", "--data-dir", host.folder)
    (game,) = map(json.loads, windows.gofish(*export).splitlines())
    assert game["players"] == ["小明", "Ada"]
    assert [game] == host.exported()
    rows = windows.gofish(*export, "--csv").splitlines()
    assert sum("小明" in row for row in csv.reader(rows)) == 1
    windows.gofish(*export, "--xlsx", "--output", book := tmp_path / "class.xlsx")
    assert any("小明" in row for sheet in openpyxl.load_workbook(book) for row in sheet.values)


async def test_a_redirected_log_keeps_any_name_and_ctrl_c_says_goodbye(windows, service):
    host = await service(**windows.as_host())
    talker = await host.talker("小明")
    await until(lambda: "came in" in host.output, lambda: host.output)
    assert "小明 came in" in host.output
    assert await host.signal(signal.SIGINT) == 0
    await talker.hears("The host has stopped")
    assert not re.search(_TROUBLE, host.output)


@pytest.mark.parametrize("flags", [(), ("--headless",)], ids=["console", "log"])
async def test_a_game_is_played_while_the_hosts_terminal_is_frozen(windows, start, flags):
    host = await start(HostInTerminal, *flags, **windows.in_terminal())
    await until(lambda: flags or b"tournament" in host.terminal.received)
    host.terminal.freeze()
    await host.talker("Ada")
    ben = await host.player("Ben")
    await ben.does("s", then="Pond ")
    await ben.play_to_the_end()
    assert b"Ada" not in host.terminal.received
    host.terminal.thaw()
    await until(lambda: b"Ada" in host.terminal.received, lambda: host.terminal.text)


# Wine has another code for a reset than Windows, so the first accepts are given that of Windows.
_WITH_LOST_ACCEPTS = """
import gc, sys
from asyncio.windows_events import IocpProactor
from gofish_lan.cli.main import main

register, lost = IocpProactor._register, []

def lose(*_):
    gc.collect()  # asyncio reports a task's error only when the task is freed.
    lost.append(1)
    print("Lost one.", flush=True)
    raise OSError(None, "The specified network name is no longer available", None, 64)

def register_or_lose(self, overlapped, listener, finish):
    is_accept = finish.__name__ == "finish_accept"
    return register(self, overlapped, listener, lose if is_accept and len(lost) < 9 else finish)

IocpProactor._register = register_or_lose
sys.exit(main())
"""


async def test_clients_that_reset_while_being_accepted_keep_nobody_out(windows, service):
    host = await service(**windows.as_host("-c", _WITH_LOST_ACCEPTS))
    for port in (host.port, host.web_port) * 20:
        with socket.create_connection((LOOPBACK, port)) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    await until(lambda: host.output.count("Lost one.") >= 9, lambda: host.output)
    await host.talker("Ada")
    page, request = await asyncio.open_connection(LOOPBACK, host.web_port)
    request.write(f"GET / HTTP/1.0\r\nHost: {LOOPBACK}\r\n\r\n".encode())
    assert b" 200 " in await page.readline()
    request.close()
    await until(lambda: "Ada came in" in host.output, lambda: host.output)
    assert not re.search(_TROUBLE, host.output)


# Wine has no Hyper-V, so this gives the error that Windows does.
_WITH_A_RESERVED_PORT = """
import socket, sys
from gofish_lan.cli.main import main

bind = socket.socket.bind

def bind_unless_reserved(self, address):
    if address[1] == 2222:
        raise OSError(None, "Forbidden by its access permissions", None, 10013)
    bind(self, address)

socket.socket.bind = bind_unless_reserved
sys.exit(main())
"""


def test_a_reserved_port_gets_a_line_that_fits(windows, tmp_path):
    flags = ("--bind", LOOPBACK, "--port", 2222, "--data-dir", tmp_path)
    done = windows.python("-c", _WITH_A_RESERVED_PORT, "host", *flags)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == 1
    assert "Hyper-V" in line and "--port 3222" in line and "1023" not in line


async def test_a_taken_port_or_folder_gets_one_line(windows, service, tmp_path):
    host = await service(**windows.as_host())
    for folder, cause in ((tmp_path / "other", "already in use"), (host.folder, "Another host")):
        flags = ("--bind", LOOPBACK, "--port", host.port, "--data-dir", folder)
        (line,) = windows.python("-m", "gofish_lan", "host", *flags).stderr.decode().splitlines()
        assert cause in line


def test_simulate_plays_the_same_games_as_on_linux_and_runs_a_pupils_bot(windows, tmp_path):
    flags = ("simulate", "--games", 20, "--seed", 1, "--jobs", 2, "--json")
    levels = (*flags, "--bots", "minnow,perch,pike,shark")
    assert json.loads(windows.gofish(*levels)) == json.loads(gofish(*levels).stdout)

    (tmp_path / "my bot.py").write_text(EXAMPLE)
    told = windows.gofish(*flags, "--bots", 'exec:python "my bot.py",minnow', cwd=tmp_path)
    assert json.loads(told)["games"] == 20


def test_contest_ranks_a_file_that_powershell_saved_above_a_broken_one(windows, tmp_path):
    (tmp_path / "小明.py").write_text(EXAMPLE, encoding="utf-16")
    (tmp_path / "broken.py").write_text("def choose(:")
    told = windows.gofish("contest", ".", "--games", 4, "--jobs", 1, "--json", cwd=tmp_path)
    faults = {bot["file"]: bot["faults"] for bot in json.loads(told)["bots"] if bot["file"]}
    assert list(faults) == ["小明.py", "broken.py"]
    assert not faults["小明.py"] and faults["broken.py"]
