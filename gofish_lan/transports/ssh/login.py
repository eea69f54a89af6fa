"""Logging in: anybody may, with no question asked unless the host has set a password."""

import hmac
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import asyncssh

from gofish_lan.host.players.visitor import Visitor
from gofish_lan.transports.ssh.channel import WINDOW_BYTES, Channel
from gofish_lan.transports.ssh.connection import Connection

if TYPE_CHECKING:
    from gofish_lan.transports.ssh.listener import Listener

GUEST = "guest"

_PASSWORD_TRIES = 6
_KEY_TRIES = 50


@dataclass(frozen=True)
class Access:
    password: str | None = None
    console_keys: frozenset[bytes] = frozenset()


class Login(asyncssh.SSHServer):
    """asyncssh refuses forwarding of every kind unless a method here allows it. None does."""

    def __init__(self, listener: "Listener", access: Access) -> None:
        self._listener = listener
        self._access = access
        self._name = ""
        self._key: bytes | None = None
        self._password_tries = 0
        self._key_tries = 0
        self._channels: set[Channel] = set()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        assert isinstance(conn, Connection)
        self._connection = conn
        self._address: str = (conn.get_extra_info("peername") or ["unknown"])[0]
        conn.accept_signed_key = self._accept_signed_key
        conn.on_drop = self._hang_up
        self._listener.connected(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.disconnected(self._connection)

    def begin_auth(self, username: str) -> bool:
        self._name, self._key = username, None
        if refusal := self._listener.refusal():
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, refusal)
            return True
        return username != GUEST or self._access.password is not None

    def public_key_auth_supported(self) -> bool:
        return self._name != GUEST

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._key_tries += 1
        return self._key_tries <= _KEY_TRIES

    def kbdint_auth_supported(self) -> bool:
        return self._access.password is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self._access.password is None

    def password_auth_supported(self) -> bool:
        return self._access.password is not None

    async def validate_password(self, username: str, password: str) -> bool:
        throttle = self._listener.host.door.throttle
        self._password_tries += 1
        if self._password_tries > _PASSWORD_TRIES:
            reason = "Too many wrong passwords. Ask whoever runs the host."
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, reason)
            return False
        await throttle.wait_in_line(self._address)
        wanted = self._access.password
        if wanted is not None and hmac.compare_digest(password.encode(), wanted.encode()):
            return True
        await throttle.penalise(self._address, self._password_tries)
        return False

    def session_requested(self) -> Any:
        runtime = self._listener.host.runtime
        refusal = self._listener.refusal()
        if len(self._channels) >= runtime.limits.channels:
            refusal = f"One connection may have {runtime.limits.channels} channels."
        if refusal:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, refusal)
        channel = Channel(self._connection, runtime, self._start, self._channels.discard)
        self._channels.add(channel)
        return self._connection.new_channel(WINDOW_BYTES), channel

    def _accept_signed_key(self, key: bytes) -> bool:
        """Behind a password a key only says who this may be, unless it is a console's."""
        enough = self._access.password is None or key in self._access.console_keys
        if enough or self._key is None:
            self._key = key
        return enough

    def _start(self, channel: Channel) -> None:
        visitor = Visitor(self._name, self._address, self._key)
        self._listener.serve(channel, visitor, self._key in self._access.console_keys)

    def _hang_up(self, reason: str) -> None:
        for channel in self._channels:
            channel.on_hang_up(reason)
