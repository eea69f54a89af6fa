"""A browser's connection carries requests for the page, and then perhaps its WebSocket."""

import asyncio
from collections.abc import Callable

from gofish_lan.common.rates import Allowance
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.transports.connection import Connection

_TLS_HANDSHAKE = b"\x16"
_SURCHARGE_BYTES = 1024
"""Each request or message counts as this much more, so that a flood of tiny ones is a flood."""


class WebConnection(Connection):
    send_ping: Callable[[], None]
    """The channel sets this when the connection becomes a WebSocket."""

    def __init__(self, runtime: Runtime, protocol: asyncio.Protocol) -> None:
        super().__init__(runtime, protocol)
        self._without_waiting = Allowance(burst=10, per_second=20)
        self._has_spoken = False

    async def wait_for_turn(self) -> None:
        """Wait before handling a request or a message.

        Taps go straight through, and a flood waits.
        """
        self.count_input(_SURCHARGE_BYTES)
        if not self.is_dropped and not self._without_waiting.spend():
            await self.runtime.scheduler.turn()

    def probe(self) -> None:
        self.send_ping()

    def _pass_on(self, data: bytes) -> None:
        if not self._has_spoken and data.startswith(_TLS_HANDSHAKE):
            self.close()  # The browser tried https:// first, and will now fall back.
            return
        self._has_spoken = True
        super()._pass_on(data)
