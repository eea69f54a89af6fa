"""The remote app serves a terminal at the other end of a link, such as an SSH channel."""

import asyncio
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver

from gofish_lan.common.link import Link
from gofish_lan.common.messages import _
from gofish_lan.common.rates import Allowance
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.tui.app import GoFishApp
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.terminal.keyboard import PASTE_END, FocusChange, Keyboard

# These codes ask for the second screen, no cursor, no wrapping, clicks and the wheel (never
# motion), marked pastes, and word of whether the window is in front.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?1004h"
_LEAVE = (
    "\x1b[?1004l\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
)

TYPED_BYTES_PER_SECOND = 2048
_SLICE_BYTES = 64
_RESIZE_SECONDS = 0.1


class _LinkDriver(Driver):
    """This Textual driver writes to a link, in place of the process's own terminal."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        assert isinstance(app, RemoteApp)
        self._link = app.link
        self._active = False

    def write(self, data: str) -> None:
        if self._active:
            self._link.write(data.encode())

    def start_application_mode(self) -> None:
        self._active = True
        self.write(_ENTER)

    def disable_input(self) -> None:
        """Do nothing, since it is `RemoteApp` that reads, and not the driver."""

    def stop_application_mode(self) -> None:
        self.write(_LEAVE)
        self._active = False


class RemoteApp(GoFishApp):
    """This app reads its keys from a link, and takes only so many in a second."""

    def __init__(self, navigator: SessionNavigator, terminal: Terminal, link: Link) -> None:
        self.link = link
        super().__init__(navigator, terminal)
        self._session = navigator.session
        self._resize_due: asyncio.TimerHandle | None = None
        self.window.link_is_slow = lambda: link.slow
        link.on_drained = self.drained
        link.on_resize = self._resize_soon

    @property
    def congested(self) -> bool:
        return self.link.congested

    @property
    def longest_paste(self) -> int:
        return self._session.limits.line_length

    def get_driver_class(self) -> type[Driver]:
        return _LinkDriver

    async def start(self) -> asyncio.Task[None]:
        """Start the app, and return a task that runs until the session ends or the client goes."""
        serving = asyncio.create_task(self._serve())
        await self.started.wait()
        return serving

    async def _serve(self) -> None:
        reading = asyncio.create_task(self._read_input())
        try:
            await self.run_here(self.link.size)
        finally:
            self.started.set()
            self.link.on_drained = self.link.on_resize = lambda: None
            if self._resize_due:
                self._resize_due.cancel()
            reading.cancel()

    async def _read_input(self) -> None:
        await self.started.wait()
        keyboard = Keyboard(self.longest_paste)
        typing = Allowance(TYPED_BYTES_PER_SECOND, TYPED_BYTES_PER_SECOND)
        try:
            while True:
                try:
                    data = await self._read(keyboard.patience)
                except TimeoutError:
                    if late := keyboard.fell_silent():
                        await self.take(late)
                    continue
                if not data:
                    break
                await self._feed(keyboard, typing, data)
        except Exception as error:
            self.crashed(error)
        self.navigator.end()

    async def _read(self, patience: float | None) -> bytes:
        if patience is None:
            return await self.link.read()
        async with asyncio.timeout(patience):
            return await self.link.read()

    async def _feed(self, keyboard: Keyboard, typing: Allowance, data: bytes) -> None:
        """Act on some input a slice at a time, and let the other players in between the slices."""
        while data:
            size = _SLICE_BYTES
            if keyboard.pasting:
                pasted, end, _typed = data.partition(PASTE_END.encode())
                size = len(pasted + end)
            piece, data = data[:size], data[size:]
            if not (keyboard.pasting or typing.spend(len(piece))):
                self.shown_window.navigator.say(
                    _("That was too much typing at once. Some of it was left out.")
                )
                self.repaint()
                return
            arrived = keyboard.feed(piece)
            for event in arrived:
                if isinstance(event, FocusChange):
                    await self.on_event(event)
            if typed := [event for event in arrived if not isinstance(event, FocusChange)]:
                await self.take(typed)
            if data:
                await self._session.give_way()

    def _resize_soon(self) -> None:
        """Resize after a short wait, since dragging a window sends many sizes."""
        if self._resize_due is None:
            self._resize_due = asyncio.get_running_loop().call_later(_RESIZE_SECONDS, self._resize)

    def _resize(self) -> None:
        self._resize_due = None
        if self.congested:
            self._resize_soon()
        else:
            self.post_message(events.Resize.from_dimensions(self.link.size, None))
