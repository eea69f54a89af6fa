"""This module is the host's side of `api.Session`.

A command goes through `do`, which checks the permissions, then the command's fields, and then runs
its action. An action that has to wait, as a guess at a rejoin code does, returns a coroutine. That
runs as a task, and `settle` raises its refusal.

Nothing is pushed to a front end. `notify` only marks the snapshot as stale and has `on_change`
called, and `update` builds a new one when it is asked. Many changes in one turn of the event loop
therefore cost one snapshot. Away from the tables, a session also follows a broadcast.

While the session's own action, a deal or a result is on its way to the disk, `update` goes on
giving the old snapshot. So nobody sees what a restart would take back. If the host cannot save, the
session is shown how things stand, and `settle` says that its command is not saved.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from inspect import iscoroutine
from typing import TypeVar, cast

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.messages import Message, Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api.commands import (
    Command,
    Join,
    Quit,
    Rename,
    ReplaceCode,
    SignOut,
    Watch,
)
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.api.news import NoSeat, Notice
from gofish_lan.host.api.session import CRASHED, GOODBYE, NoSeatYet, Update
from gofish_lan.host.api.snapshots import Listing, Stage
from gofish_lan.host.api.table_codes import checked_code
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.broadcast import Broadcast
from gofish_lan.host.service import actions, lists, permissions, views, whereabouts
from gofish_lan.host.service.checking import checked
from gofish_lan.host.service.news_finder import NewsFinder
from gofish_lan.host.service.session_state import Purpose, SessionState
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.words import seconds_counted

R = TypeVar("R")


_LASTING = (ReplaceCode, Rename, SignOut)
"""These commands wait for the disk itself, so that not even a power cut undoes them."""
_NOT_SAVED = _(
    "That is not saved, since the host cannot save (is its disk full?). "
    "It is undone if the host stops before there is room."
)


class HostSession:
    """This is the session that front ends hold, and the `SessionHandle` that the host holds."""

    def __init__(
        self,
        host: Host,
        device: Device,
        purpose: Purpose = Purpose.PLAY,
        table: str | None = None,
        belongs_to_console: bool = False,
    ) -> None:
        """Open a session.

        `table` is watched at once, or joined once the player has given a name.
        """
        code = None if table is None else checked_code(table)
        self.on_change: Callable[[], None] = lambda: None
        self.farewell: Text | None = None
        self.answers_by_hand = False
        self._runtime = host.runtime
        self._state = SessionState(
            host, device, purpose, self, self._go_to_wanted_table, belongs_to_console
        )
        self._wanted_table = code
        self._notices: deque[Notice | NoSeat] = deque(maxlen=20)
        self._news = NewsFinder()
        self._code_at_parting: object = None
        """This was the rejoin code when the session ended. A later one is not for it to see."""
        self._stale = True
        self._notified = False
        self._unstored = 0
        self._has_promised = False
        """The last command has changed something, which a person now takes to be stored."""
        self._subscription: tuple[Broadcast, int] | None = None
        self._pending: asyncio.Task[None] | None = None
        self._conversation: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        host.attendance.sessions.add(self)
        host.network.on_visit(device.address)
        if code and purpose is Purpose.WATCH and self.sees_names:
            self._wanted_table = None
            self.do(Watch(code))
        self.snapshot = views.snapshot_for(self._state)

    @property
    def language(self) -> Language:
        table, language = self.snapshot.table, self._state.language
        return language.with_faces(table.faces) if table and table.view else language

    def language_for(self, locales: Iterable[str]) -> str | None:
        return self._runtime.catalogues.first_known(locales)

    def language_called(self, code: str) -> Language:
        return self._runtime.catalogues.language(code)

    def start_in(self, locales: Iterable[str]) -> None:
        self._state.first_language = self.language_for(locales)
        self._stale = True

    @property
    def limits(self) -> Limits:
        return self._runtime.limits

    @property
    def has_name(self) -> bool:
        return self._state.player is not None

    @property
    def sees_names(self) -> bool:
        return self._state.sees_names

    @property
    def language_code(self) -> str:
        return self._state.language.code

    @property
    def parting_words(self) -> Text:
        """Return the line that is left on exit, with the rejoin code if that is safe to show."""
        player, farewell = self._state.player, self.farewell or GOODBYE
        if player is None or player.removed or player.code != self._code_at_parting:
            return farewell
        if self._runtime.is_class:  # The next pupil would find the code on the screen.
            return farewell
        return sentences(farewell, _("Rejoin code: {code}", code=player.code))

    @property
    def may_return(self) -> bool:
        return self._runtime.closing or self.farewell in (GOODBYE, CRASHED)

    def now(self) -> float:
        return self._runtime.clock.now()

    # Commands in

    def do(self, command: Command[R]) -> R:
        self.check(type(command))
        action = partial(actions.perform, checked(command), self._state)
        return cast(R, self._carry_out(action, is_lasting=isinstance(command, _LASTING)))

    def check(self, kind: type) -> None:
        if self.farewell is not None:
            raise Refusal(self.farewell)
        if kind not in permissions.NEEDS:
            raise Refusal(_("That cannot be done from here."))
        if self._pending and kind is not Quit:
            raise Refusal(_("One moment, please."))
        self._check_permitted(kind)

    async def settle(self) -> None:
        if pending := self._pending:
            await asyncio.wait([pending])
            self._pending, self._stale = None, True
            if not pending.cancelled():
                pending.result()  # This raises the action's refusal, if it had one.
            self._hold_until_stored()
        writer, waited_for = self._runtime.writer, None
        while self._held_back and waited_for != writer.saves:
            waited_for = writer.saves
            await writer.stored()
        promised, self._has_promised = self._has_promised, False
        if promised and writer.trouble:
            raise Refusal(_NOT_SAVED)

    def touch(self) -> None:
        if self._state.player and self.farewell is None:
            self._state.host.lobby.note_sign_of_life(self._state.player)

    async def give_way(self) -> None:
        await self._runtime.scheduler.turn()

    @property
    def affords_motion(self) -> bool:
        return self._runtime.load.is_light

    def in_spare_time(self, job: Callable[[], object]) -> None:
        self._runtime.scheduler.queue(job)

    # Snapshots out

    def update(self) -> Update:
        broadcast, edition = self._subscription or (None, 0)
        stale = self._stale or (broadcast is not None and broadcast.edition != edition)
        if not stale or self._held_back or self.farewell is not None:
            return Update(self.snapshot, ())
        if self._state.purpose is Purpose.WATCH:
            self._state.sight.ask_if_need_be()
            if self.sees_names:
                self._go_to_wanted_table()
        self._stale = False
        self.snapshot = snapshot = views.snapshot_for(self._state)
        notices = list(self._notices)
        self._notices.clear()
        self._subscribe(snapshot.stage)
        return Update(snapshot, tuple(self._news.news(snapshot, notices)))

    async def seats_of(self, code: str | None) -> list[Listing]:
        """Return the tables of the player with this rejoin code, or else with this session's key.

        A game against bots alone is left out, since it keeps nobody waiting.
        """
        host, player = self._state.host, await self._state.sign_in.identify(code)
        tables = [x for x in host.lobby.seats_of(player) if not x.game or len(x.seats.people) > 1]
        tables += host.lobby.challenges_to(player)
        return [lists.own_listing(host, table, player) for table in tables]

    async def gain_sight(self, code: str | None) -> None:
        """Let this session see names, or refuse.

        Where strangers may not, it takes a code or a key.
        """
        if code or not self.sees_names:
            await self._state.sign_in.identify(code)  # This refuses anybody who is not a player.
            self._state.sight.grant()

    async def who_is_online(self, code: str | None) -> list[whereabouts.Whereabouts]:
        await self.gain_sight(code)
        return whereabouts.of_everybody(self._state.host)

    async def run(self, conversation: Coroutine[None, None, None]) -> None:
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
        self.dismiss(GOODBYE)

    # What the host calls

    def notify(self) -> None:
        self._stale = True
        if not self._notified:
            self._notified = True
            self._loop.call_soon(self._deliver)

    def tell(self, notice: Text, seconds: float | None = None) -> None:
        self._notices.append(Notice(notice, seconds))
        self.notify()

    def dismiss(self, farewell: Text) -> None:
        if self.farewell is not None:
            return
        self.farewell = farewell
        self._code_at_parting = self._state.player and self._state.player.code
        self._state.host.attendance.sessions.discard(self)
        self._subscribe(None)
        self.notify()
        for task in filter(None, (self._conversation, self._pending)):
            task.cancel()
        self._state.hang_up("quit" if self._state.quitting else "cut off")

    def sign_out(self, notice: Text, programs_too: bool = False) -> None:
        purpose = self._state.purpose
        if purpose is Purpose.PROGRAM and programs_too:
            self.dismiss(notice)
        elif purpose is Purpose.PLAY or programs_too:
            self._notices.clear()
            if self._state.player and notice:
                self.tell(notice)
            self._wanted_table = None
            self._state.sign_out(by_choice=not notice)
            self.notify()

    @property
    def device(self) -> Device:
        return self._state.device

    def review_prompt(self) -> None:
        if self._state.sign_in.review():
            self.notify()

    @property
    def _held_back(self) -> bool:
        """Return whether snapshots must wait for an action, a deal or a result to be stored."""
        table = self._state.table
        table_waits = table is not None and table.awaits_store
        waits = self._unstored or self._pending or self._runtime.switching or table_waits
        return bool(waits) and not self._runtime.writer.trouble

    def _carry_out(self, action: Callable[[], object], is_lasting: bool) -> object:
        """Run an action, and hold snapshots back until what it saved is stored."""
        writer = self._runtime.writer
        saves, self._stale = writer.saves, True
        try:
            answer = action()
        finally:
            if writer.saves != saves:
                self._has_promised = self._state.purpose is not Purpose.PROGRAM
                writer.save(durable=is_lasting)
                self._hold_until_stored()
        if iscoroutine(answer):
            self._pending = asyncio.create_task(answer)
            return None
        return answer

    def _go_to_wanted_table(self) -> None:
        """Follow the link that the session came by, which does just what typing its code would."""
        code, self._wanted_table = self._wanted_table, None
        table = self._state.table
        if code is None:
            return
        if table and table is self._state.host.lobby.find(code, self._state.player):
            return
        command = Watch(code) if self._state.purpose is Purpose.WATCH else Join(code)
        try:
            self._check_permitted(type(command))
            actions.perform(command, self._state)
        except NoSeatYet as refusal:
            self._notices.append(NoSeat(refusal.reason, refusal.code))
        except Refusal as refusal:
            self.tell(refusal.reason)

    def _check_permitted(self, kind: type) -> None:
        if obstacle := permissions.obstacle(kind, views.situation_of(self._state)):
            raise Refusal(self._explained(obstacle))

    def _hold_until_stored(self) -> None:
        self._unstored += 1
        self._runtime.writer.save(then=self._note_stored)

    def _note_stored(self) -> None:
        self._unstored -= 1
        self.notify()

    def _explained(self, obstacle: Message) -> Message:
        """Fill in the names and times that the sentence of an unmet need may use."""
        table = self._state.table
        owner = table.seats.owner if table else None
        mover = table.game.mover if table and table.game else None
        return obstacle.filled(
            code=table.code if table else "",
            owner=owner.name if owner else "",
            mover=mover.public_name if mover else "",
            halt=self._runtime.halt or "",
            idle_time=seconds_counted(self.limits.idle_seconds),
        )

    def _subscribe(self, stage: Stage | None) -> None:
        """Follow the broadcast that this stage shows, if any, in place of the last one."""
        if self._subscription:
            broadcast, _edition = self._subscription
            broadcast.readers.discard(self._refresh)
            self._subscription = None
        if stage in (Stage.LOBBY, Stage.PODIUM, Stage.PROJECTOR):
            runtime = self._runtime
            broadcast = runtime.progress if stage is Stage.PROJECTOR else runtime.lobby_news
            broadcast.readers.add(self._refresh)
            self._subscription = broadcast, broadcast.edition

    def _deliver(self) -> None:
        self._notified = False
        if self._stale or self.farewell is not None:
            self._refresh()

    def _refresh(self) -> None:
        """Call the front end now. If it crashes, only this connection ends."""
        if self._held_back and self.farewell is None:
            return
        try:
            self.on_change()
        except Exception as error:
            log_crash("a player's screen", error)
            self.dismiss(CRASHED)
