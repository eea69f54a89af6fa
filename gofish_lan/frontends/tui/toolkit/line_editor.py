"""One line of typing."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import characters, clean, width
from gofish_lan.frontends.tui.toolkit.canvas import Canvas


class LineEditor:
    def __init__(self, limit: int, suggestion: str = "") -> None:
        self.text = suggestion
        self._limit = limit
        self._replace_on_typing = bool(suggestion)

    def press(self, key: str) -> bool:
        """Returns whether the key was for the editor."""
        if len(key) == 1:
            self.insert(key)
        elif key == "backspace":
            self.text = "".join(characters(self.text)[:-1])
        elif key == "ctrl+u":
            self.text = ""
        elif key not in ("right", "end"):
            return False
        self._replace_on_typing = False
        return True

    def insert(self, typed: str) -> None:
        text = ("" if self._replace_on_typing else self.text) + typed
        self.text, self._replace_on_typing = text[: self._limit], False
        if len(text) > self._limit:
            raise Refusal(
                _("That is too long: {most} letters is the limit here.", most=self._limit)
            )

    def draw(self, canvas: Canvas, x: int, y: int, columns: int) -> None:
        shown = clean(self.text) + (" " if self.text.endswith(" ") else "")
        while width(shown) >= columns:
            shown = "".join(characters(shown)[max(1, (width(shown) - columns) // 2) :])
        end = canvas.put(x, y, shown, "select" if self._replace_on_typing else "strong")
        canvas.put(end, y, "█", "accent")
