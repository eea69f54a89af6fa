"""A layout draws one screen, and keeps what only a terminal has, such as scrolling or a cursor."""

from collections.abc import Callable, Iterable
from functools import singledispatch
from typing import Any, Generic, TypeVar

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.actions import Action, up_and_down
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.tui.toolkit.canvas import Canvas

S = TypeVar("S", bound=Screen)

_SCROLL_ROWS = 3


class Layout(Generic[S]):
    """A layout lives for as long as its screen is open. Only `draw` must be written."""

    rows_at_foot = 0
    """A dialog keeps this many rows above the keys clear of notices."""

    def __init__(self, screen: S) -> None:
        self.screen = screen

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole screen. This must change no state, since not every canvas is shown."""
        raise NotImplementedError

    def shown(self, canvas: Canvas) -> None:
        """Take note of a canvas that has gone to the terminal."""

    def actions(self) -> list[Action]:
        """Return the actions that only a terminal needs, such as those that move a cursor."""
        return []

    def adjusted(self, actions: list[Action]) -> list[Action]:
        """Return the actions to offer. A layout can take one of the screen's keys away here."""
        return actions

    def targets(self) -> Iterable[Action]:
        """Return what else can be clicked. Of two actions with one id, the first is taken."""
        return self.screen.targets()


class ScrollingLayout(Layout[S]):
    """This layout scrolls with the arrows. Its `draw` must set `canvas.furthest_scroll`."""

    scrolled = 0

    def shown(self, canvas: Canvas) -> None:
        self.scrolled = min(self.scrolled, canvas.furthest_scroll)

    def actions(self) -> list[Action]:
        return scrolling(self._scroll)

    def _scroll(self, rows: int) -> None:
        self.scrolled = max(0, self.scrolled + rows)


def scrolling(scroll: Callable[[int], object]) -> list[Action]:
    return up_and_down(lambda step: scroll(_SCROLL_ROWS * step), _("scroll"))


@singledispatch
def layout_for(screen: Screen) -> Layout[Any]:
    """Make a screen's layout, from the class that is registered for that kind of screen."""
    raise NotImplementedError(type(screen))
