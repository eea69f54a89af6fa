"""Only the console waits when the host's own terminal stops reading."""

import signal
import sys

import pytest

from tests.support.hosts import GOFISH, HostInTerminal, gofish_here

pytestmark = pytest.mark.slow

# A library that warns of every session, on standard error.
NOISY = """
import sys
from gofish_lan.cli.main import main
from gofish_lan.host.service.session import HostSession

start = HostSession.__init__

def start_loudly(*arguments):
    print("Mind the gap.", file=sys.stderr)
    start(*arguments)

HostSession.__init__ = start_loudly
sys.exit(main())
"""

WITH_LITTLE_ROOM = """
import sys
from gofish_lan.cli.main import main
from gofish_lan.common import printer

printer.MOST_WAITING = 20_000
sys.exit(main())
"""


async def open_the_console(host):
    await host.terminal.sees("Enter: play")
    await host.terminal.does("tab", then="4 Room")


async def freeze_and_keep_drawing(host, then=()):
    """Each dialog that opens or closes is a screenful. The keys in `then` come last."""
    ada = await host.talker("Ada")
    host.terminal.freeze()
    host.terminal.press(*["a", "Hush", "enter"] * 5, "a", "Tea time", "enter", *then)
    await ada.hears("Tea time")
    return ada


@pytest.mark.parametrize("loses_output", [False, True])
async def test_games_go_on_and_the_console_is_whole_afterwards(start, loses_output):
    command = [sys.executable, "-c", WITH_LITTLE_ROOM] if loses_output else GOFISH
    host = await start(HostInTerminal, command=command)
    await open_the_console(host)
    await freeze_and_keep_drawing(host)
    ben = await host.player("Ben")
    await ben.does("s", then="Pond ")
    await ben.play_to_the_end()
    host.terminal.thaw()
    await host.terminal.sees("Players: 2")
    await host.terminal.stops_seeing("left out")
    await host.terminal.stops_seeing("Every screen shows this")
    assert host.terminal.text.startswith(" Go Fish · Console")
    assert host.terminal.text.endswith("^C stop")
    assert (b"left out" in host.terminal.received) == loses_output


async def test_the_consoles_projector_catches_up(start):
    host = await start(HostInTerminal)
    await open_the_console(host)
    await freeze_and_keep_drawing(host, then=["v"])
    await host.talker("Ben")
    host.terminal.thaw()
    await host.terminal.sees("2 players are here")
    await host.terminal.sees("Ben")


@pytest.mark.parametrize("how", ["SIGTERM", "ctrl+c"])
async def test_a_host_with_a_frozen_console_stores_everything_and_ends(start, how):
    host = await start(HostInTerminal)
    await open_the_console(host)
    ada = await freeze_and_keep_drawing(host)
    await host.talker("Ben")
    if how == "SIGTERM":
        host.terminal.process.send_signal(signal.SIGTERM)
    else:
        host.terminal.press("ctrl+c", "y")
    await ada.hears("The host has stopped")
    assert await host.terminal.ends() == 0
    assert "Ben" in gofish_here("players", "list", "--data-dir", host.folder).stdout


async def test_neither_log_lines_nor_standard_error_wait_for_the_terminal(start):
    host = await start(HostInTerminal, "--headless", command=[sys.executable, "-c", NOISY])
    host.terminal.freeze()
    await host.talker("Ada")
    host.terminal.thaw()
    await host.terminal.sees("Ada came in")
    await host.terminal.sees("Mind the gap.")
    host.terminal.freeze()
    await host.talker("Ben")
    host.terminal.process.send_signal(signal.SIGINT)
    assert await host.terminal.ends() == 0
