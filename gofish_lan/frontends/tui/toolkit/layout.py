"""A page draws itself and lists its keys. One list serves the bottom line, keys and clicks.

`draw` and `keys` change nothing. A page's state changes only in its actions and in `shown`.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from gofish_lan.common.messages import Text
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor


class Key(NamedTuple):
    name: str
    label: Text
    """Empty for a key that is left out of the bottom line. Neighbours may share a label."""
    action: Action

    def shown_if(self, condition: object) -> "Key":
        """A key that is not shown still works, and so can say why it is refused."""
        return self if condition else Key(self.name, "", self.action)


class Window(Protocol):
    """What a page may ask of the flow that shows it."""

    def open(self, dialog: "Page") -> None: ...
    def close(self) -> None: ...
    def say(self, notice: Text, at_least: float = 0, at_most: float | None = None) -> None: ...
    def toggle_motion(self) -> None: ...
    def may_move(self) -> bool: ...
    def since_last_enter(self) -> float: ...


class Page:
    editor: LineEditor | None = None
    """Takes the typing, where there is one."""
    covers_page = False
    """For a dialog: the page beneath need not be drawn."""
    rows_at_foot = 0
    """For a dialog: the rows above the keys that a notice must not cover."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def shown(self, canvas: Canvas) -> None:
        """This frame has gone to the screen."""

    def keys(self) -> list[Key]:
        return []

    def other_key(self, name: str) -> None:
        """A key that `keys` does not list."""


def up_and_down(label: Text, step: Callable[[int], object]) -> list[Key]:
    return [
        Key("up", label, lambda: step(-1)),
        Key("down", label, lambda: step(1)),
        Key("wheelup", "", lambda: step(-1)),
        Key("wheeldown", "", lambda: step(1)),
    ]


def left_and_right(label: Text, step: Callable[[int], object]) -> list[Key]:
    return [Key("left", label, lambda: step(-1)), Key("right", label, lambda: step(1))]
