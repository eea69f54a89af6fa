"""`gofish-lan play`: the app in this terminal, with a host that lives in memory."""

import argparse
import asyncio
import getpass
from dataclasses import replace

from gofish_lan.cli.process import has_terminal, on_stop_signal
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import Rules, chosen_rules
from gofish_lan.frontends.tui.app import run_in_this_terminal, this_terminal
from gofish_lan.frontends.tui.flows.player import PlayerFlow
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.host import Host
from gofish_lan.host.players.visitor import Visitor
from gofish_lan.host.settings import HostSettings
from gofish_lan.store.database import open_for_writing


def run(options: argparse.Namespace) -> int:
    settings = HostSettings(chosen_rules(Rules(), options.preset, options.rule))
    if options.pace is not None:
        settings = replace(settings, pace=options.pace)
    if not has_terminal():
        raise Refusal("play needs a terminal. For text mode, run a host and use: ssh HOST text")
    asyncio.run(_play(settings))
    return 0


async def _play(settings: HostSettings) -> None:
    host = Host(open_for_writing(None), settings)
    flow = PlayerFlow(this_terminal(), Handle(host, Visitor(_login(), "here")), alone=True)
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
