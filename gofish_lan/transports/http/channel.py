"""A WebSocket as a `WebLink`: JSON values in, text frames out."""

import json
import struct
from collections.abc import Callable
from typing import NoReturn

from aiohttp import WSMsgType, web

from gofish_lan.transports.http.connection import Connection

LONGEST_MESSAGE_BYTES = 16 * 1024

_TEXT, _PONG = 0x81, 0x8A
_SENT_UNASKED = ({"ping"}, {"hello"})
"""The page sends these by itself, so they do not show that anybody is there."""


class Link:
    def __init__(self, connection: Connection) -> None:
        self.on_drained: Callable[[], None] = lambda: None
        self.on_input: Callable[[], None] = lambda: None
        self.is_muted = False
        # A deflate context for each socket would take more memory than all the rest of a player.
        self.socket = web.WebSocketResponse(
            compress=False, autoping=False, max_msg_size=LONGEST_MESSAGE_BYTES + 1
        )
        self._connection = connection
        connection.on_drained = lambda: self.on_drained()

    @property
    def congested(self) -> bool:
        return self._connection.writing_paused

    async def read(self) -> object | None:
        """None once the socket is closed, or has sent something that is not JSON."""
        while not self.socket.closed:
            message = await self.socket.receive()
            if not await self._connection.take_turn():
                break
            if message.type is WSMsgType.TEXT:
                return self._value_of(message.data)
            if message.type is WSMsgType.PING:
                self._send(_PONG, message.data)
            elif message.type is not WSMsgType.PONG:
                break
        return None

    def write(self, text: str) -> None:
        self._send(_TEXT, text.encode(errors="replace"))

    def _value_of(self, text: str) -> object | None:
        try:
            value: object = _DECODER.decode(text)
        except (ValueError, RecursionError):
            return None
        if isinstance(value, dict) and value.keys() not in _SENT_UNASKED:
            self.on_input()
        return value

    def _send(self, kind: int, payload: bytes) -> None:
        # aiohttp sends only from a coroutine, which would take a task for each message.
        if not (self.socket.closed or self.is_muted):
            self._connection.send(_header(kind, len(payload)) + payload)


def _header(kind: int, length: int) -> bytes:
    """RFC 6455, section 5.2."""
    if length < 126:
        return bytes((kind, length))
    if length < 2**16:
        return struct.pack("!BBH", kind, 126, length)
    return struct.pack("!BBQ", kind, 127, length)


def _not_json(word: str) -> NoReturn:
    raise ValueError(word)


_DECODER = json.JSONDecoder(parse_constant=_not_json)
