"""A flow decides which page is on screen, and adds what all pages share."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from inspect import isawaitable

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, wrap
from gofish_lan.frontends.tui.terminal.abilities import Glyphs, Terminal
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.key_bar import draw_key_bar, rows_needed
from gofish_lan.frontends.tui.toolkit.looks import LOOKS
from gofish_lan.frontends.tui.toolkit.page import Key, Page

SMALLEST_WINDOW = (80, 24)


class Flow:
    leave_label = "leave"

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.preferences: dict[str, str] = {}
        self.on_change: Callable[[], None] = lambda: None
        self._ended = False
        self.dialog: Page | None = None
        self._bell_due = False
        self._notice = ""
        self._notice_stays_until = 0.0

    # For each kind of flow to fill in

    def page(self) -> Page:
        raise NotImplementedError

    def shared_keys(self) -> list[Key]:
        """Keys that work on every page, but not in a dialog."""
        return []

    def interrupt(self) -> None:
        """Ctrl+C."""
        self.end()

    def acting(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    @property
    def active(self) -> "Flow":
        """The flow on screen: this one, unless it has started another."""
        return self

    @property
    def ended(self) -> bool:
        return self._ended

    def end(self) -> None:
        self._ended = True
        self.on_change()

    def prefer(self, key: str, value: str) -> None:
        self.preferences[key] = value

    # For pages

    def open(self, dialog: Page) -> None:
        self.dialog = dialog

    def close(self) -> None:
        self.dialog = None

    def say(self, notice: str, at_least: float = 0) -> None:
        """Show a line until the next key, or the first key after `at_least` seconds."""
        self._notice, self._notice_stays_until = notice, time.monotonic() + at_least

    def drop_passing_notice(self) -> None:
        if self._notice and time.monotonic() >= self._notice_stays_until:
            self._notice = ""

    @property
    def look(self) -> str:
        look = self.preferences.get("look", "")
        return look if look in LOOKS else "sea"

    @property
    def glyphs(self) -> Glyphs:
        chosen, detected = self.preferences.get("ascii"), self.terminal.glyphs
        if chosen is None:
            return detected
        return "ascii" if chosen == "on" else "plain" if detected == "ascii" else detected

    @property
    def bell_is_on(self) -> bool:
        return self.preferences.get("bell") != "off"

    def toggle_ascii(self) -> None:
        self.prefer("ascii", "off" if self.glyphs == "ascii" else "on")

    def next_look(self) -> None:
        looks = list(LOOKS)
        self.prefer("look", looks[(looks.index(self.look) + 1) % len(looks)])
        self.say(f"Colours: {self.look}.")

    def toggle_bell(self) -> None:
        self.prefer("bell", "off" if self.bell_is_on else "on")
        self.say(f"The bell is {self.preferences['bell']}.")

    def ring(self) -> None:
        self._bell_due = self.bell_is_on

    # For the app

    def take_bell(self) -> bool:
        due, self._bell_due = self._bell_due, False
        return due

    def draw(self, columns: int, rows: int) -> Canvas:
        canvas = Canvas(columns, rows, self.glyphs)
        page = self.page()
        if columns < SMALLEST_WINDOW[0] or rows < SMALLEST_WINDOW[1]:
            advice = "Make it 80×24 or larger, or press Ctrl+C to leave."
            canvas.paragraph(
                0, 0, f"This window is too small ({columns}×{rows}). {advice}", columns
            )
            if self.dialog:
                canvas.paragraph(0, max(0, rows - 2), "Press Ctrl+C again to leave.", columns)
            return canvas
        keys = [key for key in self._keys(page) if key.label]
        canvas.height -= rows_needed(keys, columns)
        if not (self.dialog and self.dialog.covers_page):
            page.draw(canvas)
        if self.dialog:
            canvas.zones.clear()
            self.dialog.draw(canvas)
        self._draw_notice(canvas)
        draw_key_bar(canvas, keys)
        return canvas

    async def press(self, name: str) -> None:
        await self.perform(lambda: self._press(name))

    async def paste(self, text: str) -> None:
        editor = (self.dialog or self.page()).editor
        if editor:
            await self.perform(lambda: editor.insert(clean(text)))
        else:
            self.say("There is nowhere to paste on this screen.")

    async def perform(self, action: Action | None) -> None:
        self.drop_passing_notice()
        async with self.acting():
            try:
                if action and isawaitable(result := action()):
                    await result
            except Refusal as refusal:
                self.say(str(refusal))

    def _press(self, name: str) -> object:
        page = self.page()
        front = self.dialog or page
        if front.editor and front.editor.press(name):
            return None
        name = name.lower()
        for key in self._keys(page):
            if key.name == name:
                return key.action()
        front.other_key(name)
        return None

    def _keys(self, page: Page) -> list[Key]:
        keys = self.dialog.keys() if self.dialog else page.keys() + self.shared_keys()
        return [
            *keys,
            Key("ctrl+c", "" if self.dialog else self.leave_label, self.interrupt),
            Key("f2", "", self.toggle_ascii),
            Key("f3", "", self.next_look),
            Key("f4", "", self.toggle_bell),
        ]

    def _draw_notice(self, canvas: Canvas) -> None:
        if self._notice:
            lines = wrap(self._notice, canvas.width - 2)
            above = self.dialog.rows_at_foot if self.dialog else 0
            for y, line in enumerate(lines, canvas.height - above - len(lines)):
                canvas.band(y, "notice")
                canvas.put(1, y, line, "notice")
