"""The console's Textual app.

Textual passes input through a queue for each widget, so a key can overtake the one before it, or
reach a screen that is about to go. Here one task takes each key, click and refresh in turn, and
starts on the next only when the screens stand as the last one left them.
"""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from gofish_lan.common.garbled import refuse_garbled
from gofish_lan.common.safe_text import clean
from gofish_lan.files.sheets import MOST_BYTES
from gofish_lan.frontends.console.colours import CSS_VARIABLES, TerminalFilter
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.dialogs import DialogView, PromptView, view_of
from gofish_lan.frontends.console.picker import Picker
from gofish_lan.frontends.console.prompts import leave
from gofish_lan.frontends.console.screen import STEPS, ConsoleScreen
from gofish_lan.frontends.screens.actions import Action, Effect, with_key
from gofish_lan.frontends.tui.app import GoFishApp, pressed_key
from gofish_lan.frontends.tui.remote import RemoteApp
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.painted_screen import PaintedScreen
from gofish_lan.frontends.tui.window import Window

REFRESH_SECONDS = 1.0


class ConsoleApp(GoFishApp):
    CSS_PATH = "console.tcss"
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    navigator: Console

    def __init__(self, console: Console, terminal: Terminal) -> None:
        super().__init__(console, terminal)
        self.animation_level = "none"
        self._terminal_filter = TerminalFilter(console.terminal)
        self._backlog: deque[Message | Effect] = deque()
        self._wanted = asyncio.Event()
        self._caught_up = asyncio.Event()
        self._working: asyncio.Task[None] | None = None
        self._refresh_timer: asyncio.TimerHandle | None = None
        self._refreshed_at = 0.0
        self._refresh_is_due = True
        console.on_click = self._take_click

    def get_default_screen(self) -> Screen[None]:
        self._main = ConsoleScreen(self.navigator)
        return self._main

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | CSS_VARIABLES

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._terminal_filter] if self._terminal_filter.enabled else []

    def on_ready(self) -> None:
        self._working = asyncio.create_task(self._work())
        self._wanted.set()

    def stop(self) -> None:
        # A refresh that went on would meet widgets that are being taken down.
        self.on_unmount()
        super().stop()

    def on_unmount(self) -> None:
        self._cancel_refresh()
        if self._working:
            self._working.cancel()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
            if isinstance(event, events.Resize):
                self._refresh_now()
        elif event.is_forwarded:
            await App.on_event(self, event)
        elif not isinstance(event, events.MouseMove) or event.button:
            self._backlog.append(event)
            self._wanted.set()

    async def take(self, arrived: Iterable[Message]) -> None:
        self._backlog += arrived
        self._caught_up.clear()
        self._wanted.set()
        await self._caught_up.wait()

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

    def _draw(self) -> str:
        return super()._draw() if self._has_guest else ""

    def _refresh_now(self) -> None:
        self._cancel_refresh()
        self._refresh_is_due = True
        self._wanted.set()

    def _cancel_refresh(self) -> None:
        if self._refresh_timer:
            self._refresh_timer.cancel()
            self._refresh_timer = None

    def _take_click(self, action: Effect) -> None:
        """Before the keys that came after the click."""
        self._backlog.appendleft(action)
        self._wanted.set()

    async def _work(self) -> None:
        try:
            while not self.navigator.ended:
                await self._wanted.wait()
                self._wanted.clear()
                if self._refresh_is_due and not (self.congested or self._backlog):
                    await self._catch_up()
                while self._backlog and not self.navigator.ended:
                    await self._take_next(self._backlog.popleft())
                    if self._refresh_is_due and not self._backlog:
                        self._wanted.set()
                self._caught_up.set()
        except Exception as error:
            self.crashed(error)
        self.repaint()

    async def _take_next(self, item: Message | Effect) -> None:
        if not self._refreshed_at or self._painting != self._has_guest:
            await self._catch_up()
        if self._painting:
            if isinstance(item, Message):
                await super().take([item])
        elif isinstance(item, events.Key):
            await self._press(item)
        elif isinstance(item, events.Paste):
            await self._paste(item.text)
        elif isinstance(item, events.MouseEvent):
            await self._point(item)
        elif not isinstance(item, Message):
            await self._perform(item)

    async def _press(self, event: events.Key) -> None:
        name = pressed_key(event).lower()
        top = self.screen if isinstance(self.screen, DialogView) else self._main
        is_typing = isinstance(top, PromptView) and event.is_printable
        if name == "ctrl+c":
            await self._perform(partial(leave, self.navigator))
        elif (action := with_key(top.offered(), name)) and not is_typing:
            await self._perform(partial(self._take_key, action))
        elif isinstance(top, PromptView):
            top.set_focus(top.input)
            typed = events.Key("backspace", None) if event.key == "ctrl+h" else event
            await self._forward(typed, top.input)
            top.note_typing()
        elif top is self._main and name in STEPS:
            await self._perform(partial(self._main.step, STEPS[name]))

    def _take_key(self, action: Action) -> None:
        if action.id == "submit" and isinstance(self.screen, PromptView):
            refuse_garbled(self.screen.input.value)
        action.effect()

    async def _paste(self, text: str) -> None:
        dialog = self.navigator.dialog
        if isinstance(dialog, Picker) and dialog.take_lines and len(text.strip().splitlines()) > 1:
            await self._perform(partial(dialog.take_lines, text))
        elif isinstance(self.screen, PromptView):
            self.screen.paste(clean(text))

    async def _point(self, event: events.MouseEvent) -> None:
        try:
            widget = self.screen.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return
        await self._forward(event, widget)

    async def _forward(self, event: events.InputEvent, widget: Widget) -> None:
        """Let Textual deliver it, and wait until it has bubbled all the way up."""
        await App.on_event(self, event)
        for node in widget.ancestors_with_self:
            reached = asyncio.Event()
            if node.call_later(reached.set):
                await reached.wait()

    async def _perform(self, action: Effect) -> None:
        await self.navigator.perform(action)
        await self._catch_up()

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
            # Before it is uncovered, so that what has been hidden meanwhile never shows.
            with self.batch_update():
                await self._main.catch_up()
            for screen in self.screen_stack:
                screen.check_idle()  # The end of a batch does not wake them.
        await self._match_screens()
        if isinstance(self.screen, DialogView):
            self.screen.catch_up()
        if console.tournament_runs or fleeting or console.notice or self._painting:
            self.repaint()

    async def _match_screens(self) -> None:
        if self._painting and self._has_guest:
            return
        dialog = self.navigator.dialog
        is_current = isinstance(self.screen, DialogView) and self.screen.dialog is dialog
        if self.screen is not self._main and not is_current:
            await self.pop_screen()
        if self._has_guest:
            self._painted = PaintedScreen()
            self._draw()
            await self.push_screen(self._painted)
        elif dialog and self.screen is self._main:
            await self.push_screen(view_of(dialog, self.navigator))


class RemoteConsoleApp(RemoteApp, ConsoleApp):
    """The same, for a terminal at the other end of a link."""

    @property
    def longest_paste(self) -> int:
        """A list that was cut short unsaid would be misread, so a longer one must be refused."""
        return MOST_BYTES + 1
