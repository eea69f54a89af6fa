"""Real hosts on loopback, in this process or in their own, and the ways to reach them."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import fields
from io import StringIO
from tempfile import TemporaryFile

import asyncssh

from gofish_lan.cli.main import main
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.admin_session import HostAdminSession
from gofish_lan.host.settings import HostSettings
from gofish_lan.store import database
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.http.listener import WebListener
from gofish_lan.transports.password import Password
from gofish_lan.transports.ssh.keys import host_key, lasting_secret
from gofish_lan.transports.ssh.listener import SshListener
from tests.support.screens import MODERN, NO_POWER_SERVICE, ChannelScreen, ProgramScreen
from tests.support.talkers import Program, Talker
from tests.support.tools import path_of
from tests.support.waiting import PATIENCE_SECONDS, until

LOOPBACK = "127.0.0.1"
GOFISH = [sys.executable, "-m", "gofish_lan"]
SSH_OPTIONS = [
    *("-F", os.devnull, "-o", "StrictHostKeyChecking=no", "-o", f"UserKnownHostsFile={os.devnull}"),
    *("-o", "LogLevel=ERROR", "-o", "IdentityAgent=none", "-o", "SendEnv=LANG COLORTERM NO_COLOR"),
]


def gofish(*arguments, **options):
    command = [*GOFISH, *map(str, arguments)]
    options = options or {"stdin": subprocess.DEVNULL}
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


def gofish_here(*arguments):
    """Like `gofish`, but in this process, which saves the second that a new one takes to start."""
    # A real file, since some commands write to its descriptor.
    with TemporaryFile("w+", encoding="utf-8", newline="") as output:
        with redirect_stdout(output), redirect_stderr(StringIO()) as errors:
            try:
                status = main(list(map(str, arguments)))
            except SystemExit as stop:
                status = stop.code
        output.seek(0)
        return subprocess.CompletedProcess(arguments, status, output.read(), errors.getvalue())


def exported(folder):
    done = gofish_here("export", "--data-dir", folder)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


class Reachable:
    """Unless told otherwise, every client is one of a class: one login, one address, no key."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.web_port = 0
        self._connections = []
        self._programs = []

    @property
    def url(self):
        return f"http://{LOOPBACK}:{self.web_port}"

    async def connect(self, login="student", key=None, password="", **options):
        connection = await asyncssh.connect(
            LOOPBACK,
            self.port,
            username=login,
            password=password,
            client_keys=[key] if key else None,
            config=None,
            known_hosts=None,
            agent_path=None,
            **options,
        )
        self._connections = [each for each in self._connections if not each.is_closed()]
        self._connections.append(connection)
        return connection

    async def app(self, command=(), size=(80, 24), terminal=MODERN, **login):
        process = await (await self.connect(**login)).create_process(
            command, term_type=terminal["TERM"], term_size=size, env=terminal, encoding=None
        )
        return ChannelScreen(process, size)

    async def player(self, name, table=None, **options):
        """Past the name screen, with a name or a rejoin code."""
        screen = await self.app(f"join {table}" if table else (), **options)
        await screen.sees("Your name")
        screen.press(name, "enter")
        await screen.sees("Tables", "Go Fish · table", "Go Fish - table", "Podium")
        return screen

    async def table_of(self, *names, code="REEF"):
        """The first has dealt."""
        screens = [await self.player(name, code) for name in names]
        screens[0].press("enter")
        for screen in screens:
            await screen.sees("Pond ")
        return screens

    async def text(self, command="text", term=None, **login):
        connection = await self.connect(**login)
        return Talker(await connection.create_process(command, term_type=term, encoding=None))

    async def talker(self, name, table=None, **options):
        talker = await self.text(**options)
        await talker.hears("Your name")
        await talker.says(name, then="Hello, ")
        if table:
            await talker.says(f"join {table}", then="Waiting at table")
        return talker

    async def program(self, arguments):
        connection = await self.connect("guest")
        process = await connection.create_process(f"bot {arguments}", encoding=None)
        return Program(process, packed="--msgpack" in arguments)

    def ssh(self, *options, login="student"):
        return [path_of("ssh"), *SSH_OPTIONS, "-p", str(self.port), *options, f"{login}@{LOOPBACK}"]

    def in_terminal(self, command, environment=MODERN, size=(80, 24)):
        self._programs.append(ProgramScreen(command, environment, size))
        return self._programs[-1]

    def exported(self):
        return exported(self.folder)

    def hang_up_everyone(self):
        for connection in self._connections:
            connection.abort()
        for program in self._programs:
            program.close()
        self._connections, self._programs = [], []


