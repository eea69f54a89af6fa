"""Every use of asyncssh's private parts is here, so that an upgrade has one module to check."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

import asyncssh
import asyncssh.auth
import asyncssh.connection
from asyncssh.constants import MSG_IGNORE
from asyncssh.kex import get_kex_algs
from asyncssh.packet import SSHPacket

_MOST_VARIABLES = 64
_LONGEST_VARIABLE = 512

# asyncssh hangs up on a login name with a control character. We accept any name, and clean it.
asyncssh.connection.saslprep = str  # type: ignore[attr-defined, assignment]
# It hangs up on a password with an emoji, too. `Password` does its own normalising.
asyncssh.auth.saslprep = str  # type: ignore[attr-defined, assignment]


def available_key_exchanges(wanted: Iterable[str]) -> list[str]:
    return [name for name in wanted if name.encode() in get_kex_algs()]


class _Channel(asyncssh.SSHServerChannel[bytes]):
    def _process_env_request(self, packet: SSHPacket) -> bool:
        """Limit the environment variables, of which asyncssh would keep any number of any size."""
        is_too_long = len(packet.get_remaining_payload()) > _LONGEST_VARIABLE
        if is_too_long or len(self._env) >= _MOST_VARIABLES:
            return False
        return super()._process_env_request(packet)


asyncssh.connection.SSHServerChannel = _Channel  # type: ignore[attr-defined, assignment]


class ServerConnection(asyncssh.SSHServerConnection):
    """This is asyncssh's connection, with the changes that need its private parts."""

    accept_signed_key: Callable[[bytes], bool]
    """This decides on a key, once the client has proved that it holds it."""

    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        # asyncssh puts an empty packet before each real one. That guards only CBC ciphers, which
        # are not on offer, and it doubles the packets on the air.
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, handler=handler)

    async def reload_config(self) -> None:
        """Do nothing, since there is no configuration file to read again for each login."""

    async def validate_public_key(
        self, username: str, alg: bytes, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        if not await super().validate_public_key(username, alg, key_data, msg, signature):
            return False
        is_only_asking = not msg  # A client asks whether a key would do before it signs.
        return is_only_asking or self.accept_signed_key(key_data)

    def round_trip(self) -> asyncio.Future[Any]:
        """Return a future that is done once the client has received all that was sent before."""
        answered = self._loop.create_future()
        if self._transport:
            self._global_request_waiters.append(answered)
            self._send_global_request(b"keepalive@openssh.com", want_reply=True)
        else:
            answered.set_result(None)
        return answered
