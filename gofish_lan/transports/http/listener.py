"""The web server: accept connections within the limits, and see them out again."""

import asyncio
import logging
from collections.abc import Iterable

from aiohttp import web

from gofish_lan.host.host import Host
from gofish_lan.transports.gate import Gate
from gofish_lan.transports.http.connection import BEATS_TO_A_PROBE, Connection
from gofish_lan.transports.http.site import Site
from gofish_lan.transports.listener import Acceptor

_GOODBYE_SECONDS = 1


class WebListener:
    def __init__(self, host: Host, gate: Gate, secret: bytes, names: Iterable[str] = ()) -> None:
        """`secret` signs the password's cookie, so it must be the same after a restart."""
        self._limits = host.runtime.limits
        self._capacity = gate.capacity
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
        # Cancelling takes a guesser who hangs up out of the password's queue.
        server = web.Server(Site(host, gate, secret, names).answer, handler_cancellation=True)
        self._acceptor = Acceptor(
            gate.capacity, lambda: Connection(server, host.runtime, gate), "--web-port"
        )
        self._pulse: asyncio.TimerHandle | None = None

    @property
    def port(self) -> int:
        return self._acceptor.port

    async def listen(self, bind: str | None, port: int, or_next_free: bool = False) -> None:
        await (self._acceptor.listen_from if or_next_free else self._acceptor.listen)(bind, port)
        self._beat()

    async def close(self) -> None:
        """Call after the host has dismissed its sessions. Waits briefly for sockets to close."""
        await self._acceptor.close()
        if self._pulse:
            self._pulse.cancel()
        loop = asyncio.get_running_loop()
        deadline = loop.time() + _GOODBYE_SECONDS
        while any(each.is_socket for each in self._connections()) and loop.time() < deadline:
            await asyncio.sleep(0.02)
        for connection in self._connections():
            connection.abort()
        await asyncio.sleep(0)

    def _connections(self) -> list[Connection]:
        return [each for each in self._capacity.clients if isinstance(each, Connection)]

    def _beat(self) -> None:
        """One timer for all heartbeats, where aiohttp would keep one for each socket."""
        for connection in self._connections():
            connection.count_beat()
        seconds = self._limits.keepalive_seconds / BEATS_TO_A_PROBE
        self._pulse = asyncio.get_running_loop().call_later(seconds, self._beat)
