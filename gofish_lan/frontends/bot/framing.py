"""This module turns messages into bytes and back: JSON lines, or a stream of msgpack maps."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import msgpack

from gofish_lan.common.refusal import excerpt

Message = dict[str, object]


class Garbled(NamedTuple):
    """This stands in for input that could not be decoded."""

    complaint: str


class JsonLines:
    """This framing has one JSON value on each line, of at most `longest` bytes."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._partial = b""

    def encode(self, message: Message) -> bytes:
        return json.dumps(message).encode() + b"\n"

    def feed(self, data: bytes) -> Iterator[object]:
        """Take in some bytes, and return the answers that they complete.

        Lines are decoded only as they are taken, so that a flood is cheap to drop.
        """
        *lines, partial = re.split(rb"[\r\n]+", self._partial + data)
        self._partial = partial[: self._longest + 1]
        return (self._decode(line) for line in lines if line.strip())

    def reset(self) -> None:
        self._partial = b""

    def _decode(self, line: bytes) -> object:
        if len(line) > self._longest:
            return Garbled(f"You sent a line that is longer than {self._longest} bytes.")
        text = line.decode("utf-8-sig", "replace")
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            if text.lstrip().startswith("{'"):
                tip = "JSON takes double quotes: use json.dumps, not str."
            else:
                tip = "Print notes to standard error, not standard output."
            return Garbled(f"You sent {excerpt(text)}, which is not JSON. {tip}")


class Msgpack:
    """This framing has one msgpack value after another, each of about `longest` bytes at most."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._unfinished = 0
        self.reset()

    def encode(self, message: Message) -> bytes:
        return msgpack.packb(message)

    def feed(self, data: bytes) -> Iterator[object]:
        """Take in some bytes, and return the answers that they complete."""
        found: list[object] = []
        try:
            for start in range(0, len(data), self._longest):
                piece = data[start : start + self._longest]
                self._unpacker.feed(piece)
                whole = list(self._unpacker)
                self._unfinished = len(piece) + (0 if whole else self._unfinished)
                if self._unfinished > 2 * self._longest:
                    raise ValueError
                found += whole
        except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
            self.reset()
            limit = f"at most {self._longest} bytes"
            found.append(
                Garbled(f"You sent {excerpt(data)}, which is not a msgpack map of {limit}.")
            )
        return iter(found)

    def reset(self) -> None:
        self._unpacker = msgpack.Unpacker(max_buffer_size=2 * self._longest)
        self._unfinished = 0
