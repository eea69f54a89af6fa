"""This module reads and writes lines, with or without a terminal at the other end.

A terminal sends each key as it is pressed and shows only what it is sent, so the line is edited and
echoed here. The echo moves by backspaces alone, which any terminal understands.
"""

import codecs
import re

from gofish_lan.common.garbled import refuse_garbled
from gofish_lan.common.line_editing import KEYPAD, EditedLine
from gofish_lan.common.link import Link
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import characters, width

_PIECE = re.compile(r"\r\n?|\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?|[^\x00-\x1f\x7f-\x9f]+|.", re.DOTALL)
_UNFINISHED_KEY = re.compile(r"\x1b(?:\[[0-?]{0,8}|O)")
_INTERRUPT, _END_OF_FILE = "\x03", "\x04"
_TYPED_AS = KEYPAD | {"\x1bOM": "\r", "\t": " "}
_KEYS = {
    **{chr(ord(letter) - 96): f"ctrl+{letter}" for letter in "abdefkuw"},
    **dict.fromkeys(("\b", "\x7f"), "backspace"),
    **dict.fromkeys(("\x1b[D", "\x1bOD"), "left"),
    **dict.fromkeys(("\x1b[C", "\x1bOC"), "right"),
    **dict.fromkeys(("\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"), "home"),
    **dict.fromkeys(("\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"), "end"),
    "\x1b[3~": "delete",
    "\x1b[1;5D": "ctrl+left",
    "\x1b[1;5C": "ctrl+right",
}


class Lines:
    """Lines turn a link's bytes into typed lines, and sentences into bytes."""

    def __init__(self, link: Link, has_terminal: bool, longest: int) -> None:
        self._link = link
        self._echoes = has_terminal
        self._newline = "\r\n" if has_terminal else "\n"
        self._longest = longest
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
        self._unread = ""
        self._line = EditedLine()
        self._too_long = False
        self._after_return = False

    @property
    def has_unread(self) -> bool:
        return bool(self._unread)

    def say(self, *lines: str) -> None:
        """Write some lines. A line being typed is set aside, and shown again whole below them."""
        if lines:
            half_typed = self._line.text + "\b" * width(self._line.after) if self._echoes else ""
            self._write(
                self._newline.join(["", *lines, half_typed] if half_typed else [*lines, ""])
            )

    def interrupt(self, *lines: str) -> None:
        """Write news that no typed line led to.

        Without a terminal a half-typed line cannot be seen, so the news always starts a new one.
        """
        self.say(*(lines if self._echoes or not lines else ("", *lines)))

    def ring(self) -> None:
        self._write("\a")

    async def read(self) -> str | None:
        """Return the next line, or None at the end of the input. Ctrl+C reads as `quit`."""
        while True:
            while piece := _PIECE.match(self._unread):
                if _UNFINISHED_KEY.fullmatch(self._unread):
                    break
                self._unread = self._unread[piece.end() :]
                if (line := self._take(_TYPED_AS.get(piece[0], piece[0]))) is not None:
                    return line
            data = await self._link.read()
            if not data:
                return self._finish() if self._line.text else None
            self._unread += self._decoder.decode(data)

    def _take(self, piece: str) -> str | None:
        """Take in one key or a run of letters, and return the line if that ends it."""
        after_return = self._after_return
        self._after_return = piece == "\r"
        line, before, after = self._line, self._line.before, self._line.after
        if piece[0] in "\r\n":
            return None if after_return and piece == "\n" else self._finish()
        if piece == _INTERRUPT or (piece == _END_OF_FILE and not line.text):
            self._line = EditedLine("quit")
            self._too_long = False
            return self._finish()
        if line.press(_KEYS.get(piece, "")):
            self._too_long = False
        elif not (piece[0] < " " or "\x7f" <= piece[0] <= "\x9f"):
            self._too_long |= not line.insert(piece, self._longest)
        if self._echoes:
            self._echo(_redrawing(before, after, line))
        return None

    def _finish(self) -> str:
        line, too_long = self._line.text, self._too_long
        self._line = EditedLine()
        self._too_long = False
        self._echo(self._newline)
        if too_long:
            raise Refusal(
                _("That line is too long. The limit is {most} characters.", most=self._longest)
            )
        refuse_garbled(line)
        return line

    def _echo(self, text: str) -> None:
        if self._echoes and text:
            self._write(text)

    def _write(self, text: str) -> None:
        self._link.write(text.encode())


def _redrawing(before: str, after: str, line: EditedLine) -> str:
    """Return the echo that turns what stood around the cursor into this line.

    Backspaces are its only movement.
    """
    if not after and not line.after and line.before.startswith(before):
        return line.before.removeprefix(before)
    kept = ""
    for old, new in zip(characters(before), characters(line.before), strict=False):
        if old != new:
            break
        kept += old
    back = "\b" * (width(before) - width(kept))
    rest = line.before.removeprefix(kept)
    if line.text == before + after:
        return back + rest
    tail = line.after + " " * (width(before + after) - width(line.text))
    return back + rest + tail + "\b" * width(tail)
