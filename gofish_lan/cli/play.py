"""`gofish-lan play` runs the app or text mode, with a host of its own that keeps nothing."""

import argparse
import asyncio
import getpass
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.deck_and_language import host_settings
from gofish_lan.cli.operating_system import has_terminal, on_stop_signal
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.text.dialogue import Dialogue
from gofish_lan.frontends.text.standard_streams import StandardStreams
from gofish_lan.host.api.session import CRASHED, GOODBYE
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.settings import HostSettings
from gofish_lan.store.database import FILE_NAME


def run(options: argparse.Namespace) -> int:
    settings = replace(host_settings(load_config(options), None), alone=True)
    if not (options.text or has_terminal()):
        raise Refusal("play needs a terminal. Add --text to play in plain sentences.")
    with TemporaryDirectory(prefix="gofish-") as folder:
        asyncio.run(_play(settings, Path(folder), options.text))
    return 0


async def _play(settings: HostSettings, folder: Path, as_text: bool) -> None:
    host = Host(folder / FILE_NAME, settings)
    try:
        await (_talk if as_text else _draw)(HostSession(host, Device(_login(), "here")))
    finally:
        await host.close("")


async def _draw(session: HostSession) -> None:
    # This is imported here so that --text starts without Textual.
    from gofish_lan.frontends.tui.app import SoloApp, run_in_this_terminal, this_terminal

    navigator = StageNavigator(session)
    on_stop_signal(navigator.end)
    await run_in_this_terminal(SoloApp(navigator, this_terminal()))


async def _talk(session: HostSession) -> None:
    on_stop_signal(lambda: session.dismiss(GOODBYE))
    await Dialogue(session, StandardStreams(), has_terminal=False).converse()
    if session.farewell == CRASHED:
        raise Refusal("Sorry, text mode has crashed.")
    print(session.language.say(GOODBYE))


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return ""
