"""The keyboard turns the bytes that a remote terminal sends into Textual's events.

Keys go through Textual's parser. Pastes do not, since it would keep one of any length: the text
between the two marks of a paste is collected here, and cut off at a limit.

A packet may end anywhere, even within a mark, so the last few characters are kept as a tail. Only
time can tell a lone Esc from the start of a longer code, or show that a paste will never be closed.
So the reader waits for as long as `patience` says, and then calls `fell_silent`.
"""

import codecs
import re
import time

from textual import events
from textual.message import Message

from gofish_lan.common.line_editing import KEYPAD
from gofish_lan.frontends.tui.terminal.textual_internals import ESCAPE_DELAY, KeyParser

FocusChange = events.AppFocus | events.AppBlur

_PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
_PASTE_QUIET_SECONDS = 0.3
_PASTE_TYPING_SECONDS = 1.5
_KEYPAD_KEY = re.compile(r"\x1bO.")
_KEYSTROKE = 16
"""No one key sends more characters than this."""
_COMMON_KEYS: dict[bytes, tuple[str, str | None]] = {
    b"\r": ("enter", "\r"),
    b"\x1b[A": ("up", None),
    b"\x1b[B": ("down", None),
    b"\x1b[C": ("right", None),
    b"\x1b[D": ("left", None),
}
"""These are most of a game's keys, and are not worth a parser's time."""


class Keyboard:
    """A keyboard holds what one terminal has sent that is not yet a whole key or paste."""

    def __init__(self, longest_paste: int) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = KeyParser()
        self._longest_paste = longest_paste
        self._tail = ""
        self._paste: str | None = None
        self._paste_began = 0.0
        self._escape_pending = False

    @property
    def pasting(self) -> bool:
        return self._paste is not None

    @property
    def patience(self) -> float | None:
        """Return how long to wait for more input before calling `fell_silent`, or None for ever."""
        if self.pasting:
            return _PASTE_QUIET_SECONDS
        return ESCAPE_DELAY if self._escape_pending else None

    def feed(self, data: bytes) -> list[Message]:
        """Return the events that these bytes complete."""
        undecoded, _ = self._decoder.getstate()
        if data in _COMMON_KEYS and not (undecoded or self._escape_pending or self.pasting):
            self._tail = data.decode()
            return [events.Key(*_COMMON_KEYS[data])]
        text, found = self._decoder.decode(data), []
        while text:
            taken, text = self._take_pasted(text) if self.pasting else self._take_typed(text)
            found += taken
        return found

    def fell_silent(self) -> list[Message]:
        """Return the events that silence completes: a lone Esc, or a paste that was never closed.

        No clock is asked whether it is time, since a timer on Windows may fire 15 ms early.
        """
        self._escape_pending = False
        return self._end_paste() if self.pasting else self._parse(None)

    def _take_typed(self, text: str) -> tuple[list[Message], str]:
        """Return the keys up to the start of a paste, and the text that is left."""
        typed, rest = self._split_at(_PASTE_START, text)
        if self._tail.endswith("\r"):
            typed = typed.removeprefix("\n")
        typed = _KEYPAD_KEY.sub(lambda key: KEYPAD.get(key[0], key[0]), typed)
        found = self._parse(typed.replace("\r\n", "\r").replace("\x1bOM", "\r"))
        if rest is None:
            self._tail = (self._tail + text)[-len(_PASTE_START) :]
            self._escape_pending = "\x1b" in text or self._escape_pending
        else:
            # Textual's parser would buffer a paste without bound, so it never sees one.
            self._parser = KeyParser()
            self._tail = ""
            self._paste = ""
            self._paste_began = time.monotonic()
        return found, rest or ""

    def _take_pasted(self, text: str) -> tuple[list[Message], str]:
        """Collect pasted text. Return the paste if it has ended, and the text that is left.

        Ctrl+C ends a paste that was never closed, and after a while so does any single key.
        """
        overdue = time.monotonic() - self._paste_began > _PASTE_TYPING_SECONDS
        looks_typed = len(text) < _KEYSTROKE and "~" not in text
        if text == "\x03" or (overdue and looks_typed):
            return self._end_paste(), text
        pasted, rest = self._split_at(PASTE_END, text)
        self._paste = ((self._paste or "") + pasted)[: self._longest_paste]
        self._tail = (self._tail + text)[-len(PASTE_END) :]
        if rest is None:
            return [], ""
        self._paste = self._paste.partition(PASTE_END[:2])[0]
        return self._end_paste(), rest

    def _end_paste(self) -> list[Message]:
        pasted = self._paste
        self._paste = None
        self._tail = ""
        return [events.Paste(pasted)] if pasted else []

    def _split_at(self, marker: str, text: str) -> tuple[str, str | None]:
        """Return the text before and after a marker, which may have begun in the last packet.

        Without the marker, all of the text is before it, and None is after.
        """
        found_at = (self._tail + text).find(marker)
        if found_at < 0:
            return text, None
        at = found_at - len(self._tail)
        return text[: max(0, at)], text[at + len(marker) :]

    def _parse(self, text: str | None) -> list[Message]:
        """Return the events that Textual finds in the text. None says that no more is coming."""
        if text == "":  # The parser would take it for the end of the file.
            return []
        found: list[Message] = []
        try:
            for event in self._parser.stop_waiting() if text is None else self._parser.feed(text):
                found.append(event)
        except Exception:
            self._parser = KeyParser()
        if any(isinstance(event, events.Resize) for event in found):
            # The size comes by SSH alone, and this would also make it count clicks in pixels.
            self._parser = KeyParser()
        return [event for event in found if isinstance(event, events.InputEvent | FocusChange)]
