"""`gofish-lan play`: the app in this terminal, with a host of its own that keeps nothing."""

import argparse
import asyncio
import getpass
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish_lan.cli.process import has_terminal, on_stop_signal
from gofish_lan.cli.teaching import WantedDeck, with_deck, with_language
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import Rules, chosen_rules
from gofish_lan.frontends.tui.app import run_in_this_terminal, this_terminal
from gofish_lan.frontends.tui.flows.player import PlayerFlow
from gofish_lan.host.api.session import Session
from gofish_lan.host.host import Host
from gofish_lan.host.players.visitor import Visitor
from gofish_lan.host.settings import HostSettings
from gofish_lan.store.database import FILE_NAME


def run(options: argparse.Namespace) -> int:
    settings = HostSettings(chosen_rules(Rules(), options.preset, options.rule), alone=True)
    if options.pace is not None:
        settings = replace(settings, pace=options.pace)
    if options.language is not None:
        settings = with_language(replace(settings, language=options.language), None)
    settings = replace(settings, practice=bool(options.practice))
    settings = with_deck(settings, None if options.deck is None else WantedDeck(options.deck), None)
    if not has_terminal():
        raise Refusal("play needs a terminal. For text mode, run a host and use: ssh HOST text")
    with TemporaryDirectory(prefix="gofish-") as folder:
        asyncio.run(_play(settings, Path(folder)))
    return 0


async def _play(settings: HostSettings, folder: Path) -> None:
    host = Host(folder / FILE_NAME, settings)
    flow = PlayerFlow(this_terminal(), Session(host, Visitor(_login(), "here")))
    on_stop_signal(flow.end)
    try:
        await run_in_this_terminal(flow)
    finally:
        await host.close("")


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return ""
