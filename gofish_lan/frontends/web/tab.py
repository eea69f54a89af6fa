"""A tab turns a navigator into a tree of elements, and taps and keys into its actions.

`draw` lays out the whole page each time: the screen, a shade with the dialog in front of it, and
the box for a typed answer. Hidden elements at the end tell the scripts which keys the host wants,
the window's title, and the number of the prompt that is shown.

Each control carries the id of its action. A press brings back that id, or a key's name, with the
prompt's number. It is looked up among the actions that there are now, so a page can do nothing that
its screen does not list, and a press on something that has gone does nothing.
"""

from functools import partial
from itertools import chain
from typing import NamedTuple

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.actions import Action, with_id, with_key
from gofish_lan.frontends.screens.help import on_or_off
from gofish_lan.frontends.screens.navigator import Cue
from gofish_lan.frontends.screens.table import Motion, TableScreen
from gofish_lan.frontends.web.flights import PageFlight, page_flights
from gofish_lan.frontends.web.frame import Buttons, notice_bar
from gofish_lan.frontends.web.layouts import lay_out
from gofish_lan.frontends.web.layouts.practice import typing_sheet
from gofish_lan.frontends.web.navigator import PageNavigator
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.session import Session

_SOUNDS: dict[Cue, str] = {
    "turn": "turn",
    "call": "asked",
    "asked": "asked",
    "chat": "asked",
    "deal": "deal",
    "given": "catch",
    "fished": "splash",
    "laid": "set",
    "over": "win",
    "match": "fanfare",
}


class Press(NamedTuple):
    """A press is a tap, a key or a submitted form, as the page reports it."""

    action_id: str
    """This is the id of an action, or else `key` or `browser back`."""
    value: str
    """The value is what was typed, or the key's name."""
    seen: int


class Tab:
    """A tab is the host's side of one browser tab. It knows nothing of the socket."""

    def __init__(self, session: Session) -> None:
        self.navigator = PageNavigator(session)
        self.has_sound = False
        self._flown: Motion | None = None
        self.navigator.own_settings = self._settings

    def draw(self) -> Element:
        navigator = self.navigator
        behind = navigator.curtain or navigator.screen
        shade = None if navigator.front is behind else self._shade()
        page = lay_out(behind, self._buttons_of_page(is_covered=shade is not None))
        keys = (key.replace(" ", "space") for action in navigator.actions() for key in action.keys)
        return el(
            "div.app" if navigator.snapshot.motion else "div.app.still",
            el("div.page", page._replace(key=behind), inert=shade is not None),
            shade,
            None if navigator.curtain else typing_sheet(navigator.question, shade is not None),
            el("i", hidden=True, data_keys=" ".join(keys), data_back=self._has_way_back),
            el("i", hidden=True, data_title=navigator.window_title),
            el("i", hidden=True, data_at=str(navigator.shown())),
        )

    async def take(self, press: Press) -> None:
        await self.navigator.perform(partial(self._take, press))

    def take_sound(self) -> str | None:
        """Return the sound for the latest cue, if sound is on, and forget all the cues."""
        cues = self.navigator.cues
        sound = _SOUNDS[cues[-1]] if cues and self.has_sound else None
        cues.clear()
        return sound

    def take_flights(self) -> list[PageFlight]:
        """Return the cards that should fly, unless the page has already been sent them."""
        screen = self.navigator.screen
        if not isinstance(screen, TableScreen) or screen.motion in (None, self._flown):
            return []
        assert screen.motion is not None
        self._flown = screen.motion
        return page_flights(screen.table, screen.view, screen.motion)

    def _take(self, press: Press) -> None:
        navigator = self.navigator
        if press.action_id == "submit" and navigator.front.text_box:
            navigator.front.text_box.text = press.value
        actions = navigator.actions()
        if press.action_id == "key":
            action = with_key(actions, press.value.replace("space", " "))
        elif press.action_id == "browser back":
            action = with_key(actions, "back") or with_key(actions, "escape")
        else:
            action = with_id(chain(actions, navigator.front.targets()), press.action_id)
        navigator.take(action, press.seen)

    def _buttons_of_page(self, is_covered: bool) -> Buttons:
        navigator = self.navigator
        if navigator.curtain:
            return Buttons(navigator.actions(), navigator.notice)
        notice = "" if is_covered else navigator.notice
        actions = navigator.screen_actions()
        invitation = navigator.invitation.text if navigator.invitation else ""
        if notice and notice != invitation:
            # A phone has no room for both, so an invitation waits until the notice has gone.
            actions = [each for each in actions if each.id not in ("accept", "decline")]
        return Buttons(actions, notice or invitation, unread=navigator.unread)

    def _shade(self) -> Element:
        navigator = self.navigator
        buttons = Buttons(navigator.actions(), navigator.notice)
        sheet = lay_out(navigator.front, buttons)
        above = el("div.above", notice_bar(buttons, navigator.unread))
        return el("div.shade", above, sheet, key=navigator.front, data_outside="close")

    @property
    def _has_way_back(self) -> bool:
        """Return whether the browser's Back does what Esc does. Otherwise it leaves the site."""
        escape = with_key(self.navigator.actions(), "escape")
        is_at_table = self.navigator.snapshot.table is not None
        return is_at_table or bool(escape and escape.offered)

    def _settings(self) -> list[Action]:
        label = _("Sound: {state}", state=on_or_off(self.has_sound))
        return [Action("sound", self._toggle_sound, ("b",), label)]

    def _toggle_sound(self) -> None:
        self.has_sound = not self.has_sound
        self.navigator.cues.append("turn")
