"""A web channel makes a WebSocket into a `WebLink`, which reads JSON values and writes text.

Front ends write without waiting, so what they write goes into an outbox, and a task sends it from
there. The buffers below the outbox are kept small. When a browser falls behind, its backlog
therefore gathers where it can be counted: the channel is then `congested`, and the front end holds
back its screens until `on_drained` is called.
"""

import asyncio
import json
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NoReturn

from aiohttp import WSMsgType, web

from gofish_lan.transports.connection import GOODBYE_SECONDS, Channel
from gofish_lan.transports.http.connection import WebConnection

LONGEST_MESSAGE_BYTES = 16 * 1024

_CONGESTED_BYTES = 8192
_SYSTEM_BUFFER_BYTES = 64 * 1024
_SENT_UNASKED = ({"ping"}, {"hello"})
"""The page sends these by itself, so they do not show that anybody is there."""


class WebChannel(Channel):
    """A web channel is the WebSocket of one browser tab."""

    connection: WebConnection

    def __init__(self, connection: WebConnection) -> None:
        super().__init__(connection)
        self.is_muted = False
        self.websocket = web.WebSocketResponse(
            compress=False,  # Compression would take more memory than all the rest of a player.
            autoping=False,  # This way, pings count as messages.
            max_msg_size=LONGEST_MESSAGE_BYTES + 1,
            writer_limit=0,  # What cannot be sent yet then stays in the outbox.
        )
        self._outbox: asyncio.Queue[tuple[WSMsgType, bytes]] = asyncio.Queue()
        self._unsent_bytes = 0

    def is_handshake(self, request: web.BaseRequest) -> bool:
        try:
            return request.method == "GET" and self.websocket.can_prepare(request).ok
        except ValueError:  # The handshake's key is not ASCII.
            return False

    @asynccontextmanager
    async def opened(self, request: web.BaseRequest) -> AsyncIterator[None]:
        """Answer the handshake and keep sending. At the end, the outbox gets a moment to empty."""
        await self.websocket.prepare(request)
        self.connection.send_ping = lambda: self._outbox.put_nowait((WSMsgType.PING, b""))
        self.connection.establish()
        # Left alone, asyncio and the system would hold many stale screens before they pushed back.
        self.connection.transport.set_write_buffer_limits(high=0)
        with suppress(OSError):
            tcp = self.connection.transport.get_extra_info("socket")
            tcp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES)
        sending = asyncio.create_task(self._keep_sending())
        try:
            yield
            self.connection.close_in(GOODBYE_SECONDS)
            await self._outbox.join()
        finally:
            sending.cancel()

    @property
    def congested(self) -> bool:
        return self._unsent_bytes > _CONGESTED_BYTES

    async def read(self) -> object | None:
        """Return the next value, or None if the socket closes or sends what is not JSON."""
        while not self.websocket.closed:
            message = await self.websocket.receive()
            await self.connection.wait_for_turn()
            if self.connection.is_dropped:
                break
            if message.type is WSMsgType.TEXT:
                return self._value_of(message.data)
            if message.type is WSMsgType.PING:
                await self._send(WSMsgType.PONG, message.data)
            elif message.type is not WSMsgType.PONG:
                break
        return None

    def write(self, text: str) -> None:
        self.connection.check_output(self._unsent_bytes)
        if self.is_muted or self.connection.transport.is_closing():
            return
        payload = text.encode(errors="replace")
        self._unsent_bytes += len(payload)
        self._outbox.put_nowait((WSMsgType.TEXT, payload))

    async def _keep_sending(self) -> None:
        while True:
            kind, payload = await self._outbox.get()
            await self._send(kind, payload)
            self._outbox.task_done()
            was_congested = self.congested
            self._unsent_bytes -= len(payload)
            if was_congested and not self.congested:
                asyncio.get_running_loop().call_soon(self.on_drained)

    async def _send(self, kind: WSMsgType, payload: bytes) -> None:
        with suppress(ConnectionError):  # `read` reports a lost connection.
            await self.websocket.send_frame(payload, kind)

    def _value_of(self, text: str) -> object | None:
        try:
            value: object = _DECODER.decode(text)
        except (ValueError, RecursionError):
            return None
        if isinstance(value, dict) and value.keys() not in _SENT_UNASKED:
            self.note_input()
        return value


def _not_json(word: str) -> NoReturn:
    raise ValueError(word)


_DECODER = json.JSONDecoder(parse_constant=_not_json)
