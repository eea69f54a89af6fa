"""Logging in: anybody may, with no question asked unless the host has set a password."""

from collections.abc import Callable
from typing import Any

import asyncssh

from gofish_lan.common.messages import Text
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.transports.gate import Gate
from gofish_lan.transports.ssh.channel import WINDOW_BYTES, Channel
from gofish_lan.transports.ssh.connection import Connection

GUEST = "guest"


class Login(asyncssh.SSHServer):
    """asyncssh refuses forwarding of every kind unless a method here allows it. None does."""

    def __init__(
        self,
        runtime: Runtime,
        gate: Gate,
        console_keys: frozenset[bytes],
        serve: Callable[[Channel, Device, bool], None],
    ) -> None:
        """`serve` gets each channel, whose it is, and whether they may use the console."""
        self._runtime = runtime
        self._gate = gate
        self._console_keys = console_keys
        self._serve = serve
        self._name = ""
        self._key: bytes | None = None
        self._channels: set[Channel] = set()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        assert isinstance(conn, Connection)
        self._connection = conn
        self._address: str = (conn.get_extra_info("peername") or ["unknown"])[0]
        self._password = self._gate.password_tries(self._address)
        conn.accept_signed_key = self._accept_signed_key
        conn.on_drop = self._hang_up
        self._gate.capacity.arrived(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.capacity.left(self._connection)

    def begin_auth(self, username: str) -> bool:
        """Returns whether there is anything to prove."""
        self._name, self._key = username, None
        if username == GUEST and self._password is None:
            return not self._admit()
        return True

    def public_key_auth_supported(self) -> bool:
        return self._name != GUEST

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        return True

    def kbdint_auth_supported(self) -> bool:
        return self._password is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self._password is None and self._admit()

    def password_auth_supported(self) -> bool:
        return self._password is not None

    async def validate_password(self, username: str, password: str) -> bool:
        try:
            right = self._password is not None and await self._password.is_right(password)
        except Refusal as refusal:
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, str(refusal))
            return False
        return right and self._admit()

    def session_requested(self) -> Any:
        try:
            channel = Channel(self._connection, self._runtime, self._start, self._end)
            channel.place = self._gate.capacity.take_place(self._connection, channel.send_away)
        except Refusal as refusal:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, str(refusal)) from None
        self._channels.add(channel)
        return self._connection.new_channel(WINDOW_BYTES), channel

    def _accept_signed_key(self, key: bytes) -> bool:
        """Behind a password a key only says who this may be, unless it is a console's."""
        enough = self._password is None or key in self._console_keys
        if enough or self._key is None:
            self._key = key
        return enough and self._admit()

    def _admit(self) -> bool:
        try:
            self._gate.capacity.admit(self._connection, self._key in self._console_keys)
        except Refusal as refusal:
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, str(refusal))
            return False
        return True

    def _start(self, channel: Channel) -> None:
        device = self._gate.capacity.device(channel.place, self._name, self._address, self._key)
        self._serve(channel, device, self._key in self._console_keys)

    def _end(self, channel: Channel) -> None:
        self._channels.discard(channel)
        self._gate.capacity.give_up(channel.place)

    def _hang_up(self, reason: Text) -> bool:
        for channel in self._channels:
            channel.send_away(reason)
        return bool(self._channels)
