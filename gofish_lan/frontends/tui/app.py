"""The Textual app passes input to a window, and writes what that draws to the terminal.

Textual starts and stops the terminal and names the keys, but it lays out and paints nothing. After
input or news, `repaint` has the window draw a new canvas, and writes the painter's changes. While
the terminal is behind, nothing is drawn, and one frame catches up when it has drained.

An app has at most one timer, which the latest canvas sets. It either draws a new canvas, as for a
countdown, or only moves the sprites of a film. Motion waits for the host's spare time.
"""

import asyncio
import math
import os
import shutil
import sys
from collections.abc import Callable, Iterable

from textual import events
from textual.message import Message
from textual.screen import Screen

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.navigator import Navigator, SessionNavigator
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.terminal.keyboard import FocusChange
from gofish_lan.frontends.tui.terminal.signals import Signals
from gofish_lan.frontends.tui.terminal.textual_internals import SharedLoopApp
from gofish_lan.frontends.tui.toolkit.canvas import FRAME_SECONDS, Canvas
from gofish_lan.frontends.tui.toolkit.looks import palette
from gofish_lan.frontends.tui.toolkit.painted_screen import PaintedScreen
from gofish_lan.frontends.tui.window import Window

_SAME_KEYS = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_JOINERS = frozenset(map(chr, (0x200C, 0x200D, *range(0xE0061, 0xE0080))))
"""These are not printable, but are a part of Persian words, of joined emoji and of some flags."""


class GoFishApp(SharedLoopApp):
    """This app shows one navigator in one terminal."""

    TITLE = "Go Fish"

    def __init__(self, navigator: Navigator, terminal: Terminal) -> None:
        super().__init__()
        self.navigator = navigator
        self.window = Window(navigator, terminal)
        self.signals = Signals(terminal)
        self.has_crashed = False
        self.started = asyncio.Event()
        self._painted = PaintedScreen()
        self._terminal_size: tuple[int, int] | None = None
        self._redraw: asyncio.TimerHandle | None = None
        self._canvas: Canvas | None = None
        self._holding = False
        self._stopping = False
        navigator.on_change = self.repaint

    @property
    def shown_window(self) -> Window:
        return self.window

    @property
    def congested(self) -> bool:
        """Return whether the terminal is so far behind that no more should be sent."""
        return False

    def get_default_screen(self) -> Screen[None]:
        return self._painted

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste):
            await self.take([event])
            return
        if isinstance(event, FocusChange):
            self.signals.is_in_front = isinstance(event, events.AppFocus)
            return
        if isinstance(event, events.Resize) and event.size != self._terminal_size:
            self._terminal_size = max(1, event.size.width), max(1, event.size.height)
            self.repaint()
        await super().on_event(event)

    def on_ready(self) -> None:
        self.started.set()
        self.repaint()

    def on_unmount(self) -> None:
        self._stopping = True
        self.navigator.on_change = lambda: None
        self._cancel_redraw()

    async def take(self, arrived: Iterable[Message]) -> None:
        """Act on input that arrived together, and paint once."""
        self._holding = True
        try:
            for event in arrived:
                if not self.navigator.ended:
                    await self._act_on(event)
        except Exception as error:
            self.crashed(error)
        self._holding = False
        self.repaint()

    def repaint(self) -> None:
        """Draw the screen and send what has changed, or stop if the session is over."""
        if self._stopping:
            return
        if self.navigator.ended:
            self._stop_once()
        elif self.started.is_set() and not self._holding and not self.congested:
            try:
                changes = self._draw() + self.shown_window.take_signals(self.signals)
            except Exception as error:
                self.crashed(error)
                return
            if changes:
                self.write(changes)

    def drained(self) -> None:
        """Send what was held back, now that the terminal has caught up."""
        self.repaint()

    def crashed(self, error: Exception) -> None:
        log_crash("the app", error)
        self.has_crashed = True
        self._stop_once()

    def _stop_once(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.write(self.signals.undone())
            self.stop()

    def _draw(self) -> str:
        """Draw a new canvas, set the timer that it asks for, and return the codes that paint it."""
        if self._terminal_size is None or self.navigator.ended:
            return ""
        window = self.shown_window
        canvas = window.draw(*self._terminal_size)
        window.shown(canvas)
        self._cancel_redraw()
        self._canvas = canvas
        self._set_timer(canvas.now)
        return self._painted.changes_for(canvas, palette(window.look, window.terminal.depth))

    def _set_timer(self, now: float) -> None:
        canvas, call_later = self._canvas, asyncio.get_running_loop().call_later
        if canvas is None:
            return
        until_redraw = math.inf if canvas.again_in is None else canvas.now + canvas.again_in - now
        until_frame = canvas.film.next_change(now) - now if canvas.film else math.inf
        # A new canvas moves the sprites too, so a frame that is due just before it is left out.
        if until_frame < until_redraw - FRAME_SECONDS / 2:
            self._redraw = call_later(until_frame, self._in_spare_time, self._move_sprites)
        elif canvas.again_in is None:
            return
        elif canvas.is_moving:
            self._redraw = call_later(until_redraw, self._in_spare_time, self.repaint)
        else:
            self._redraw = call_later(until_redraw, self.repaint)

    def _in_spare_time(self, paint: Callable[[], None]) -> None:
        self._redraw = None
        if isinstance(self.navigator, SessionNavigator):
            self.navigator.session.in_spare_time(paint)

    def _move_sprites(self) -> None:
        """Paint the film's next frame, unless a whole canvas has been drawn while this waited."""
        if self._redraw or self._stopping or self.congested or self.screen is not self._painted:
            return
        now = self.navigator.now()
        self.write(self._painted.motion_until(now))
        self._set_timer(now)

    def _cancel_redraw(self) -> None:
        if self._redraw:
            self._redraw.cancel()
            self._redraw = None

    async def _act_on(self, event: Message) -> None:
        window = self.shown_window
        if isinstance(event, events.Key):
            await window.press(pressed_key(event))
        elif isinstance(event, events.Paste):
            await window.paste(event.text)
        elif isinstance(event, events.MouseScrollUp):
            await window.press("wheelup")
        elif isinstance(event, events.MouseScrollDown):
            await window.press("wheeldown")
        elif isinstance(event, events.MouseDown) and event.button == 1 and self._terminal_size:
            canvas = window.draw(*self._terminal_size, for_click=True)
            await window.click(canvas.action_at(event.x, event.y))


class SoloApp(GoFishApp):
    """This app has its process to itself, so Ctrl+Z stops nobody else's game."""

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _app: self._paint_anew())

    def _paint_anew(self) -> None:
        self._painted.forget()
        self.repaint()

    async def _act_on(self, event: Message) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+z":
            self.write(self.signals.undone())
            self.action_suspend_process()
        else:
            await super()._act_on(event)


def pressed_key(event: events.Key) -> str:
    """Return the character that a key types, or else the key's name."""
    is_typed = event.is_printable or event.character in _JOINERS
    typed = event.character if is_typed else None
    return typed or _SAME_KEYS.get(event.key, event.key)


def this_terminal() -> Terminal:
    environment = dict(os.environ)
    if sys.platform == "win32":  # Its terminals have had full colour since 2017, and do not say so.
        environment.setdefault("COLORTERM", "truecolor")
    return Terminal.described_by(environment)


async def run_in_this_terminal(app: GoFishApp) -> None:
    try:
        await app.run_here(shutil.get_terminal_size())
    finally:
        app.navigator.end()
    if app.has_crashed:
        raise Refusal("Sorry, the screen has crashed.")
