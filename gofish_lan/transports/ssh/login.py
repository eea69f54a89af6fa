"""Anybody may log in, and is asked no question unless the host has set a password.

A client's key is not a permit, but a way to know the player next time. So any key is accepted, and
a client without one passes a keyboard-interactive login that has no questions. The login name
`guest` is not even asked for a key.

Behind a password, only a console's key lets its holder in. Any other key is refused, so that the
client goes on to the password, but the first such key is remembered as who this is.
"""

from collections.abc import Callable

import asyncssh

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.device import Device
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.password import PasswordTries
from gofish_lan.transports.ssh.channel import SshChannel
from gofish_lan.transports.ssh.connection import SshConnection

GUEST = "guest"


class Login(asyncssh.SSHServer):
    """A login answers asyncssh's questions about one client.

    asyncssh refuses forwarding of every kind unless a method here allows it, and none does.
    """

    def __init__(
        self,
        capacity: Capacity,
        console_keys: frozenset[bytes],
        serve: Callable[[SshChannel, Device], None],
    ) -> None:
        """`serve` gets each channel once its command is known."""
        self._capacity = capacity
        self._console_keys = console_keys
        self._serve = serve
        self._name = ""
        self._key: bytes | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection: SshConnection = conn.get_extra_info("gofish_connection")
        self._password: PasswordTries | None = self._connection.password
        self._connection.ssh.accept_signed_key = self._accept_signed_key

    def begin_auth(self, username: str) -> bool:
        """Start a login, and return whether the client has anything to prove."""
        self._name = username
        self._key = None
        return username != GUEST or self._password is not None

    def public_key_auth_supported(self) -> bool:
        return self._name != GUEST

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        return True  # `_accept_signed_key` has the last word.

    def kbdint_auth_supported(self) -> bool:
        return self._password is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Let a client with no key in without a question, unless there is a password."""
        return self._password is None

    def password_auth_supported(self) -> bool:
        return self._password is not None

    async def validate_password(self, username: str, password: str) -> bool:
        if self._password is None:
            return False
        try:
            return await self._password.is_right(password, self._connection.address)
        except Refusal as refusal:
            self._connection.close(refusal.reason)
            return False

    def auth_completed(self) -> None:
        self._connection.has_console_key = self._key in self._console_keys
        self._connection.establish()

    def session_requested(self) -> SshChannel:
        channel = SshChannel(self._connection, self._start, self._capacity.remove_channel)
        try:
            self._capacity.add_channel(channel)
        except Refusal as refusal:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, str(refusal)) from None
        return channel

    def _accept_signed_key(self, key: bytes) -> bool:
        """Note the key, and return whether it is enough to log in with.

        Behind a password a key only says who this may be, unless it is a console's.
        """
        is_enough = self._password is None or key in self._console_keys
        if is_enough or self._key is None:
            self._key = key
        return is_enough

    def _start(self, channel: SshChannel) -> None:
        self._serve(channel, self._capacity.device_on(channel, self._name, self._key))
