"""Listen on a port, keep its connections alive, and see them out again."""

import asyncio
import errno
import os
import socket
import sys
from contextlib import suppress

from gofish_lan.common.messages import Text
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.host import Host
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.connection import TICKS_TO_A_PROBE, Connection
from gofish_lan.transports.gate import Gate, Rebuff
from gofish_lan.transports.password import Password, PasswordTries

CLOSING_SECONDS = 2

_BACKLOG = 1024
# asyncio accepts as many at once as the backlog that it is told of, which could use up the open
# files before `Capacity` had counted them. On Windows it accepts one at a time anyway.
_BACKLOG_FOR_ASYNCIO = _BACKLOG if sys.platform == "win32" else 1
_LAST_PORT = 65535
_PAST_A_RESERVED_RANGE = 1000
"""Hyper-V takes ports by the hundred, so the next one would fail too."""


class _PortRefused(Refusal):
    """This port cannot be used, but another might do."""


class Listener:
    """A listener owns one port and its connections. SSH and the web each have a subclass."""

    port_flag = "--port"
    rebuff = Rebuff(str.encode, waits_for_request=False)

    def __init__(self, host: Host, capacity: Capacity, password: Password | None) -> None:
        self.port = 0
        self.addresses: list[str] = []
        self._host = host
        self._capacity = capacity
        self._password = password
        self._connections: set[Connection] = set()
        self._server: asyncio.Server | None = None
        self._gate = Gate(host, self.rebuff, self._accept)

    async def listen(self, bind: str | None, port: int) -> None:
        try:
            self._server = await self._start_server(bind, port)
        except (OSError, UnicodeError) as error:
            raise _cannot_listen(error, bind, port, self.port_flag) from None
        for listening in self._server.sockets:
            address, self.port, *_ = listening.getsockname()
            self.addresses.append(address)
        self._tick()

    async def listen_from(self, bind: str | None, first_port: int) -> None:
        """Listen on the first port that is free. Only listening can tell, so each is tried."""
        for port in range(first_port, _LAST_PORT):
            with suppress(_PortRefused):
                return await self.listen(bind, port)
        return await self.listen(bind, _LAST_PORT)

    async def close(self, reason: Text | None = None) -> None:
        """Stop listening, wait briefly for goodbyes, and hang up on everybody.

        Give a reason, unless the host has already dismissed them all.
        """
        if self._server is None:
            return
        self._server.close()
        self._gate.close()
        self._next_tick.cancel()
        if reason:
            for connection in self._connections:
                connection.drop(reason)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                while any(each.is_established for each in self._connections):
                    await asyncio.sleep(0.02)
        for connection in self._connections:
            connection.close()
        await asyncio.sleep(0)  # asyncio closes their sockets in its next turn.

    def _new_connection(self) -> Connection:
        raise NotImplementedError

    async def _start_server(self, bind: str | None, port: int) -> asyncio.Server:
        # With port 0, each address family would be given a different one.
        family = socket.AF_INET if port == 0 and bind is None else socket.AF_UNSPEC
        server = await asyncio.get_running_loop().create_server(
            self._gate.new_protocol,
            bind,
            port,
            family=family,
            backlog=_BACKLOG_FOR_ASYNCIO,
            start_serving=False,
        )
        try:
            await server.start_serving()
            for listening in server.sockets:
                # The system gets its long backlog without asyncio knowing of it.
                with listening.dup() as same_socket:
                    same_socket.listen(_BACKLOG)
        except OSError:
            # Two hosts that start at once may both bind a port. Only one gets to listen.
            server.close()
            raise
        return server

    def _accept(self) -> Connection:
        connection = self._new_connection()
        if self._password:
            connection.password = PasswordTries(self._password, self._host.throttle)
        connection.on_open = self._add
        connection.on_close = self._remove
        return connection

    def _add(self, connection: Connection) -> None:
        self._connections.add(connection)
        self._capacity.add_connection(connection)

    def _remove(self, connection: Connection) -> None:
        self._connections.discard(connection)
        self._capacity.remove_connection(connection)

    def _tick(self) -> None:
        """Tick every connection from one timer, to keep it alive.

        Waking for each connection would be most of an idle host's work.
        """
        for connection in self._connections:
            connection.tick()
        seconds = self._host.runtime.limits.keepalive_seconds / TICKS_TO_A_PROBE
        self._next_tick = asyncio.get_running_loop().call_later(seconds, self._tick)


def _cannot_listen(error: Exception, bind: str | None, port: int, flag: str) -> Refusal:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        other = port % _LAST_PORT + 1
        return _PortRefused(f"Port {port} is already in use. Choose another, like {flag} {other}.")
    if code == errno.EACCES and sys.platform == "win32":
        # Windows keeps no low ports for administrators.
        other = port + _PAST_A_RESERVED_RANGE
        if other > _LAST_PORT:
            other = port // 2
        return _PortRefused(
            f"Windows has reserved port {port}, for Hyper-V, WSL, Docker or another program. "
            f"Choose one far from it, like {flag} {other}."
        )
    if code == errno.EACCES:
        return _PortRefused(
            f"You may not listen on port {port}. Choose one above 1023 with {flag}."
        )
    # A failed look-up has a negative code, and Windows has no words for EADDRNOTAVAIL.
    if code and code > 0 and code != errno.EADDRNOTAVAIL:
        reason = os.strerror(code)
    else:
        reason = "there is no such address here"
    return Refusal(f"Cannot listen on {bind or 'this machine'}: {reason}. Check --bind.")
