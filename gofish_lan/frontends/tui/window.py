"""A flow decides which page is on screen, and adds what all pages share."""

import time
from collections.abc import Callable

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.frontends.tui.terminal.abilities import Glyphs, Terminal
from gofish_lan.frontends.tui.terminal.alphabets import as_named_on_screen
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas, Lettering
from gofish_lan.frontends.tui.toolkit.key_bar import KeyBar
from gofish_lan.frontends.tui.toolkit.layout import Key, Page
from gofish_lan.frontends.tui.toolkit.looks import LOOK_NAMES, LOOKS
from gofish_lan.host.api.commands import Prefer
from gofish_lan.language.catalogues import ENGLISH, Language
from gofish_lan.values.preferences import Preferences

SMALLEST_WINDOW = (44, 18)


class Flow:
    leave_label: Text = _("leave")
    page: Page

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.preferences = Preferences()
        self.language: Language = ENGLISH
        self.on_change: Callable[[], None] = lambda: None
        self._ended = False
        self.dialog: Page | None = None
        self.curtain: Page | None = None
        """It hides the page and any dialog, which wait as they are."""
        self._bell_due = False
        self._notice: Text = ""
        self._notice_stays_until = 0.0
        self._notice_goes_at: float | None = None
        self.link_is_slow: Callable[[], bool] = lambda: False
        self._key_bar = KeyBar()
        self._listed: tuple[object, list[Key]] = (None, [])
        self._too_small = False
        self._entered_at = float("-inf")
        self._look_keys = [
            Key("f2", "", self.toggle_ascii),
            Key("f3", "", self.next_look),
            Key("f4", "", self.toggle_bell),
        ]

    # For each kind of flow to fill in

    def shared_keys(self) -> list[Key]:
        """Keys that work on every page, but not in a dialog."""
        return []

    def interrupt(self) -> None:
        """Ctrl+C."""
        self.end()

    def before_input(self) -> None:
        pass

    async def after_input(self) -> None:
        pass

    def may_move(self) -> bool:
        """Whether something may begin to move now."""
        return False

    def in_spare_time(self, job: Action) -> None:
        job()

    @property
    def wants_motion(self) -> bool:
        return self.preferences.motion is not False

    def now(self) -> float:
        return time.monotonic()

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

    def prefer(self, change: Prefer) -> None:
        self.preferences = change.applied_to(self.preferences)

    # For pages

    def open(self, dialog: Page) -> None:
        self.dialog = dialog

    def close(self) -> None:
        self.dialog = None

    def say(self, notice: Text, at_least: float = 0, at_most: float | None = None) -> None:
        """Show a line until the next key, or the first key after `at_least` seconds."""
        self._notice, self._notice_stays_until = notice, self.now() + at_least
        self._notice_goes_at = None if at_most is None else self.now() + at_most

    def take_back(self, notice: Text) -> None:
        """For a line that is no longer true."""
        if self._notice == notice:
            self._notice = ""

    def drop_passing_notice(self) -> None:
        if self._notice and self.now() >= self._notice_stays_until:
            self._notice = ""

    @property
    def look(self) -> str:
        look = self.preferences.look
        return look if look and look in LOOKS else "sea"

    @property
    def glyphs(self) -> Glyphs:
        chosen, detected = self.preferences.ascii, self.terminal.glyphs
        if chosen is None:
            return detected
        return "ascii" if chosen else "plain" if detected == "ascii" else detected

    def toggle_ascii(self) -> None:
        self.prefer(Prefer(ascii=self.glyphs != "ascii"))

    def next_look(self) -> None:
        looks = list(LOOKS)
        self.prefer(Prefer(look=looks[(looks.index(self.look) + 1) % len(looks)]))
        self.say(_("Colours: {look}.", look=LOOK_NAMES[self.look]))

    def toggle_bell(self) -> None:
        self.prefer(Prefer(bell=not self.preferences.bell))
        self.say(_("The bell is on.") if self.preferences.bell else _("The bell is off."))

    def toggle_motion(self) -> None:
        self.prefer(Prefer(motion=not self.wants_motion))
        self.say(_("Motion is on.") if self.wants_motion else _("Motion is off."))

    def since_last_enter(self) -> float:
        return self.now() - self._entered_at

    def ring(self) -> None:
        self._bell_due = self.preferences.bell

    # For the app

    def take_bell(self) -> bool:
        due, self._bell_due = self._bell_due, False
        return due

    def draw(self, columns: int, rows: int, for_click: bool = False) -> Canvas:
        canvas = Canvas(columns, rows, Lettering(self.glyphs, self.language), self.now(), for_click)
        if columns < SMALLEST_WINDOW[0] or rows < SMALLEST_WINDOW[1]:
            self._draw_too_small(canvas)
            return canvas
        self._key_bar.place(canvas, self._keys())
        keys = canvas.zones
        for page in self._visible_pages():
            canvas.zones = []
            page.draw(canvas)
        if self._notice:
            self._draw_notice(canvas)
        canvas.zones += keys
        for y in range(canvas.height, rows):
            canvas.strokes.pop(y, None)
        return canvas

    def shown(self, canvas: Canvas) -> None:
        self._too_small = canvas.height == canvas.size[1]
        if not self._too_small:
            for page in self._visible_pages():
                page.shown(canvas)

    async def press(self, name: str) -> None:
        if self._too_small and name != "ctrl+c":
            return
        await self.perform(lambda: self._press(name))
        if name == "enter":
            self._entered_at = self.now()

    async def paste(self, text: str) -> None:
        editor = self._front.editor
        if editor and not self._too_small:
            await self.perform(lambda: editor.insert(clean(text)))
        else:
            self.say(_("There is nowhere to paste on this screen."))

    async def perform(self, action: Action | None) -> None:
        self.drop_passing_notice()
        self.before_input()
        try:
            try:
                if action:
                    action()
            finally:
                await self.after_input()
        except Refusal as refusal:
            self.say(refusal.reason)

    @property
    def _front(self) -> Page:
        return self.curtain or self.dialog or self.page

    def _visible_pages(self) -> list[Page]:
        if self.curtain:
            return [self.curtain]
        if self.dialog is None:
            return [self.page]
        return [self.dialog] if self.dialog.covers_page else [self.page, self.dialog]

    def _press(self, name: str) -> None:
        front = self._front
        if front.editor and front.editor.press(name):
            return
        name = as_named_on_screen(name)
        for key in self._keys():
            if key.name == name:
                key.action()
                return
        if not name.isascii():
            raise Refusal(
                _("That key does nothing here. Is your keyboard set to another alphabet?")
            )
        front.other_key(name)

    def _keys(self) -> list[Key]:
        front = self._front
        label = "" if front is self.dialog else self.leave_label
        parts = front.keys(), self.shared_keys() if front is self.page else (), label
        if parts != self._listed[0]:
            leave = Key("ctrl+c", label, self.interrupt)
            self._listed = parts, [*parts[0], *parts[1], leave, *self._look_keys]
        return self._listed[1]

    def _draw_too_small(self, canvas: Canvas) -> None:
        advice = _(
            "This window is too small ({columns}×{rows}). "
            "Make it 44×18 or larger, or press Ctrl+C and add the word text to your command.",
            columns=canvas.width,
            rows=canvas.height,
        )
        canvas.paragraph(0, 0, advice, canvas.width)
        if self.dialog:
            again = _("Press Ctrl+C again to leave.")
            canvas.paragraph(0, max(0, canvas.height - 2), again, canvas.width)

    def _draw_notice(self, canvas: Canvas) -> None:
        left = None if self._notice_goes_at is None else self._notice_goes_at - canvas.now
        if left is None or left > 0:
            if left:
                canvas.redraw_in(left + 0.01)
            canvas.banner(self._notice, self.dialog.rows_at_foot if self.dialog else 0)
