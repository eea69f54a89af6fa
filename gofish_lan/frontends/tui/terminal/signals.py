"""What a terminal is told beside the frames."""

from gofish_lan.frontends.tui.terminal.abilities import Terminal

KEEP_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b]2;\x1b\\\x1b[23;2t"
_TAKE_MOUSE = "\x1b[?1000h"
_FREE_MOUSE = "\x1b[?1003l\x1b[?1000l"


class Signals:
    def __init__(self, terminal: Terminal) -> None:
        self._has_title = terminal.has_title
        self._title = ""
        self._mouse_is_free = False

    def changes(self, title: str, frees_mouse: bool) -> str:
        codes = ""
        if self._has_title and title != self._title:
            codes += f"{'' if self._title else KEEP_TITLE}\x1b]2;{title}\x1b\\"
            self._title = title
        if frees_mouse != self._mouse_is_free:
            codes += _FREE_MOUSE if frees_mouse else _TAKE_MOUSE
            self._mouse_is_free = frees_mouse
        return codes

    def undone(self) -> str:
        """Leaves the terminal as it was found."""
        codes = (RESTORE_TITLE if self._title else "") + (_TAKE_MOUSE * self._mouse_is_free)
        self._title, self._mouse_is_free = "", False
        return codes
