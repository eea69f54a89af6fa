"""Turn the page for browsers on and off, and open the projector in the teacher's browser."""

import os
import subprocess
import sys
from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.screens.dialogs import Confirm

PAGE_KEY = "m"

_NOT_ENCRYPTED = "It is not encrypted, so others on this network could read what it carries."


def switch_page(console: Console) -> None:
    if not console.room.web_addresses:
        console.wait_for(partial(_turn, console, on=True))
        return
    text = "Everybody who plays in a browser is cut off. Their seats are kept."
    turn_off = partial(console.wait_for, partial(_turn, console, on=False))
    console.open(Confirm(console, "Turn the page off?", text, turn_off))


async def _turn(console: Console, on: bool) -> None:
    address = await console.admin.turn_page(on)
    if address is None:
        console.say("The page for browsers is off.")
    elif address.startswith("https:"):
        console.say("The page is on.")
    else:
        console.say(f"The page is on, until you press {PAGE_KEY} again. {_NOT_ENCRYPTED}")


def open_projector(console: Console) -> None:
    if console.folder is None:
        raise Refusal("Over SSH there is no browser to open. Press v for the projector's view.")
    console.wait_for(partial(_open_projector, console))


async def _open_projector(console: Console) -> None:
    open_in_browser(await console.admin.projector_link())
    console.say("The projector opens in your browser. If it does not, press v to show it here.")


def open_in_browser(address: str) -> None:
    # Without TERM no text browser is tried, which would take over the console's terminal.
    environment = {key: value for key, value in os.environ.items() if key != "TERM"}
    subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", address],  # -I imports nothing from this folder.
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    )
