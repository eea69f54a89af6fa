"""The line editor lets a player type into a screen's text box."""

from gofish_lan.common.line_editing import EditedLine
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import characters, clean, width
from gofish_lan.frontends.screens.screen import TextBox


class LineEditor:
    """An editor keeps the cursor of one text box, and keeps the box's text up to date."""

    def __init__(self, box: TextBox) -> None:
        self.box = box
        self.is_suggestion = bool(box.text)
        """The text is only a suggestion until the first key, and typing replaces it."""
        self._line = EditedLine(box.text)

    def press(self, key: str) -> bool:
        """Act on a key if it is one for the editor, and return whether it was."""
        if len(key) == 1:
            self.insert(key)
        elif not self._line.press(key):
            return False
        self.is_suggestion = False
        self.box.text = self._line.text
        return True

    def insert(self, typed: str) -> None:
        if self.is_suggestion:
            self._line = EditedLine()
            self.is_suggestion = False
        fits = self._line.insert(typed, self.box.limit)
        self.box.text = self._line.text
        if not fits:
            raise Refusal(
                _("That is too long: {most} letters is the limit here.", most=self.box.limit)
            )

    def around_cursor(self, columns: int) -> tuple[str, str]:
        """Return as much as fits of the text before the cursor, and the text after it."""
        before = _shown(self._line.before)
        while width(before) >= columns - 1:
            # A character may fill two columns, so this never drops too many.
            dropped = max(1, (width(before) - columns) // 2)
            before = "".join(characters(before)[dropped:])
        return before, _shown(self._line.after)


def _shown(typed: str) -> str:
    """Clean typed text for showing, but keep its spaces as they are."""
    return " ".join(map(clean, typed.split(" ")))
