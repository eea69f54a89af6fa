"""`gofish-lan host` puts a host together, and serves players until it is told to stop."""

import argparse
import asyncio
import getpass
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from gofish_lan.bots.shark import trained_network
from gofish_lan.cli.config import Config
from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.group_flags import settings_for_groups
from gofish_lan.cli.network_watch import Doors, NetworkWatch
from gofish_lan.cli.operating_system import allow_open_files, has_terminal, on_stop_signal
from gofish_lan.cli.page_switch import PageSwitch
from gofish_lan.common.arguments import as_flag
from gofish_lan.common.crashes import log_crash
from gofish_lan.common.hang_ups import is_hang_up
from gofish_lan.common.messages import _
from gofish_lan.common.printer import Printer, printing_without_waiting
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.local import LocalConsoleApp
from gofish_lan.frontends.console.pages import remove_leftover_pages
from gofish_lan.frontends.tui.app import run_in_this_terminal, this_terminal
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.awake import keep_awake
from gofish_lan.host.runtime.clock import Clock, WakingClock
from gofish_lan.host.runtime.deck_watch import watch_decks
from gofish_lan.host.runtime.folder_watch import watch_folder
from gofish_lan.host.runtime.garbage import GarbageCollector
from gofish_lan.host.runtime.remembered_settings import made
from gofish_lan.host.service.admin_session import HostAdminSession
from gofish_lan.host.settings import HostSettings
from gofish_lan.store import database
from gofish_lan.store.data_folder import CRASH_LOG, claimed
from gofish_lan.store.row_types import FIRST_GROUP
from gofish_lan.transports.capacity import Capacity, files_for
from gofish_lan.transports.event_loop import new_event_loop
from gofish_lan.transports.password import Password
from gofish_lan.transports.ssh.keys import host_key, lasting_secret, public_keys
from gofish_lan.transports.ssh.listener import SshListener
from gofish_lan.values.group_settings import Choices

FAREWELL = _("The host has stopped. Goodbye! Your game is kept for when it is back.")

_NO_PAGE = "For phones and tablets, --web adds a page for browsers. It is not encrypted."

log = logging.getLogger("gofish_lan")