class LocalHost(Reachable):
    """In the test's own event loop, so that the test can look inside."""

    def __init__(self, folder, password=None, console_key=None, pace=0, chance=None, **settings):
        super().__init__(folder)
        self._chance = chance
        self.clock = settings.pop("clock", None)
        self._web_names = settings.pop("web_names", ())
        limits = {each.name: settings.pop(each.name, each.default) for each in fields(Limits)}
        settings.setdefault("motion", False)  # So that a screen, once drawn, stands still.
        self._settings = HostSettings(pace=pace, limits=Limits(**limits), **settings)
        self._console_keys = frozenset([console_key.public_data] if console_key else [])
        self._password = Password(password) if password else None

    async def start(self):
        self.folder.mkdir(exist_ok=True)
        self.host = Host(self.folder / database.FILE_NAME, self._settings, self.clock, self._chance)
        self.capacity = Capacity(self._settings.limits.connections)
        key = host_key(self.folder)
        self.listener = SshListener(
            self.host, self.capacity, self._password, key, self._console_keys
        )
        await self.listener.listen(LOOPBACK, 0)
        self.port = self.listener.port
        self.web = WebListener(
            self.host, self.capacity, self._password, lasting_secret(key), self._web_names
        )
        await self.web.listen(LOOPBACK, self.web_port)
        self.web_port = self.web.port
        self.host.join_commands = ("ssh -p 2222 192.168.1.20",)
        return self

    async def stop(self):
        self.hang_up_everyone()
        await self.host.close("The host has stopped.")
        await self.web.close()
        await self.listener.close()

    async def restart(self):
        await self.stop()
        await self.start()

    def named(self, name):
        return self.host.roster.named(name)

    def order(self, order):
        admin = HostAdminSession(self.host, Device("", "the console"))
        try:
            return admin.order(order)
        finally:
            admin.dismiss("")

    def session(self, name):
        return self.host.attendance.present[self.named(name)]

    def is_away(self, name):
        return bool(player := self.named(name)) and self.host.attendance.is_away(player)

    def seat_of(self, name):
        return self.host.lobby.table_of(self.named(name))

    def table(self, code="REEF"):
        return self.host.lobby.tables[code]

    def game(self, code="REEF"):
        """With nothing hidden."""
        return self.table(code).game._cards


class HostProcess(Reachable):
    """`gofish-lan host`, run as a service: no terminal, and its output in a file.

    Its page is on a port that the system picks, and stays there: the default one could go to
    another test's host during a restart. `web_port=None` leaves the choice to the host.
    """

    def __init__(
        self,
        folder,
        *flags,
        command=GOFISH,
        environment=None,
        web_port=0,
        patience=PATIENCE_SECONDS,
    ):
        super().__init__(folder)
        self.web_port = web_port
        self.process = None
        self._patience = patience
        self._command = command
        self._arguments = ["host", "--data-dir", str(folder), *map(str, flags)]
        self._environment = {"PATH": os.environ["PATH"], **NO_POWER_SERVICE, **(environment or {})}
        self._output = folder.with_suffix(".log")

    @property
    def output(self):
        return self._output.read_text()

    async def start(self):
        web = [] if self.web_port is None else ["--web-port", str(self.web_port)]
        self.process = self._launch([*self._arguments, "--bind", LOOPBACK, "--port", "0", *web])
        found = await until(
            lambda: re.search(r"ssh -p (\d+) ", self.output), lambda: self.output, self._patience
        )
        self.port = int(found[1])
        await until(lambda: "Host key" in self.output, lambda: self.output)
        if page := re.search(r"http://\S+:(\d+)", self.output):
            self.web_port = int(page[1])
        return self

    async def signal(self, number):
        self.process.send_signal(number)
        await until(lambda: self.process.poll() is not None, lambda: self.output)
        return self.process.returncode

    async def stop(self):
        self.hang_up_everyone()
        await asyncio.sleep(0)
        await self.signal(signal.SIGKILL)

    def _launch(self, arguments):
        with self._output.open("w") as file:
            return subprocess.Popen(
                [*self._command, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                env=self._environment,
                cwd=self.folder.parent,
            )


class HostInTerminal(Reachable):
    """`gofish-lan host` in a pseudo-terminal."""

    def __init__(self, folder, *flags, command=GOFISH, environment=MODERN):
        super().__init__(folder)
        doors = ["--bind", LOOPBACK, "--port", "0", "--web-port", "0"]
        self._command = [*command, "host", "--data-dir", folder, "--pace", "0", *doors, *flags]
        self._environment = environment

    async def start(self):
        self.terminal = terminal = self.in_terminal(self._command, self._environment)
        await until(lambda: b"folder:" in terminal.received, lambda: terminal.text)
        # Wine may send an escape code in place of a space.
        self.port = int(re.search(rb"ssh.+?-p.+?(\d{4,5})", terminal.received)[1])
        return self

    async def stop(self):
        self.hang_up_everyone()
