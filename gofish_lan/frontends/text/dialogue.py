"""One person's visit in text mode, from the name prompt to goodbye."""

from gofish_lan.common.link import Link
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text.announcer import Announcer
from gofish_lan.frontends.text.commands import Commands
from gofish_lan.frontends.text.lines import Lines
from gofish_lan.host.api.actions import Handle


class Dialogue:
    def __init__(self, handle: Handle, link: Link, has_terminal: bool) -> None:
        self._handle = handle
        self._lines = Lines(link, has_terminal, handle.host.runtime.limits.line_length)
        self._announcer = Announcer(handle)
        self._commands = Commands(handle)
        self._table: str | None = None
        self._needs_name = False
        self._answer: list[str] = []

    async def play(self, table: str | None) -> None:
        self._table, self._needs_name = table, True
        self._lines.say("This is Go Fish, in text mode.", *self._name_prompt())
        await self._converse()

    async def watch(self, table: str | None) -> None:
        try:
            if table:
                self._handle.watch_table(table)
        except Refusal as refusal:
            self._lines.say(str(refusal))
        self._tell_news()
        await self._converse()

    async def _converse(self) -> None:
        self._handle.on_change = self._tell_news
        await self._handle.run(self._read_lines())

    async def _read_lines(self) -> None:
        handle = self._handle
        while True:
            try:
                line = await self._lines.read()
            except Refusal as refusal:
                self._lines.say(str(refusal))
                continue
            if line is None:
                return
            handle.touch()
            async with handle.acting():
                try:
                    await self._obey(line)
                except Refusal as refusal:
                    self._answer += [
                        str(refusal),
                        *(self._name_prompt() if self._needs_name else []),
                    ]
            if self._lines.has_unread:
                await handle.host.runtime.scheduler.turn()

    async def _obey(self, line: str) -> None:
        handle = self._handle
        if not self._needs_name:
            self._answer += self._commands.obey(line) or []
        elif line.strip().lower() == "quit":
            handle.quit()
        else:
            await handle.enter(line.strip() or handle.suggestion)
            self._needs_name = False
            self._answer.append(f"Hello, {handle.me.name}. Rejoin code: {handle.me.code}")
            if self._table:
                handle.join(self._table)

    def _name_prompt(self) -> list[str]:
        handle = self._handle
        welcome = [f"Welcome back, {handle.returning.name}."] if handle.returning else []
        advice = f"Press Enter for {handle.suggestion}, or type a name or your rejoin code."
        return [*welcome, f"Your name? {advice}"]

    def _tell_news(self) -> None:
        handle = self._handle
        if handle.farewell is not None:
            return
        answer, self._answer = self._answer, []
        self._lines.say(*answer, *([] if self._needs_name else self._announcer.news()))
        wants_bell = handle.player and handle.player.preferences.get("text bell") == "on"
        if wants_bell and self._announcer.turn_came:
            self._lines.ring()
