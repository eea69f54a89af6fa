"""The Textual app: events go to a flow, and the flow's drawing goes to the screen."""

import asyncio
import os
from collections.abc import Iterable

from textual import events
from textual.message import Message
from textual.screen import Screen

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.terminal.textual_internals import SharedLoopApp
from gofish_lan.frontends.tui.toolkit.looks import palette
from gofish_lan.frontends.tui.toolkit.painted_screen import PaintedScreen
from gofish_lan.frontends.tui.window import Flow

_SAME_KEYS = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_JOINERS = frozenset(map(chr, (0x200C, 0x200D, *range(0xE0061, 0xE0080))))
"""Not printable, but a part of Persian words, of joined emoji and of some flags."""


class GoFishApp(SharedLoopApp):
    TITLE = "Go Fish"

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self.flow = flow
        self.has_crashed = False
        self.started = asyncio.Event()
        self._painted = PaintedScreen()
        self._window: tuple[int, int] | None = None
        self._redraw: asyncio.TimerHandle | None = None
        self._holding = False
        self._stopping = False
        flow.on_change = self.repaint

    @property
    def congested(self) -> bool:
        return False

    def get_default_screen(self) -> Screen[None]:
        return self._painted

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste):
            await self.take([event])
            return
        if isinstance(event, events.Resize) and event.size != self._window:
            self._window = max(1, event.size.width), max(1, event.size.height)
            # Textual is about to paint all of it.
            self._draw()
        await super().on_event(event)

    def on_ready(self) -> None:
        self.started.set()
        self.repaint()

    def on_unmount(self) -> None:
        self._stopping = True
        self.flow.on_change = lambda: None
        self._cancel_redraw()

    async def take(self, arrived: Iterable[Message]) -> None:
        """Act on input that arrived together, and paint once."""
        self._holding = True
        try:
            for event in arrived:
                if not self.flow.ended:
                    await self._act_on(event)
        except Exception as error:
            self.crashed(error)
        self._holding = False
        self.repaint()

    def repaint(self) -> None:
        if self._stopping:
            return
        if self.flow.ended:
            self._stop_once()
        elif self.started.is_set() and not self._holding and not self.congested:
            try:
                changes = self._draw() + ("\a" if self.flow.active.take_bell() else "")
            except Exception as error:
                self.crashed(error)
                return
            if changes:
                self.write(changes)

    def drained(self) -> None:
        """The terminal has caught up."""
        self.repaint()

    def crashed(self, error: Exception) -> None:
        log_crash("the app", error)
        self.has_crashed = True
        self._stop_once()

    def _stop_once(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.stop()

    def _draw(self) -> str:
        if self._window is None or self.flow.ended:
            return ""
        flow = self.flow.active
        canvas = flow.draw(*self._window)
        flow.shown(canvas)
        self._cancel_redraw()
        if canvas.again_in is not None:
            again = self._next_frame if canvas.is_moving else self.repaint
            self._redraw = asyncio.get_running_loop().call_later(canvas.again_in, again)
        return self._painted.changes_for(canvas, palette(flow.look, flow.terminal.depth))

    def _next_frame(self) -> None:
        self.flow.in_spare_time(self.repaint)

    def _cancel_redraw(self) -> None:
        if self._redraw:
            self._redraw.cancel()
            self._redraw = None

    async def _act_on(self, event: Message) -> None:
        flow = self.flow.active
        if isinstance(event, events.Key):
            await flow.press(key_name(event))
        elif isinstance(event, events.Paste):
            await flow.paste(event.text)
        elif isinstance(event, events.MouseScrollUp):
            await flow.press("wheelup")
        elif isinstance(event, events.MouseScrollDown):
            await flow.press("wheeldown")
        elif isinstance(event, events.MouseDown) and event.button == 1 and self._window:
            await flow.perform(flow.draw(*self._window, for_click=True).action_at(event.x, event.y))


def key_name(event: events.Key) -> str:
    is_typed = event.is_printable or event.character in _JOINERS
    typed = event.character if is_typed else None
    return typed or _SAME_KEYS.get(event.key, event.key)


def this_terminal() -> Terminal:
    environment = dict(os.environ)
    if "WT_SESSION" in environment:  # Windows Terminal sets neither TERM nor a locale.
        environment = {"COLORTERM": "truecolor", "LANG": "UTF-8"} | environment
    return Terminal.described_by(environment)


async def run_in_this_terminal(flow: Flow, kind: type[GoFishApp] = GoFishApp) -> None:
    app = kind(flow)
    try:
        await app.run_here()
    finally:
        flow.end()
    if app.has_crashed:
        raise Refusal("Sorry, the screen has crashed.")
