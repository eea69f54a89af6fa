"""What the pages of one browser tab share, and what a page is."""

from collections.abc import Callable
from typing import NamedTuple

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.web.tree import Element
from gofish_lan.host.api.news import News
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot

_NOTICE_SECONDS = 6


class Press(NamedTuple):
    """A control was used. Its `data-do` is the verb, and then what that is about."""

    verb: str
    about: str
    value: str
    """What was typed or selected."""
    at: str
    """The moment of the game that was on the screen."""


class Window:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.sheet: Page | None = None
        self.sound = False
        self.effects: dict[str, object] = {}
        """For the next frame only: `sound`, and `hold`, the ms to ignore input for."""
        self.flights: list[tuple[str, str, int, Element]] = []
        """From where and to where, by the elements' ids, how many cards, and how they look."""
        self.redraw_at: float | None = None
        self._notice: tuple[Text, float] | None = None

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    def open(self, sheet: "Page") -> None:
        self.sheet = sheet

    def close(self) -> None:
        self.sheet = None

    def say(self, text: Text, seconds: float = _NOTICE_SECONDS) -> None:
        self._notice = text, self.session.now() + seconds

    def hush(self) -> None:
        self._notice = None

    def notice(self) -> Text | None:
        if self._notice is None or self._notice[1] <= self.session.now():
            return None
        self.redraw_by(self._notice[1])
        return self._notice[0]

    def play(self, sound: str) -> None:
        if self.sound:
            self.effects["sound"] = sound

    def redraw_by(self, when: float) -> None:
        self.redraw_at = when if self.redraw_at is None else min(when, self.redraw_at)

    def ticking(self) -> float:
        """The time, for a clock that is drawn again in a second."""
        now = self.session.now()
        self.redraw_by(now + 1)
        return now


class Page:
    """A method `on_VERB` takes the presses with that verb."""

    is_a_move = False
    """Of a sheet: it is part of the player's turn, and not in its way."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.do = window.session.do

    @property
    def snapshot(self) -> Snapshot:
        return self.window.snapshot

    def draw(self) -> Element:
        raise NotImplementedError

    def update(self, before: Snapshot) -> None:
        """Called with each new snapshot, before its news."""

    def present(self, news: News) -> None:
        pass

    def handler(self, verb: str) -> Callable[[Press], object] | None:
        return getattr(self, f"on_{verb}", None)


def index(text: str, count: int) -> int:
    """A number that came from the browser, and must be below `count`."""
    if not (text.isascii() and text.isdigit() and len(text) < 12 and int(text) < count):
        raise Refusal(_("That cannot be done from here."))
    return int(text)


def direction(press: Press) -> int:
    return -1 if press.about == "back" else 1
