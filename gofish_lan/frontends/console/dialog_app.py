"""This Textual app shows the console's dialogs. By itself, it ends with the last of them.

Textual passes input through a queue for each widget, so a key can overtake the one before it, or
reach a screen that is about to go. Here one task takes each key, click and refresh in turn, and
starts on the next only when the screens stand as the last one left them.
"""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from gofish_lan.common.garbled import refuse_garbled
from gofish_lan.common.safe_text import clean
from gofish_lan.frontends.console.colours import CSS_VARIABLES, TerminalFilter
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.console.dialogs import DialogView, PromptView, view_of
from gofish_lan.frontends.console.picker import Picker
from gofish_lan.frontends.screens.actions import Action, Effect, with_key
from gofish_lan.frontends.screens.screen import Screen as Dialog
from gofish_lan.frontends.tui.app import GoFishApp, pressed_key
from gofish_lan.frontends.tui.terminal.abilities import Terminal

_GLANCE_SECONDS = 0.01
_PASTE_BEGINS_SECONDS = 0.15
_PASTE_ENDS_SECONDS = 0.5


class DialogApp(GoFishApp):
    CSS_PATH = "console.tcss"
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    navigator: Desk

    def __init__(self, desk: Desk, terminal: Terminal) -> None:
        super().__init__(desk, terminal)
        self.animation_level = "none"
        self._terminal_filter = TerminalFilter(desk.terminal)
        self._backlog: deque[Message | Effect] = deque()
        self._wanted = asyncio.Event()
        self._caught_up = asyncio.Event()
        self._working: asyncio.Task[None] | None = None
        self._refresh_is_due = True
        desk.on_click = self._take_click

    def get_default_screen(self) -> Screen[None]:
        return Screen()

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

    @property
    def _has_guest(self) -> bool:
        """Tell whether a painted page is shown in the place of the widgets."""
        return False

    def _draw(self) -> str:
        return super()._draw() if self._has_guest else ""

    def _refresh_now(self) -> None:
        self._refresh_is_due = True
        self._wanted.set()

    def _take_click(self, action: Effect) -> None:
        """Carry out a click before the keys that came after it."""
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
        if isinstance(item, events.Key):
            await self._press(item)
        elif isinstance(item, events.Paste):
            await self._paste(item.text)
        elif isinstance(item, events.MouseEvent):
            await self._point(item)
        elif not isinstance(item, Message):
            await self._perform(item)

    async def _press(self, event: events.Key) -> None:
        name, top = pressed_key(event).lower(), self.screen
        is_typing = isinstance(top, PromptView) and event.is_printable
        if name in ("enter", "tab") and (pasted := await self._pasted_as_keys(event)):
            await self._paste(pasted)
        elif not is_typing and (effect := self._effect_of(name)):
            await self._perform(effect)
        elif isinstance(top, PromptView):
            top.set_focus(top.input)
            typed = events.Key("backspace", None) if event.key == "ctrl+h" else event
            await self._forward(typed, top.input)
            top.note_typing()

    def _effect_of(self, key: str) -> Effect | None:
        if key == "ctrl+c":
            return self.navigator.end
        action = isinstance(self.screen, DialogView) and with_key(self.screen.offered(), key)
        return partial(self._take_key, action) if action else None

    async def _pasted_as_keys(self, event: events.Key) -> str:
        """Some terminals send a paste as keys. Then a second line follows the first at once."""
        picker = self.navigator.dialog
        if not (isinstance(picker, Picker) and picker.may_be_a_list):
            return ""
        start = picker.text_box.text + _typed(event)
        await self._wait_for_quiet(_PASTE_BEGINS_SECONDS)
        if not _has_lines(start + "".join(takewhile(bool, map(_typed, self._backlog)))):
            return ""
        await self._wait_for_quiet(_PASTE_ENDS_SECONDS)
        rest = "".join(map(_typed, self._backlog))
        self._backlog.clear()
        return start + rest

    async def _wait_for_quiet(self, seconds: float) -> None:
        quiet = 0.0
        while quiet < seconds:
            waiting = len(self._backlog)
            self._caught_up.set()  # A link sends no more until then.
            await asyncio.sleep(_GLANCE_SECONDS)
            quiet = quiet + _GLANCE_SECONDS if len(self._backlog) == waiting else 0

    def _take_key(self, action: Action) -> None:
        if action.id == "submit" and isinstance(self.screen, PromptView):
            refuse_garbled(self.screen.input.value)
        action.effect()

    async def _paste(self, text: str) -> None:
        dialog = self.navigator.dialog
        if isinstance(dialog, Picker) and dialog.take_lines and _has_lines(text):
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
        """Let Textual deliver an event, and wait until it has bubbled all the way up."""
        await App.on_event(self, event)
        for node in widget.ancestors_with_self:
            reached = asyncio.Event()
            if node.call_later(reached.set):
                await reached.wait()

    async def _perform(self, action: Effect) -> None:
        await self.navigator.perform(action)
        await self._catch_up()

    async def _catch_up(self) -> None:
        self._refresh_is_due = False
        if dialog := self.navigator.dialog:
            await self._show(dialog)
        else:
            self.navigator.end()

    async def _show(self, dialog: Dialog | None) -> None:
        is_current = isinstance(self.screen, DialogView) and self.screen.dialog is dialog
        if not is_current and len(self.screen_stack) > 1:
            await self.pop_screen()
        if dialog and not is_current:
            await self.push_screen(view_of(dialog, self.navigator))
        if isinstance(self.screen, DialogView):
            self.screen.catch_up()


def _typed(item: Message | Effect) -> str:
    """Give the text that a key would be in a paste, which is none for such keys as the arrows."""
    if not isinstance(item, events.Key):
        return ""
    key = pressed_key(item)
    if key in ("enter", "tab"):
        return item.character or "\n"
    return key if len(key) == 1 else ""


def _has_lines(text: str) -> bool:
    return len(text.strip().splitlines()) > 1
