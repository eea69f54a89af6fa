"""Signals are what a terminal is told beside the frames, such as its title and its clipboard."""

from base64 import b64encode

from gofish_lan.frontends.tui.terminal.abilities import Terminal

KEEP_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b]2;\x1b\\\x1b[23;2t"
_TAKE_MOUSE = "\x1b[?1000h"
_FREE_MOUSE = "\x1b[?1003l\x1b[?1000l"


class Signals:
    """This remembers what one terminal has been told, so as to send it once and to undo it."""

    def __init__(self, terminal: Terminal) -> None:
        self._has_title = terminal.has_title
        self._title = ""
        self._mouse_is_free = False
        self._copied = ""
        self.is_in_front = True
        """A terminal that does not report its focus is taken to have it."""

    def changes(self, title: str, frees_mouse: bool) -> str:
        """Return the codes that set the title and free or take the mouse, if either has changed."""
        codes = ""
        if self._has_title and title != self._title:
            if not self._title:
                codes += KEEP_TITLE
            codes += f"\x1b]2;{title}\x1b\\"
            self._title = title
        if frees_mouse != self._mouse_is_free:
            codes += _FREE_MOUSE if frees_mouse else _TAKE_MOUSE
            self._mouse_is_free = frees_mouse
        return codes

    def notification(self, text: str) -> str:
        """Return the code that notifies the desktop, unless the window is in front.

        It is OSC 9, which terminals either show or skip. A second code would make some show two.
        The text must not begin with a digit, which ConEmu and others would take for an order.
        """
        return f"\x1b]9;{text}\x1b\\" if self._has_title and not self.is_in_front else ""

    def clipboard(self, text: str) -> str:
        """Return the code that copies the text (OSC 52), once for as long as it stays the same."""
        is_new = text not in ("", self._copied)
        self._copied = text
        if not (is_new and self._has_title):
            return ""
        return f"\x1b]52;c;{b64encode(text.encode()).decode()}\x1b\\"

    def undone(self) -> str:
        """Return the codes that leave the terminal as it was found."""
        codes = RESTORE_TITLE if self._title else ""
        if self._mouse_is_free:
            codes += _TAKE_MOUSE
        self._title, self._mouse_is_free = "", False
        return codes
