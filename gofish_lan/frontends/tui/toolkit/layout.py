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
    rows_at_foot = 0
    """For a dialog: the rows above the keys that a notice must not cover."""

    def __init__(self, screen: S) -> None:
        self.screen = screen

    def draw(self, canvas: Canvas) -> None:
        """It changes no state."""
        raise NotImplementedError

    def shown(self, canvas: Canvas) -> None:
        """This frame has gone to the terminal."""

    def actions(self) -> list[Action]:
        """Those that only a terminal needs."""
        return []

    def adjusted(self, actions: list[Action]) -> list[Action]:
        """A layout that needs one of the screen's keys for itself takes it away here."""
        return actions

    def targets(self) -> Iterable[Action]:
        """What can be clicked besides the actions. Of two with one id, the first is taken."""
        return self.screen.targets()


class ScrollingLayout(Layout[S]):
    """Its `draw` sets `canvas.furthest_scroll`."""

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
    raise NotImplementedError(type(screen))
