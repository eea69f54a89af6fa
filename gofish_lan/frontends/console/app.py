"""The console's Textual app shows its main screen, a dialog over that, or a painted guest.

The state is all in `Console`, and `_catch_up` makes the widgets match it. A refresh costs time with
hundreds of tables, so the host's changes bring at most one a second.

A guest is a player's `Window`, such as the projector or the host's own seat. While there is one, a
painted screen covers the console, and this app paints and takes keys as a player's does.
"""

import asyncio
from functools import partial

from textual.message import Message
from textual.screen import Screen

from gofish_lan.files.sheets import MOST_BYTES
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.dialog_app import DialogApp
from gofish_lan.frontends.console.dialogs import DialogView
from gofish_lan.frontends.console.prompts import leave
from gofish_lan.frontends.console.screen import STEPS, ConsoleScreen
from gofish_lan.frontends.screens.actions import Effect, with_key
from gofish_lan.frontends.tui.app import GoFishApp
from gofish_lan.frontends.tui.remote import RemoteApp
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.painted_screen import PaintedScreen
from gofish_lan.frontends.tui.window import Window

REFRESH_SECONDS = 1.0


class ConsoleApp(DialogApp):
    """This app shows a `Console` with Textual's own widgets."""

    navigator: Console

    def __init__(self, console: Console, terminal: Terminal) -> None:
        super().__init__(console, terminal)
        self._refresh_timer: asyncio.TimerHandle | None = None
        self._refreshed_at = 0.0

    def get_default_screen(self) -> Screen[None]:
        self._main = ConsoleScreen(self.navigator)
        return self._main

    def on_unmount(self) -> None:
        self._cancel_refresh()
        super().on_unmount()

    def repaint(self) -> None:
        if self.navigator.ended or (self._painting and self._has_guest):
            super().repaint()
        elif self._painting:
            self._refresh_now()
        elif self._refresh_timer is None and not self._stopping:
            loop = asyncio.get_running_loop()
            due = self._refreshed_at + REFRESH_SECONDS
            self._refresh_timer = loop.call_at(due, self._refresh_now)

    def drained(self) -> None:
        # Under a dialog a refresh sends enough to congest the link, and would call for the next.
        if self._refresh_is_due or self._painting or self.navigator.ended:
            self.repaint()

    @property
    def shown_window(self) -> Window:
        return self.navigator.guest or self.window

    @property
    def _has_guest(self) -> bool:
        return self.navigator.guest is not None

    @property
    def _painting(self) -> bool:
        return self._painted in self.screen_stack

    def _refresh_now(self) -> None:
        self._cancel_refresh()
        super()._refresh_now()

    def _cancel_refresh(self) -> None:
        if self._refresh_timer:
            self._refresh_timer.cancel()
            self._refresh_timer = None

    async def _take_next(self, item: Message | Effect) -> None:
        if not self._refreshed_at or self._painting != self._has_guest:
            await self._catch_up()
        if self._painting:
            if isinstance(item, Message):
                await GoFishApp.take(self, [item])
        else:
            await super()._take_next(item)

    def _effect_of(self, key: str) -> Effect | None:
        if key == "ctrl+c":
            return partial(leave, self.navigator)
        if isinstance(self.screen, DialogView):
            return super()._effect_of(key)
        if action := with_key(self._main.offered(), key):
            return action.effect
        return partial(self._main.step, STEPS[key]) if key in STEPS else None

    async def _catch_up(self) -> None:
        console = self.navigator
        self._cancel_refresh()
        self._refresh_is_due = False
        self._refreshed_at = asyncio.get_running_loop().time()
        if console.ended:
            return
        # Either may run out while it is being drawn, and must then be drawn away.
        fleeting = console.revealed_for or console.notice
        if not self._has_guest:
            await console.look_again()
            # The main screen is refreshed before it is uncovered, so that what has been hidden
            # meanwhile never shows.
            with self.batch_update():
                await self._main.catch_up()
            for screen in self.screen_stack:
                screen.check_idle()  # The end of a batch does not wake them.
        await self._match_screens()
        if console.tournament_runs or fleeting or console.notice or self._painting:
            self.repaint()

    async def _match_screens(self) -> None:
        """Make Textual's stack of screens show the guest or the dialog that is in front."""
        if self._painting and self._has_guest:
            return
        await self._show(None if self._has_guest else self.navigator.dialog)
        if self._has_guest:
            self._painted = PaintedScreen()
            await self.push_screen(self._painted)


class RemoteConsoleApp(RemoteApp, ConsoleApp):
    """This is the console's app for a terminal at the other end of a link."""

    @property
    def longest_paste(self) -> int:
        """Allow one byte too many, so that a list that is too long is refused and not cut."""
        return MOST_BYTES + 1
