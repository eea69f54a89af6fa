"""A window is one terminal's view of a navigator: canvases go out, and input comes in.

It keeps a layout for each open screen, and adds what every screen has in a terminal: the key bar,
the notice, the line editor, and the keys for colours, the bell and the mouse. It does no input or
output itself, so tests can drive it without a terminal.
"""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any

from gofish_lan.common.garbled import refuse_garbled
from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.frontends.screens.actions import Action, with_id, with_key
from gofish_lan.frontends.screens.copying import CopyScreen
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.frontends.screens.help import bell_line, on_or_off
from gofish_lan.frontends.screens.name import NameScreen
from gofish_lan.frontends.screens.navigator import Navigator, SessionNavigator
from gofish_lan.frontends.screens.projector import ProjectorScreen
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.tui.layouts import layout_for
from gofish_lan.frontends.tui.terminal.abilities import Glyphs, Terminal
from gofish_lan.frontends.tui.terminal.alphabets import as_named_on_screen
from gofish_lan.frontends.tui.terminal.signals import Signals
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering
from gofish_lan.frontends.tui.toolkit.glyphs import cells_of
from gofish_lan.frontends.tui.toolkit.key_bar import KeyBar
from gofish_lan.frontends.tui.toolkit.layout import Layout
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.frontends.tui.toolkit.looks import LOOK_NAMES, LOOKS
from gofish_lan.host.api.commands import Prefer

SMALLEST_WINDOW = (44, 18)
_RINGING_CUES = ("turn", "call", "match")
_NOTIFICATIONS = {"turn": _("It is your turn."), "call": _("Another table is waiting for you.")}
"""The desktop's notifications hold nothing that anybody has typed."""