def run(options: argparse.Namespace) -> int:
    config = load_config(options)
    settings = settings_for_groups(config, options)
    _have_a_home(config.data_folder)
    typed = _password(config)
    password = Password(typed) if typed else None
    console_keys = public_keys(config.console_keys)
    shows_console = has_terminal() and not config.headless and os.getenv("TERM") != "dumb"
    with (
        printing_without_waiting() as printer,
        claimed(config.data_folder),
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        remove_leftover_pages(config.data_folder)
        console_printer = printer if shows_console else None
        runner.run(_serve(config, settings, password, console_keys, console_printer))
    return 0


async def _serve(
    config: Config,
    settings: HostSettings,
    password: Password | None,
    console_keys: frozenset[bytes],
    console_printer: Printer | None,
) -> None:
    stop = asyncio.Event()
    on_stop_signal(stop.set)
    asyncio.get_running_loop().set_exception_handler(_log_stray_error)
    key = host_key(config.data_folder)
    host = _open_host(config.data_folder, settings)
    connections = config.limits.connections
    capacity = Capacity(connections, allow_open_files(files_for(connections)))
    listener = SshListener(host, capacity, password, key, console_keys)
    host.network.page = page = PageSwitch(config, host, capacity, password, lasting_secret(key))
    watching = None
    try:
        await listener.listen(config.bind or None, config.port)
        await page.start()
        trained_network()
        collector = GarbageCollector(host.attendance.sessions)
        capacity.on_departure = collector.note_departure
        doors = Doors(listener.addresses, listener.port, page.port, config.public_url)
        network = NetworkWatch(host, doors, announces=not config.no_announce)
        page.on_switch = network.take_up_page
        print(network.invitation())
        if page.can_turn_on and page.port is None:
            print(_NO_PAGE)
        print(f"Host key: {key.get_fingerprint()}\nData folder: {config.data_folder}")
        if host.runtime.group.id != FIRST_GROUP:
            print(f"Group: {host.runtime.group.name}")
        if unused := _keys_unused(settings, host.runtime.switches.chosen):
            print(f"This group's own choice wins over the file's for: {', '.join(unused)}.")
        if left_over := host.advice.left_over():
            states = " and ".join(left_over)
            print(f"The room is as you left it: {states}. The console can start afresh.")
        _start_logging(host, config.data_folder if console_printer else None)
        watch_folder(host.runtime, config.data_folder / database.FILE_NAME, host.take_up_imports)
        watch_decks(host.runtime)
        keep_awake(host.runtime, host.attendance.present)
        watching = asyncio.create_task(network.run())
        if console_printer:
            await _run_console(host, config.data_folder, console_printer, stop)
        else:
            await stop.wait()
    finally:
        await host.close(FAREWELL)
        await asyncio.gather(listener.close(), page.close())
        if watching:
            watching.cancel()
            await asyncio.wait([watching], timeout=2)
    print("The host has stopped.")


def _keys_unused(settings: HostSettings, chosen: Choices) -> list[str]:
    """Return the keys of the settings file over which the group's own choices win."""
    filed, flags = made(settings.given), made(settings.flags)
    return [
        as_flag(name)
        for name, value in made(chosen).items()
        if name in filed and name not in flags and value != filed[name]
    ]


def _have_a_home(stand_in: Path) -> None:
    """Give a home to a service's user who has none. asyncssh looks for one without needing it."""
    try:
        Path.home()
    except RuntimeError:
        os.environ["HOME"] = os.environ["USERPROFILE"] = str(stand_in.absolute())


def _open_host(folder: Path, settings: HostSettings) -> Host:
    path = folder / database.FILE_NAME
    with database.refusing_damage(path):
        return Host(path, settings, WakingClock(Clock()))


def _start_logging(host: Host, crash_folder: Path | None) -> None:
    """Start the log. Beside the console nothing may be printed, so there crashes go to a file."""
    log.setLevel(logging.INFO)
    log.propagate = False
    log.addHandler(host.journal)
    if crash_folder:
        crashes = logging.FileHandler(crash_folder / CRASH_LOG, encoding="utf-8", delay=True)
        crashes.setLevel(logging.ERROR)
        logging.raiseExceptions = False
        log.addHandler(crashes)
    else:
        _print_the_log()
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)


def _print_the_log() -> None:
    lines = logging.StreamHandler(sys.stdout)
    lines.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    log.addHandler(lines)


async def _run_console(host: Host, folder: Path, printer: Printer, stop: asyncio.Event) -> None:
    terminal = this_terminal()
    console = Console(HostAdminSession(host, Device("", "the console")), terminal, folder)
    stopping = asyncio.create_task(stop.wait())
    stopping.add_done_callback(lambda task: console.end())
    try:
        await run_in_this_terminal(LocalConsoleApp(console, printer))
    except Refusal:
        print("The console has crashed, but the games go on. Ctrl+C stops the host.")
        _print_the_log()
        await stopping
    stopping.cancel()


def _password(config: Config) -> str | None:
    if from_environment := os.getenv("GOFISH_PASSWORD"):
        return from_environment
    if isinstance(config.password, str):
        return config.password
    if not config.password:
        return None
    if not sys.stdin.isatty():
        raise Refusal("There is no terminal to ask for the password in. Set GOFISH_PASSWORD.")
    with suppress(EOFError):
        if typed := getpass.getpass("Password for players: "):
            return typed
    raise Refusal("The password is empty. Leave out --password to host without one.")


def _log_stray_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    error = context.get("exception")
    if error and not is_hang_up(error):
        log_crash("the event loop", error)
