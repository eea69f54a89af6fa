"""The SSH listener sets asyncssh up, and runs each channel's command in a task."""

import asyncio
import logging
import struct

import asyncssh

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.messages import Text
from gofish_lan.host.api.session import CRASHED
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.gate import Rebuff
from gofish_lan.transports.listener import CLOSING_SECONDS, Listener
from gofish_lan.transports.password import Password
from gofish_lan.transports.ssh.asyncssh_internals import available_key_exchanges
from gofish_lan.transports.ssh.channel import SshChannel
from gofish_lan.transports.ssh.commands import CommandRunner
from gofish_lan.transports.ssh.connection import SshConnection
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
_WINDOW_BYTES = 64 * 1024
_DISCONNECT = 1


def _disconnection(line: str) -> bytes:
    """Make the greeting and the disconnect message that turn a stranger away.

    Clients show this message even before keys are exchanged, so a stranger costs no handshake. Its
    layout is in RFC 4253, sections 6 and 11.1.
    """
    text, code = line.encode(), asyncssh.DISC_HOST_NOT_ALLOWED_TO_CONNECT
    payload = struct.pack(f">BII{len(text)}sI", _DISCONNECT, code, len(text), text, 0)
    # At least 4 bytes pad the packet, with its 5 bytes of lengths, to a multiple of 8.
    padding = 4 + -(5 + len(payload) + 4) % 8
    lengths = struct.pack(">IB", 1 + len(payload) + padding, padding)
    return b"SSH-2.0-GoFish\r\n" + lengths + payload + bytes(padding)


class SshListener(Listener):
    rebuff = Rebuff(_disconnection, waits_for_request=False)

    def __init__(
        self,
        host: Host,
        capacity: Capacity,
        password: Password | None,
        host_key: asyncssh.SSHKey,
        console_keys: frozenset[bytes] = frozenset(),
    ) -> None:
        super().__init__(host, capacity, password)
        self._running: set[asyncio.Task[None]] = set()
        logging.getLogger("asyncssh").setLevel(logging.CRITICAL)
        self._options = asyncssh.SSHServerConnectionOptions(
            config=None,
            server_factory=lambda: Login(capacity, console_keys, self._start_command),
            server_host_keys=[host_key],
            kex_algs=available_key_exchanges(_KEY_EXCHANGES),
            encryption_algs=_CIPHERS,
            compression_algs=["none"],
            login_timeout=0,  # Every `Connection` has a deadline of its own.
            max_startups=None,  # A class connects all at once. `Capacity` bounds how many wait.
            max_auth_tries=_MOST_LOGIN_TRIES,
            max_sessions=host.runtime.limits.channels,
            window=_WINDOW_BYTES,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            line_editor=False,
            encoding=None,
        )

    async def close(self, reason: Text | None = None) -> None:
        await super().close(reason)
        if self._running:
            await asyncio.wait(self._running, timeout=CLOSING_SECONDS)

    def _new_connection(self) -> SshConnection:
        return SshConnection(self._host.runtime, self._options)

    def _start_command(self, channel: SshChannel, device: Device) -> None:
        task = asyncio.create_task(self._run_command(channel, device))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _run_command(self, channel: SshChannel, device: Device) -> None:
        status = 1
        try:
            runner = CommandRunner(self._host, self.port, channel, device)
            status = await runner.run(may_use_console=channel.connection.has_console_key)
        except Exception as error:
            log_crash("a connection", error)
            channel.write_error(CRASHED)
        finally:
            channel.send_away(CRASHED)  # This does nothing, unless a bug has kept the session open.
            channel.exit(status)