class Window:
    """A window draws the screen that is in front, and finds the action for a key or a click."""

    def __init__(
        self, navigator: Navigator, terminal: Terminal, way_out: Text = _("leave")
    ) -> None:
        """Open a window on a navigator. `way_out` says in the key bar where Ctrl+C leads."""
        self.navigator = navigator
        self.terminal = terminal
        self.link_is_slow: Callable[[], bool] = lambda: False
        self._layouts: dict[Screen, Layout[Any]] = {}
        self._editor: LineEditor | None = None
        self._key_bar = KeyBar()
        self._seen = 0
        self._too_small = False
        self._frees_mouse = False
        self._leave = Action("interrupt", navigator.interrupt, ("ctrl+c",), _("Quit"), way_out)
        self._look_actions = [
            Action("ascii", self._toggle_ascii, ("f2",)),
            Action("look", self._next_look, ("f3",)),
            Action("bell", self._toggle_bell, ("f4",)),
            Action("mouse", self._toggle_mouse, ("f12",)),
        ]
        if isinstance(navigator, SessionNavigator):
            session = navigator.session
            navigator.locale = terminal.locale
            navigator.own_settings = self._settings
            navigator.own_actions = self._own_actions
            navigator.can_afford_motion = lambda: session.affords_motion and not self.link_is_slow()
            navigator.start()

    @property
    def look(self) -> str:
        look = self.navigator.preferences.look
        return look if look and look in LOOKS else "sea"

    @property
    def glyphs(self) -> Glyphs:
        wants_ascii, detected = self.navigator.preferences.ascii, self.terminal.glyphs
        if wants_ascii is None:
            return detected
        if wants_ascii:
            return "ascii"
        return "plain" if detected == "ascii" else detected

    # Frames

    def draw(self, columns: int, rows: int, for_click: bool = False) -> Canvas:
        """Return a new canvas of the visible screens. Only one that is `for_click` has zones."""
        navigator = self.navigator
        lettering = Lettering(self.glyphs, navigator.language, self.terminal.depth != "none")
        canvas = Canvas(columns, rows, lettering, navigator.now(), for_click)
        if _is_too_small(canvas):
            self._draw_too_small(canvas)
            return canvas
        self._key_bar.place(canvas, self.actions())
        key_zones = canvas.zones
        for screen in self._visible_screens():
            # Only the screen in front takes clicks, and nothing flies over a dialog.
            canvas.zones, canvas.sprites, canvas.film = [], [], None
            canvas.editor = self._current_editor() if screen is navigator.front else None
            self._layout(screen).draw(canvas)
        if notice := navigator.notice:
            canvas.banner(notice, self._layout(navigator.front).rows_at_foot)
        if (when := navigator.next_change()) is not None:
            canvas.redraw_in(max(0, when - canvas.now) + 0.01)
        canvas.zones += key_zones
        for y in range(canvas.height, rows):  # Nothing may cover the keys.
            canvas.strokes.pop(y, None)
        return canvas

    def shown(self, canvas: Canvas) -> None:
        """Tell the navigator and the layouts that this canvas has gone to the terminal."""
        self._too_small = _is_too_small(canvas)
        if not self._too_small:
            self._seen = self.navigator.shown()
            for screen in self._visible_screens():
                self._layout(screen).shown(canvas)

    def take_signals(self, signals: Signals) -> str:
        """Return the codes that go out beside the frame, such as the title and the bell."""
        navigator, say = self.navigator, self.navigator.language.say
        title = "".join(cells_of(say(navigator.window_title), self.glyphs))
        to_copy = (each.lines for each in navigator.dialogs if isinstance(each, CopyScreen))
        copied = "\n".join(map(say, next(to_copy, ())))
        codes = signals.changes(title, self._frees_mouse or bool(copied))
        return codes + signals.clipboard(copied) + self._take_alerts(signals)

    def _take_alerts(self, signals: Signals) -> str:
        navigator = self.navigator
        cues = [cue for cue in navigator.cues if cue in _RINGING_CUES]
        navigator.cues.clear()
        if not (cues and navigator.preferences.bell):
            return ""
        if news := _NOTIFICATIONS.get(cues[-1]):
            text = navigator.language.say(_("Go Fish: {news}", news=news))
            return signals.notification("".join(cells_of(text, self.glyphs))) + "\a"
        return "\a"

    # Input

    def actions(self) -> list[Action]:
        """Return all that a key can do now, which the key bar also shows."""
        navigator = self.navigator
        layout = self._layout(navigator.front)
        leave = (
            self._leave._replace(brief="") if navigator.front is navigator.dialog else self._leave
        )
        actions = layout.adjusted(navigator.actions(layout.actions()))
        return [*actions, *self._labelled_looks(), leave]

    async def press(self, key: str) -> None:
        if not self._too_small or key == "ctrl+c":
            await self.navigator.perform(partial(self._press, key))

    async def click(self, action_id: str | None) -> None:
        def take() -> None:
            everything = chain(self.actions(), self._layout(self.navigator.front).targets())
            self._take(with_id(everything, action_id))

        await self.navigator.perform(take)

    async def paste(self, text: str) -> None:
        editor = self._current_editor()
        if editor and not self._too_small:
            await self.navigator.perform(partial(editor.insert, clean(text)))
        else:
            self.navigator.say(_("There is nowhere to paste on this screen."))

    def _press(self, key: str) -> None:
        editor = self._current_editor()
        if editor and editor.press(key):
            return
        actions = self.actions()
        latin = as_named_on_screen(key)
        action = with_key(actions, key.lower()) or with_key(actions, latin)
        if action is None and not latin.isascii():
            raise Refusal(
                _("That key does nothing here. Is your keyboard set to another alphabet?")
            )
        self._take(action)

    def _take(self, action: Action | None) -> None:
        box = self.navigator.front.text_box
        if box and action and action.id == "submit":
            refuse_garbled(box.text)
        self.navigator.take(action, self._seen)

    def _current_editor(self) -> LineEditor | None:
        box = self.navigator.front.text_box
        if box and not (self._editor and self._editor.box is box):
            self._editor = LineEditor(box)
        return self._editor if box else None

    def _layout(self, screen: Screen) -> Layout[Any]:
        """Return a screen's layout. Making a new one drops those of screens that have closed."""
        if screen not in self._layouts:
            open_now = self.navigator.screen, *self.navigator.dialogs
            self._layouts = {
                each: layout for each, layout in self._layouts.items() if each in open_now
            }
            self._layouts[screen] = layout_for(screen)
        return self._layouts[screen]

    def _visible_screens(self) -> list[Screen]:
        navigator = self.navigator
        return (
            [navigator.screen, navigator.front] if navigator.front.is_panel else [navigator.front]
        )

    def _draw_too_small(self, canvas: Canvas) -> None:
        advice = _(
            "This window is too small ({columns}×{rows}). "
            "Make it 44×18 or larger, or press Ctrl+C and add the word text to your command.",
            columns=canvas.width,
            rows=canvas.height,
        )
        canvas.paragraph(0, 0, advice, canvas.width)
        if self.navigator.dialog:
            again = _("Press Ctrl+C again to leave.")
            canvas.paragraph(0, max(0, canvas.height - 2), again, canvas.width)

    # What only a terminal can set

    def _own_actions(self) -> list[Action]:
        """Return the actions that the terminal adds to the screen beneath the dialogs."""
        return [*self._layout(self.navigator.screen).actions(), self._leave]

    def _labelled_looks(self) -> list[Action]:
        """Return the function keys. On a screen with no help, the key bar names one of them."""
        plain, look, *others = self._look_actions
        if isinstance(self.navigator.front, NameScreen):
            plain = plain._replace(brief=_("plain letters"))
        elif isinstance(self.navigator.front, ProjectorScreen):
            look = look._replace(brief=_("colours"))
        return [plain, look, *others]

    def _settings(self) -> list[Action]:
        plain = on_or_off(self.glyphs == "ascii")
        bell = on_or_off(self.navigator.preferences.bell)
        return [
            Action(
                "set ascii",
                self._toggle_ascii,
                ("a",),
                _("Plain letters (F2): {state}", state=plain),
            ),
            Action(
                "set look",
                self._next_look,
                ("c",),
                _("Colours (F3): {look}", look=LOOK_NAMES[self.look]),
            ),
            Action("set bell", self._toggle_bell, ("b",), _("Bell (F4): {state}", state=bell)),
            Action(
                "set mouse",
                self._toggle_mouse,
                ("s",),
                _("Select text (F12): {state}", state=on_or_off(self._frees_mouse)),
            ),
        ]

    def _toggle_ascii(self) -> None:
        self.navigator.prefer(Prefer(ascii=self.glyphs != "ascii"))

    def _next_look(self) -> None:
        self.navigator.prefer(Prefer(look=neighbour(list(LOOKS), self.look, 1)))
        self.navigator.say(_("Colours: {look}.", look=LOOK_NAMES[self.look]))

    def _toggle_bell(self) -> None:
        rings = not self.navigator.preferences.bell
        self.navigator.prefer(Prefer(bell=rings))
        self.navigator.say(bell_line(rings))

    def _toggle_mouse(self) -> None:
        self._frees_mouse = not self._frees_mouse
        free = _("Now the mouse selects text, for copying. F12 makes it click again.")
        self.navigator.say(free if self._frees_mouse else _("Now the mouse clicks again."))


def _is_too_small(canvas: Canvas) -> bool:
    columns, rows = canvas.size
    return columns < SMALLEST_WINDOW[0] or rows < SMALLEST_WINDOW[1]
