"""One connection to the host: who it is, and how it hears of changes."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.host import Host
from gofish_lan.host.players.names import as_rejoin_code, is_generic
from gofish_lan.host.players.player import Kind, Player
from gofish_lan.host.players.visitor import Visitor
from gofish_lan.host.tables.table import Table

CRASHED = "Sorry, something went wrong on your screen. Your seat is kept: please connect again."

log = logging.getLogger(__name__)


class Session:
    def __init__(self, host: Host, visitor: Visitor) -> None:
        self.host = host
        self.visitor = visitor
        self.player: Player | None = None
        self.watched: Table | None = None
        self.on_change: Callable[[], None] = lambda: None
        """Called soon after anything that this connection can see has changed."""
        self.notices: deque[str] = deque(maxlen=20)
        self.farewell: str | None = None
        """Set once the session is over, to the last thing that it should be told."""
        self.returning = host.door.recognise(visitor)
        self._suggestion: str | None = None
        self._wrong_codes = 0
        self._notified = False
        self._acting = False
        self._conversation: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        host.sessions.add(self)
        host.runtime.lobby_news.readers.add(self._read_lobby_news)

    @property
    def suggestion(self) -> str:
        """What the name prompt is filled in with."""
        if self.returning:
            return self.returning.name
        self._suggestion = self._suggestion or self.host.door.suggest(self.visitor)
        return self._suggestion

    @property
    def parting_words(self) -> str:
        """The line left behind on exit."""
        player = self.player
        has_code = player and player.id in self.host.roster.players and not player.removed
        code = f" Rejoin code: {player.code}" if player and has_code else ""
        return (self.farewell or "Goodbye!") + code

    async def enter(self, typed: str) -> None:
        """Answer the name prompt, with a name or a rejoin code."""
        door, returning = self.host.door, self.returning
        if as_rejoin_code(typed):
            await self.enter_by_code(typed, "person")
        elif returning and clean(typed).casefold() == returning.name.casefold():
            if door.recognise(self.visitor) is not returning:
                self.returning = None
                raise Refusal(f"{returning.name} needs their rejoin code now. Or type a new name.")
            self._become(returning)
        else:
            self._become(door.new_person(self.visitor, typed))

    async def enter_by_code(self, typed: str, kind: Kind) -> None:
        try:
            player = await self.host.door.by_code(self.visitor, typed, kind, self._wrong_codes)
        except Refusal:
            self._wrong_codes += 1
            raise
        self._become(player)

    def enter_as_program(self, name: str) -> None:
        self._become(self.host.door.new_program(self.visitor, name))

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[None]:
        """Wraps what a player does, so that they see it only once it has been stored."""
        writer = self.host.runtime.writer
        saves, self._acting = writer.saves, True
        try:
            yield
            if writer.saves != saves:
                await writer.stored()
        finally:
            self._acting = False
            self.refresh()

    async def run(self, conversation: Coroutine[None, None, None]) -> None:
        """Run a front end's input loop until it ends, or until the session does."""
        task = self._conversation = asyncio.create_task(conversation)
        try:
            if self.farewell is None:
                await asyncio.wait([task])
        finally:
            task.cancel()
            self._conversation = None
        if task.done() and not task.cancelled() and (error := task.exception()):
            log_crash("a player's connection", error)
            self.dismiss(CRASHED)
        self.dismiss("Goodbye!")

    def notify(self) -> None:
        if not self._notified:
            self._notified = True
            self._loop.call_soon(self._deliver)

    def refresh(self) -> None:
        """Call the front end now. If it crashes, only this connection ends."""
        self._notified = False
        if (self._acting or self._awaits_deal) and self.farewell is None:
            return
        try:
            self.on_change()
        except Exception as error:
            log_crash("a player's screen", error)
            self.dismiss(CRASHED)

    def tell(self, notice: str) -> None:
        self.notices.append(notice)
        self.notify()

    def watch(self, table: Table | None) -> None:
        if self.watched:
            self.watched.watchers.discard(self)
        self.watched = table
        if table:
            table.watchers.add(self)

    def quit(self) -> None:
        """Leave on purpose. The seat is kept, but nobody is made to wait for it."""
        player = self.player
        if player and player.presence is self:
            player.handed_over = True
            if player.table and not player.table.playing:
                player.table.unseat(player)
        self.dismiss("Goodbye!")

    def dismiss(self, farewell: str) -> None:
        if self.farewell is not None:
            return
        self.farewell = farewell
        host, player = self.host, self.player
        host.sessions.discard(self)
        host.runtime.lobby_news.readers.discard(self._read_lobby_news)
        host.runtime.progress.readers.discard(self.refresh)
        self._withdraw_suggestion()
        self.watch(None)
        self.notify()
        if self._conversation:
            self._conversation.cancel()
        if player and player.presence is self:
            player.presence, player.away_since = None, time.monotonic()
            host.director.programs.discard(player)
            log.info("%s left.", player.name)
            self._presence_changed(player)

    @property
    def _awaits_deal(self) -> bool:
        """Whoever was seated and dealt to at once should not glimpse a waiting room."""
        table = self.player.table if self.player else None
        return table is not None and table.dealing and not self.host.runtime.writer.trouble

    def _become(self, player: Player) -> None:
        if self.farewell is not None:
            raise Refusal(self.farewell)
        older, player.presence = player.presence, self
        if older:
            older.dismiss("You have rejoined from somewhere else, so this window is closing.")
        self.player, self.returning, player.handed_over = player, None, False
        self._withdraw_suggestion()
        player.origin = None if is_generic(self.visitor.login) else self.visitor.origin
        if player.kind == "person":
            self.host.roster.note_mark(self.visitor.mark, player)
        log.info("%s came in from %s.", player.name, self.visitor.address)
        self._presence_changed(player)

    def _presence_changed(self, player: Player) -> None:
        player.seen_at = time.time()
        self.host.roster.store(player)
        self.host.runtime.progress.post()
        if player.table:
            self.host.runtime.lobby_news.post()
            player.table.changed()

    def _withdraw_suggestion(self) -> None:
        if self._suggestion:
            self.host.door.withdraw(self._suggestion)
            self._suggestion = None

    def _deliver(self) -> None:
        if self._notified:
            self.refresh()

    def _read_lobby_news(self) -> None:
        if self.player and not self.player.table and not self.watched:
            self.refresh()
