"""Edit a line of text with the keys that a shell uses."""

import regex

from gofish_lan.common.safe_text import characters

KEYPAD = {
    f"\x1bO{code}": key for code, key in zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)
}
"""The keypad sends these codes for its keys when the terminal is in application mode."""

_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")
_LAST_WORD = regex.compile(r"(?r)\S*\s*$")
_NEXT_WORD = regex.compile(r"\s*\S*")


class EditedLine:
    """An edited line is some text with a cursor in it."""

    def __init__(self, text: str = "") -> None:
        self.before = text
        self.after = ""
        """`before` and `after` hold the text on either side of the cursor."""

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, typed: str, limit: int) -> bool:
        """Insert as much as keeps the line within `limit`, and return whether all of it fitted."""
        fitting = typed[: max(0, limit - len(self.text))]
        self.before += fitting
        return fitting == typed

    def press(self, key: str) -> bool:
        """Carry out an editing key, and return whether the key was one."""
        last = "".join(characters(self.before)[-1:])
        following = "".join(characters(self.after)[:1])
        match key:
            case "left" | "ctrl+b":
                self._move(-len(last))
            case "right" | "ctrl+f":
                self._move(len(following))
            case "home" | "ctrl+a":
                self._move(-len(self.before))
            case "end" | "ctrl+e":
                self._move(len(self.after))
            case "ctrl+left":
                self._move(-len(self._last_word()))
            case "ctrl+right":
                self._move(len(_NEXT_WORD.findall(self.after)[0]))
            case "backspace":
                # Thai and Indic marks are typed one by one, and so are taken back one by one.
                erased = last if _EMOJI.search(last) else last[-1:]
                self.before = self.before.removesuffix(erased)
            case "delete" | "ctrl+d":
                self.after = self.after.removeprefix(following)
            case "ctrl+w":
                self.before = self.before.removesuffix(self._last_word())
            case "ctrl+u":
                self.before = ""
            case "ctrl+k":
                self.after = ""
            case _:
                return False
        return True

    def _last_word(self) -> str:
        return str(_LAST_WORD.findall(self.before)[0])

    def _move(self, steps: int) -> None:
        text, at = self.text, len(self.before) + steps
        self.before, self.after = text[:at], text[at:]
