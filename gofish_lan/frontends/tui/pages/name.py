"""The first screen."""

from collections.abc import Awaitable, Callable

from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.moments import FISH
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.frontends.tui.toolkit.page import Key, Page
from gofish_lan.host.api.actions import Handle

_BOX_COLUMNS = 36


class NamePage(Page):
    def __init__(
        self, handle: Handle, enter: Callable[[str], Awaitable[None]], alone: bool
    ) -> None:
        self.editor = self._editor = LineEditor(30, handle.suggestion)
        self._handle = handle
        self._enter = enter
        self._alone = alone

    def draw(self, canvas: Canvas) -> None:
        y, middle = max(1, (canvas.height - 19) // 2), canvas.width // 2
        draw_large(canvas, y, "GO FISH!", "accent")
        canvas.put(middle - 21, y + 4, FISH + " °", "water")
        canvas.put(middle + 13, y + 3, "° <°)))><", "water")
        canvas.centre(y + 5, "≈" * 50, "water")
        returning = self._handle.returning
        if returning:
            canvas.centre(y + 7, f"Welcome back, {returning.name}!", "accent")
        x = middle - _BOX_COLUMNS // 2
        canvas.box(x, y + 9, _BOX_COLUMNS, 3, "water")
        canvas.put(x + 2, y + 9, " Your name ", "strong")
        self._editor.draw(canvas, x + 2, y + 10, _BOX_COLUMNS - 4)
        advice = "Press Enter to " + ("carry on" if returning else "play")
        canvas.centre(y + 13, f"{advice}, or type another name.")
        canvas.zone(0, y + 13, canvas.width, 1, self._accept)
        if not self._alone:
            canvas.centre(y + 15, "Coming back? Type your rejoin code instead.", "dim")

    def keys(self) -> list[Key]:
        return [Key("enter", "play", self._accept)]

    def _accept(self) -> Awaitable[None]:
        return self._enter(self._editor.text)
