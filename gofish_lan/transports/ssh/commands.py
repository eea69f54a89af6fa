"""Run the commands that can be given over SSH, each with its front end."""

import shlex
from collections.abc import Callable
from importlib.resources import files
from typing import TypeVar

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.frontends.bot.over_ssh import ProgramSeat
from gofish_lan.frontends.console.app import RemoteConsoleApp
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.text.dialogue import Dialogue
from gofish_lan.frontends.tui.remote import RemoteApp
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.host.api.session import CRASHED, GOODBYE
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.admin_session import HostAdminSession
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.transports.ssh import queries
from gofish_lan.transports.ssh.channel import SshChannel

S = TypeVar("S", bound=HostSession)

_HELP = """\
Go Fish over SSH.

  ssh -p {port} HOST                  play
  ssh -t -p {port} HOST join CODE     play at that table, opening it if need be
  ssh -t -p {port} HOST watch [CODE]  watch one table, or all of them
  ssh -p {port} HOST text             play in plain sentences, for screen readers
  ssh -p {port} HOST status [REJOIN]  say where it is your move (exit status 0 if anywhere)
  ssh -p {port} HOST ladder [REJOIN]  print the ladder
  ssh -p {port} HOST who [REJOIN]     say who is online, and where
  ssh -p {port} HOST example-bot      print a working bot in Python
  ssh -p {port} guest@HOST bot --table CODE --name NAME [--players N] [--games N]
      [--against LEVEL,...] [--preset NAME] [--rule KEY=VALUE] [--rejoin CODE]
      [--resume CODE] [--msgpack]
  ssh -t -p {port} HOST console       run the room, if the host lists your key
  ssh -p {port} HOST help             print this list

Add --json to status, ladder or who to get JSON.
"""


class CommandRunner:
    """A runner carries out the command that one channel was opened with."""

    def __init__(self, host: Host, port: int, channel: SshChannel, device: Device) -> None:
        self._host = host
        self._port = port
        self._channel = channel
        self._device = device
        self._terminal = Terminal.described_by(channel.environment)
        self._can_draw = channel.term not in (None, "dumb")

    async def run(self, may_use_console: bool) -> int:
        """Run the command to its end, and return its exit status."""
        try:
            return await self._follow(self._words(), may_use_console)
        except Refusal as refusal:
            self._channel.write_error(str(refusal))
            return 2

    async def _follow(self, words: list[str], may_use_console: bool) -> int:
        match words:
            case []:
                return await self._serve_session(Purpose.PLAY, None, self._can_draw)
            case ["join", code]:
                return await self._serve_session(Purpose.PLAY, code, self._can_draw)
            case ["text"]:
                return await self._serve_session(Purpose.PLAY, None, draw=False)
            case ["watch"]:
                return await self._serve_session(Purpose.WATCH, None, self._can_draw)
            case ["watch", code]:
                return await self._serve_session(Purpose.WATCH, code, self._can_draw)
            case [query, *arguments] if query in queries.QUERIES:
                return await self._answer(query, arguments)
            case ["bot", *arguments]:
                return await self._seat_program(arguments)
            case ["console"]:
                return await self._console(may_use_console)
            case ["example-bot"]:
                example = files("gofish_lan.frontends.bot") / "example_bot.py"
                source = example.read_text("utf-8")
                self._print(source.replace("PORT = 2222", f"PORT = {self._port}"))
                return 0
            case ["help"]:
                self._print(_HELP.format(port=self._port))
                return 0
        self._print(_HELP.format(port=self._port))
        raise Refusal(f"There is no command {excerpt(self._channel.command)}.")

    async def _serve_session(self, purpose: Purpose, table: str | None, draw: bool) -> int:
        session = self._open(lambda: HostSession(self._host, self._device, purpose, table))
        self._channel.is_watching = purpose is Purpose.WATCH
        if draw:
            await self._show(StageNavigator(session))
        else:
            sent = self._channel.environment
            locales = [sent[name] for name in ("LC_ALL", "LC_MESSAGES", "LANG") if sent.get(name)]
            await Dialogue(session, self._channel, bool(self._channel.term), locales[:1]).converse()
        return self._part(session)

    async def _answer(self, query: str, arguments: list[str]) -> int:
        session = self._open(lambda: HostSession(self._host, self._device, Purpose.WATCH))
        try:
            text, exit_status = await queries.answer(session, query, arguments)
        finally:
            session.dismiss(GOODBYE)
        self._print(text)
        return exit_status

    async def _console(self, allowed: bool) -> int:
        if not allowed:
            raise Refusal("The console is only for the keys in the host's console-keys setting.")
        if not self._can_draw:
            raise Refusal("The console needs a terminal: use ssh -t.")
        admin = self._open(lambda: HostAdminSession(self._host, self._device))
        await self._show(Console(admin, self._terminal, folder=None), RemoteConsoleApp)
        return self._part(admin)

    async def _seat_program(self, arguments: list[str]) -> int:
        self._channel.cooked = bool(self._channel.term) and "--msgpack" not in arguments
        session = self._open(lambda: HostSession(self._host, self._device, Purpose.PROGRAM))
        seat = ProgramSeat(session, self._channel, arguments, self._channel.write_error)
        await seat.serve()
        if not seat.finished:
            raise Refusal(session.farewell or "")
        return 0

    async def _show(self, navigator: SessionNavigator, kind: type[RemoteApp] = RemoteApp) -> None:
        try:
            # Starting an app takes milliseconds, so a class that arrives at once starts in turn.
            async with self._host.runtime.scheduler.alone():
                if navigator.ended:
                    return
                app = kind(navigator, self._terminal, self._channel)
                serving = await app.start()
            await serving
            if app.has_crashed:
                navigator.session.dismiss(CRASHED)
        finally:
            navigator.end()

    def _open(self, make: Callable[[], S]) -> S:
        """Make the channel's session, unless the host is closing or has sent the channel away."""
        if self._host.runtime.closing or self._channel.closed:
            raise Refusal(_("The host is shutting down."))
        if self._channel.sent_away_for:
            raise Refusal(self._channel.sent_away_for)
        session = make()
        self._channel.session = session
        return session

    def _part(self, session: HostSession) -> int:
        """Print the session's parting words, and return the exit status."""
        self._print(session.language.say(session.parting_words) + "\n")
        return 1 if session.farewell == CRASHED else 0

    def _print(self, text: str) -> None:
        self._channel.cooked = bool(self._channel.term)
        self._channel.write(text.encode())

    def _words(self) -> list[str]:
        command = self._channel.command
        longest = self._host.runtime.limits.line_length
        if len(command) > longest:
            raise Refusal(f"That command is too long. The limit is {longest} characters.")
        try:
            words = shlex.split(command)
        except ValueError:
            words = command.split()  # An apostrophe in a name is no reason to refuse it.
        if words:
            words[0] = words[0].lower()
        return words
