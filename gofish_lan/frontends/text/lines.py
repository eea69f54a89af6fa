"""Read and write lines, with or without a terminal at the other end."""

import codecs
import re

from gofish_lan.common.link import Link
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import characters, width

_PIECE = re.compile(r"\r\n?|\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)?|[^\x00-\x1f\x7f-\x9f]+|.", re.DOTALL)
_INTERRUPT, _END_OF_FILE, _ERASE_LINE = "\x03", "\x04", "\x15"


class Lines:
    def __init__(self, link: Link, has_terminal: bool, longest: int) -> None:
        self._link = link
        self._echoes = has_terminal
        self._newline = "\r\n" if has_terminal else "\n"
        self._longest = longest
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
        self._unread = ""
        self._typed = ""
        self._too_long = False
        self._after_return = False

    @property
    def has_unread(self) -> bool:
        return bool(self._unread)

    def say(self, *lines: str) -> None:
        """A line being typed is set aside, and shown again whole below the news."""
        if lines:
            half_typed = self._typed if self._echoes else ""
            self._write(
                self._newline.join(["", *lines, half_typed] if half_typed else [*lines, ""])
            )

    def ring(self) -> None:
        self._write("\a")

    async def read(self) -> str | None:
        """The next line, or None at the end of the input. Ctrl+C reads as `quit`."""
        while True:
            while piece := _PIECE.match(self._unread):
                self._unread = self._unread[piece.end() :]
                if (line := self._take(piece.group())) is not None:
                    return line
            data = await self._link.read()
            if not data:
                return self._finish() if self._typed else None
            self._unread = self._decoder.decode(data)

    def _take(self, piece: str) -> str | None:
        after_return, self._after_return = self._after_return, piece == "\r"
        if piece[0] in "\r\n":
            return None if after_return and piece == "\n" else self._finish()
        if piece == _INTERRUPT or (piece == _END_OF_FILE and not self._typed):
            self._typed, self._too_long = "quit", False
            return self._finish()
        if piece in ("\b", "\x7f", _ERASE_LINE):
            kept = "" if piece == _ERASE_LINE else "".join(characters(self._typed)[:-1])
            self._echo("\b \b" * (width(self._typed) - width(kept)))
            self._typed, self._too_long = kept, False
        elif piece == "\t" or not (piece[0] < " " or "\x7f" <= piece[0] <= "\x9f"):
            fitting = piece.replace("\t", " ")[: self._longest - len(self._typed)]
            self._too_long |= len(fitting) < len(piece)
            self._typed += fitting
            self._echo(fitting)
        return None

    def _finish(self) -> str:
        line, too_long = self._typed, self._too_long
        self._typed, self._too_long = "", False
        self._echo(self._newline)
        if too_long:
            raise Refusal(
                _("That line is too long. The limit is {most} characters.", most=self._longest)
            )
        return line

    def _echo(self, text: str) -> None:
        if self._echoes and text:
            self._write(text)

    def _write(self, text: str) -> None:
        self._link.write(text.encode())
