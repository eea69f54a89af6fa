"""One line of typing."""

from gofish_lan.common.line_editing import EditedLine
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import characters, clean, clip, width
from gofish_lan.frontends.tui.toolkit.canvas import Canvas


class LineEditor:
    def __init__(self, limit: int, suggestion: str = "") -> None:
        self._line = EditedLine(suggestion)
        self._limit = limit
        self._replace_on_typing = bool(suggestion)

    @property
    def text(self) -> str:
        return self._line.text

    def press(self, key: str) -> bool:
        """Returns whether the key was for the editor."""
        if len(key) == 1:
            self.insert(key)
        elif not self._line.press(key):
            return False
        self._replace_on_typing = False
        return True

    def insert(self, typed: str) -> None:
        if self._replace_on_typing:
            self._line, self._replace_on_typing = EditedLine(), False
        if not self._line.insert(typed, self._limit):
            raise Refusal(
                _("That is too long: {most} letters is the limit here.", most=self._limit)
            )

    def draw(self, canvas: Canvas, x: int, y: int, columns: int) -> None:
        before, after = _shown(self._line.before), _shown(self._line.after)
        while width(before) >= columns - 1:
            before = "".join(characters(before)[max(1, (width(before) - columns) // 2) :])
        end = canvas.put(x, y, before, "select" if self._replace_on_typing else "strong")
        if after:
            canvas.put(end, y, clip(after, x + columns - end), "strong")
            canvas.put(end, y, characters(after)[0], "notice")
        else:
            canvas.put(end, y, "█", "accent")


def _shown(typed: str) -> str:
    """With its spaces as they are."""
    return " ".join(map(clean, typed.split(" ")))
