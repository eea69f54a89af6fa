"""The SSH server: accept connections within the limits, and see them out again."""

import asyncio
import errno
import logging
import os
import socket
from collections.abc import Callable

import asyncssh

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api.session import CRASHED
from gofish_lan.host.host import Host
from gofish_lan.host.players.visitor import Visitor
from gofish_lan.transports.ssh.asyncssh_internals import available_key_exchanges
from gofish_lan.transports.ssh.channel import Channel
from gofish_lan.transports.ssh.connection import BEATS_TO_A_PROBE, Connection
from gofish_lan.transports.ssh.entries import Visit
from gofish_lan.transports.ssh.login import Access, Login

# Dropbear 2022.83 is disconnected unless curve25519 comes first. The large Diffie-Hellman groups
# are left out because one handshake with them would stall every table.
_KEY_EXCHANGES = (
    "curve25519-sha256",
    "curve25519-sha256@libssh.org",
    "mlkem768x25519-sha256",
    "ecdh-sha2-nistp256",
)
# Every client has AES, and in asyncssh ChaCha20 costs five times as much for each packet.
_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr")
_GOODBYE_SECONDS = 2


class Listener:
    def __init__(self, host: Host, host_key: asyncssh.SSHKey, access: Access) -> None:
        self.host = host
        self.port = 0
        self.addresses: list[str] = []
        self.on_departure: Callable[[], None] = lambda: None
        self._connections: dict[Connection, None] = {}
        self._visits: set[asyncio.Task[None]] = set()
        self._server: asyncio.Server | None = None
        self._pulse: asyncio.TimerHandle | None = None
        limits = host.runtime.limits
        logging.getLogger("asyncssh").setLevel(logging.CRITICAL)
        self._options = asyncssh.SSHServerConnectionOptions(
            config=None,
            server_factory=lambda: Login(self, access),
            server_host_keys=[host_key],
            kex_algs=available_key_exchanges(_KEY_EXCHANGES),
            encryption_algs=_CIPHERS,
            compression_algs=["none"],
            login_timeout=limits.login_seconds,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            line_editor=False,
            encoding=None,
        )

    async def listen(self, bind: str | None, port: int) -> None:
        # With port 0, each address family would be given a different one.
        family = socket.AF_INET if port == 0 and bind is None else socket.AF_UNSPEC
        try:
            self._server = await asyncio.get_running_loop().create_server(
                lambda: Connection(self._options, self.host.runtime),
                bind,
                port,
                family=family,
                backlog=1024,
            )
        except (OSError, UnicodeError) as error:
            raise _cannot_listen(error, bind, port) from None
        self.addresses = [each.getsockname()[0] for each in self._server.sockets]
        self.port = self._server.sockets[0].getsockname()[1]
        self._beat()

    async def close(self) -> None:
        """Call after the host has dismissed its sessions. Waits briefly for their goodbyes."""
        if self._server and self._pulse:
            self._server.close()
            self._pulse.cancel()
        deadline = asyncio.get_running_loop().time() + _GOODBYE_SECONDS
        while any(each.logged_in for each in self._connections):
            if asyncio.get_running_loop().time() > deadline:
                break
            await asyncio.sleep(0.02)
        for connection in list(self._connections):
            connection.abort()
        if self._visits:
            await asyncio.wait(self._visits, timeout=_GOODBYE_SECONDS)

    def refusal(self) -> str | None:
        limit = self.host.runtime.limits.connections
        if len(self._connections) > limit or len(self._visits) >= limit:
            return f"This host is full: it takes {limit} connections. Try again later."
        return None

    def connected(self, connection: Connection) -> None:
        # Connections that never log in must not keep out those that would.
        loiterers = (each for each in self._connections if not each.logged_in)
        full = len(self._connections) >= self.host.runtime.limits.connections
        if full and (loiterer := next(loiterers, None)):
            del self._connections[loiterer]
            loiterer.abort()
        self._connections[connection] = None

    def disconnected(self, connection: Connection) -> None:
        self._connections.pop(connection, None)
        self.on_departure()

    def serve(self, channel: Channel, visitor: Visitor, may_use_console: bool) -> None:
        visit = asyncio.create_task(self._visit(channel, visitor, may_use_console))
        self._visits.add(visit)
        visit.add_done_callback(self._visits.discard)

    def _beat(self) -> None:
        """One timer for all keepalives: waking for each would be most of an idle host's work."""
        for connection in self._connections:
            connection.count_beat()
        seconds = self.host.runtime.limits.keepalive_seconds / BEATS_TO_A_PROBE
        self._pulse = asyncio.get_running_loop().call_later(seconds, self._beat)

    async def _visit(self, channel: Channel, visitor: Visitor, may_use_console: bool) -> None:
        status = 1
        try:
            status = await Visit(self.host, self.port, channel, visitor).run(may_use_console)
        except Exception as error:
            log_crash("a connection", error)
            channel.write_error(CRASHED)
        finally:
            channel.on_hang_up(CRASHED)
            channel.exit(status)
            self.on_departure()


def _cannot_listen(error: Exception, bind: str | None, port: int) -> Refusal:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        return Refusal(
            f"Port {port} is already in use. Choose another, like --port {port % 65535 + 1}."
        )
    if code == errno.EACCES:
        return Refusal(f"You may not listen on port {port}. Choose one above 1023 with --port.")
    reason = os.strerror(code) if code and code > 0 else "there is no such address here"
    return Refusal(f"Cannot listen on {bind or 'this machine'}: {reason}. Check --bind.")
