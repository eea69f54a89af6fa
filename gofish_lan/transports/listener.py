"""Listen on a port, and take connections only as there is room for them.

asyncio's own server takes all that are waiting at once, and spins when it runs out of files. On
Windows it also stops listening for good when one client resets while being accepted.
"""

import asyncio
import errno
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from gofish_lan.common.hang_ups import is_hang_up
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.transports.capacity import Capacity

_BACKLOG = 1024
_LAST_PORT = 65535
_PAST_A_RESERVED_RANGE = 1000
"""Hyper-V takes ports by the hundred, so the next one would fail too."""
_RETRY_SECONDS = 0.1
_SECONDS_BETWEEN_WARNINGS = 600

log = logging.getLogger(__name__)


class _PortRefused(Refusal):
    """Another port might do."""


class Acceptor:
    def __init__(
        self, capacity: Capacity, new_protocol: Callable[[], asyncio.Protocol], flag: str = "--port"
    ) -> None:
        """Each protocol must tell `capacity` when it has arrived, and when it has left."""
        self.port = 0
        self.addresses: list[str] = []
        self._capacity = capacity
        self._flag = flag
        self._new_protocol = new_protocol
        self._sockets: list[socket.socket] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._warnings = Allowance(1, 1 / _SECONDS_BETWEEN_WARNINGS)

    async def listen(self, bind: str | None, port: int) -> None:
        # With port 0, each address family would be given a different one.
        family = socket.AF_INET if port == 0 and bind is None else socket.AF_UNSPEC
        try:
            # asyncio knows how to bind on each system. Only its sockets are kept.
            async with await asyncio.get_running_loop().create_server(
                asyncio.Protocol, bind, port, family=family, start_serving=False
            ) as server:
                self._sockets = [each.dup() for each in server.sockets]
            for each in self._sockets:
                each.setblocking(False)
                each.listen(_BACKLOG)
        except (OSError, UnicodeError) as error:
            # Two hosts that start at once may both bind a port. Only one gets to listen.
            while self._sockets:
                self._sockets.pop().close()
            raise _cannot_listen(error, bind, port, self._flag) from None
        self.addresses = [each.getsockname()[0] for each in self._sockets]
        self.port = self._sockets[0].getsockname()[1]
        self._tasks = [asyncio.create_task(self._accept(each)) for each in self._sockets]

    async def listen_from(self, bind: str | None, first: int) -> None:
        """On the first port that is free. Only listening can tell, so each is tried."""
        for port in range(first, _LAST_PORT):
            with suppress(_PortRefused):
                return await self.listen(bind, port)
        return await self.listen(bind, _LAST_PORT)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for each in self._sockets:
            each.close()

    async def _accept(self, listening: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                accepted, _ = await loop.sock_accept(listening)
                try:
                    await self._capacity.make_room()
                    await loop.connect_accepted_socket(self._new_protocol, accepted)
                except BaseException:
                    accepted.close()
                    raise
            except OSError as error:
                if is_hang_up(error):
                    continue  # That client gave up while it waited.
                if self._warnings.spend():
                    log.warning("The host cannot take a connection just now: %s.", error.strerror)
                await asyncio.sleep(_RETRY_SECONDS)


def _cannot_listen(error: Exception, bind: str | None, port: int, flag: str) -> Refusal:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        return _PortRefused(
            f"Port {port} is already in use. Choose another, like {flag} {port % _LAST_PORT + 1}."
        )
    if code == errno.EACCES and sys.platform == "win32":
        # Windows keeps no low ports for administrators.
        other = port + _PAST_A_RESERVED_RANGE
        return _PortRefused(
            f"Windows has reserved port {port}, for Hyper-V, WSL, Docker or another program. "
            f"Choose one far from it, like {flag} {other if other <= _LAST_PORT else port // 2}."
        )
    if code == errno.EACCES:
        return _PortRefused(
            f"You may not listen on port {port}. Choose one above 1023 with {flag}."
        )
    # Windows has no words for the commonest one.
    if code and code > 0 and code != errno.EADDRNOTAVAIL:
        reason = os.strerror(code)
    else:
        reason = "there is no such address here"
    return Refusal(f"Cannot listen on {bind or 'this machine'}: {reason}. Check --bind.")
