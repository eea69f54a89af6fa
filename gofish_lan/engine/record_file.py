"""Find the records in the text of a file, which may have been edited by hand."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.record import Record

LONGEST_RECORD = 4 * 2**20

_FIRST_WINDOW = 8192
_LONGEST_TOKEN = 16
"""A value that the window's edge has cut fails, or ends, within this many characters of it."""
_REREADINGS = 4

# A repeated group would cost memory for each repetition, so comments are skipped one at a time.
_BLANKS = re.compile(r"[\s,]*")
_COMMENT = re.compile(r"(?:#|//)[^\n]*")
_LIST_OF_RECORDS = re.compile(r"\[\s*\{")
_NEXT_RECORD = re.compile(r"\n(?=[ \t]*\{\s*\"(?!ask|fish|stop|rank)|[^\s\]}\"{])|\Z")


def read_records(text: str) -> Iterator[Record | Refusal]:
    """Each game as a record that replays, or as the reason why it does not.

    Beside JSON Lines this takes comment lines, records spread over several lines, and a
    JSON list of records.
    """
    for line, found in _Scanner(text).values():
        if isinstance(found, Refusal):
            yield Refusal(f"line {line}: {found}")
            continue
        several = found if isinstance(found, list) and found else [found]
        for data in several:
            try:
                record = Record.from_map(data)
                record.replay()
                yield record
            except Refusal as refusal:
                joint = ", " if str(refusal).startswith("move ") else ": "
                yield Refusal(f"line {line}{joint}{refusal}")


class _Decoded(NamedTuple):
    value: object
    error: Exception | None
    length: int
    """How far the decoder read, or may have."""


class _Scanner:
    """Takes time in step with the text, and holds one record of it at a time."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._line = 1
        self._may_reread = _REREADINGS * len(text) + LONGEST_RECORD
        self._repeated_key: str | None = None
        self._decoder = json.JSONDecoder(object_pairs_hook=self._note_repeats)

    def values(self) -> Iterator[tuple[int, object]]:
        """Each JSON value or `Refusal`, after the number of its line."""
        in_list = faulted = False
        while self._skip_gap():
            if _LIST_OF_RECORDS.match(self._text, self._at):
                in_list, faulted = True, False
                self._advance(self._at + 1)
            elif in_list and self._text[self._at] == "]":
                in_list = False
                self._advance(self._at + 1)
            else:
                line = self._line
                value = self._take_value()
                faulted = faulted or isinstance(value, Refusal)
                yield line, value
        if in_list and not faulted:
            yield self._line, Refusal("The list of records is cut off before its end.")

    def _skip_gap(self) -> bool:
        """Returns whether any text is left."""
        while blanks := _BLANKS.match(self._text, self._at):
            comment = _COMMENT.match(self._text, blanks.end())
            self._advance((comment or blanks).end())
            if not comment:
                break
        return self._at < len(self._text)

    def _advance(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _take_value(self) -> object:
        value, error, length = self._decode()
        if error is None:
            self._advance(self._at + length)
            if self._repeated_key is not None:
                return Refusal(f"The key {excerpt(self._repeated_key)} is given twice.")
            return value
        # A record that is cut off runs on into the next, so what was read is searched again.
        # Line after line of open brackets could have the same text read a thousand times.
        self._may_reread -= length
        start = self._at if self._may_reread > 0 else self._at + max(0, length - 1)
        following = _NEXT_RECORD.search(self._text, start)
        assert following is not None
        refusal = Refusal(self._explain(error, following.end()))
        self._advance(following.end())
        return refusal

    def _decode(self) -> _Decoded:
        """From a window on the text, since a JSON error counts the lines of all it was given."""
        size = _FIRST_WINDOW
        while size <= LONGEST_RECORD:
            window = self._text[self._at : self._at + size]
            self._repeated_key = None
            try:
                value, length = self._decoder.raw_decode(window)
                decoded = _Decoded(value, None, length)
            except json.JSONDecodeError as error:
                runs_on = error.msg.startswith("Unterminated string")
                decoded = _Decoded(None, error, len(window) if runs_on else error.pos)
            except (ValueError, RecursionError) as error:
                return _Decoded(None, error, len(window))
            if decoded.length < size - _LONGEST_TOKEN:
                return decoded
            size *= 2
        too_long = f"This is longer than the limit of {LONGEST_RECORD:,} characters for a record."
        return _Decoded(None, Refusal(too_long), LONGEST_RECORD)

    def _note_repeats(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        data: dict[str, object] = {}
        for key, value in pairs:
            if key in data and self._repeated_key is None:
                self._repeated_key = key
            data[key] = value
        return data

    def _explain(self, error: Exception, end: int) -> str:
        if isinstance(error, Refusal):
            return str(error)
        if not isinstance(error, json.JSONDecodeError):
            return "This is too deeply nested, or holds too long a number, to be a game record."
        text, at = self._text, self._at + error.pos
        if at >= end:
            return "The record is cut off before its end."
        if text[at] in "'“”‘’":
            return f'JSON takes straight double quotes ("), not {text[at]}.'
        line = self._line + error.lineno - 1
        column = at - text.rfind("\n", 0, at)
        near = excerpt(text[at : at + 20].partition("\n")[0])
        return f"This is not JSON: {error.msg} (line {line}, column {column}, {near})."
