"""The SSH server: accept connections within the limits, and see them out again."""

import asyncio
import logging

import asyncssh

from gofish_lan.common.crashes import log_crash
from gofish_lan.host.api.session import CRASHED
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.transports.gate import Gate
from gofish_lan.transports.listener import Acceptor
from gofish_lan.transports.ssh.asyncssh_internals import available_key_exchanges
from gofish_lan.transports.ssh.channel import Channel
from gofish_lan.transports.ssh.commands import Visit
from gofish_lan.transports.ssh.connection import BEATS_TO_A_PROBE, Connection
from gofish_lan.transports.ssh.login import Login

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
# Behind a password, each key that a client offers counts as a failed try.
_MOST_LOGIN_TRIES = 64
_GOODBYE_SECONDS = 2


class Listener:
    def __init__(
        self,
        host: Host,
        gate: Gate,
        host_key: asyncssh.SSHKey,
        console_keys: frozenset[bytes] = frozenset(),
    ) -> None:
        self._host = host
        self._capacity = gate.capacity
        self._acceptor = Acceptor(gate.capacity, lambda: Connection(self._options, host.runtime))
        self._pulse: asyncio.TimerHandle | None = None
        limits = host.runtime.limits
        logging.getLogger("asyncssh").setLevel(logging.CRITICAL)
        self._options = asyncssh.SSHServerConnectionOptions(
            config=None,
            server_factory=lambda: Login(host.runtime, gate, console_keys, self._serve),
            server_host_keys=[host_key],
            kex_algs=available_key_exchanges(_KEY_EXCHANGES),
            encryption_algs=_CIPHERS,
            compression_algs=["none"],
            login_timeout=limits.login_seconds,
            max_startups=None,  # A class connects all at once. `Capacity` bounds how many wait.
            max_auth_tries=_MOST_LOGIN_TRIES,
            max_sessions=limits.channels,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            line_editor=False,
            encoding=None,
        )

    @property
    def port(self) -> int:
        return self._acceptor.port

    @property
    def addresses(self) -> list[str]:
        return self._acceptor.addresses

    async def listen(self, bind: str | None, port: int) -> None:
        await self._acceptor.listen(bind, port)
        self._beat()

    async def close(self) -> None:
        """Call after the host has dismissed its sessions. Waits briefly for their goodbyes."""
        await self._acceptor.close()
        if self._pulse:
            self._pulse.cancel()
        deadline = asyncio.get_running_loop().time() + _GOODBYE_SECONDS
        while any(each.logged_in for each in self._connections()):
            if asyncio.get_running_loop().time() > deadline:
                break
            await asyncio.sleep(0.02)
        for connection in self._connections():
            connection.abort()
        await self._capacity.wait_for_visits(_GOODBYE_SECONDS)

    def _connections(self) -> list[Connection]:
        return [each for each in self._capacity.clients if isinstance(each, Connection)]

    def _serve(self, channel: Channel, device: Device, may_use_console: bool) -> None:
        self._capacity.start_visit(self._visit(channel, device, may_use_console))

    def _beat(self) -> None:
        """One timer for all keepalives: waking for each would be most of an idle host's work."""
        for connection in self._connections():
            connection.count_beat()
        seconds = self._host.runtime.limits.keepalive_seconds / BEATS_TO_A_PROBE
        self._pulse = asyncio.get_running_loop().call_later(seconds, self._beat)

    async def _visit(self, channel: Channel, device: Device, may_use_console: bool) -> None:
        status = 1
        try:
            status = await Visit(self._host, self.port, channel, device).run(may_use_console)
        except Exception as error:
            log_crash("a connection", error)
            channel.write_error(CRASHED)
        finally:
            channel.on_hang_up(CRASHED)
            channel.exit(status)
