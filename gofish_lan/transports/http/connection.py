"""One TCP connection from a browser, held to the same limits as one over SSH."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from aiohttp import web

from gofish_lan.common.messages import Text, _
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.transports.gate import Gate
from gofish_lan.transports.http.responses import complaint, secured
from gofish_lan.transports.traffic import Traffic

BEATS_TO_A_PROBE = 7
LOST = _("The connection was lost.")

_TLS_HANDSHAKE = b"\x16"
_PING_FRAME = b"\x89\x00"
_IDLE_SECONDS = 10
_GOODBYE_SECONDS = 1
_MOST_HEADERS = 64
_CONGESTED_BYTES = 8192
_SYSTEM_BUFFER_BYTES = 64 * 1024
_SURCHARGE_BYTES = 1024
"""Added for each request or message, so that a flood of tiny ones is a flood too."""


class Connection(web.RequestHandler):
    """It stays on the doorstep, where it can be made to give way, until it becomes a socket."""

    def __init__(self, server: web.Server, runtime: Runtime, gate: Gate) -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            keepalive_timeout=_IDLE_SECONDS,
            lingering_time=_GOODBYE_SECONDS,
            max_headers=_MOST_HEADERS,
            auto_decompress=False,
        )
        self.is_socket = False
        self.on_hang_up: Callable[[Text], None] = lambda reason: None
        self.on_drained: Callable[[], None] = lambda: None
        self._runtime = runtime
        self._gate = gate
        self._traffic = Traffic(runtime.limits)
        self._unhurried = Allowance(10, 20)
        self._deadline: asyncio.TimerHandle | None = None
        self._has_spoken = self._is_dropped = False
        self._silent_beats = 0

    async def take_turn(self) -> bool:
        """Before each request or message. Returns whether it is still to be dealt with."""
        self._count(_SURCHARGE_BYTES)
        if not self._is_dropped and not self._unhurried.spend():
            # Bulk input waits its turn; taps do not.
            await self._runtime.scheduler.turn()
        return not self._is_dropped

    def allow_time_for_request(self) -> None:
        self._abort_in(self._runtime.limits.login_seconds)

    def allow_time_for_goodbye(self) -> None:
        self._abort_in(_GOODBYE_SECONDS)

    def become_socket(self) -> None:
        self.is_socket = True
        self._cancel_deadline()
        self._wire.set_write_buffer_limits(high=_CONGESTED_BYTES, low=0)
        # Left alone, the system would hold megabytes of stale snapshots before it pushed back.
        with suppress(OSError):
            self._wire.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES
            )

    def send(self, frame: bytes) -> None:
        if self._traffic.is_too_far_behind(self._wire.get_write_buffer_size()):
            self.abort()
        elif not self._wire.is_closing():
            self._wire.write(frame)

    def count_beat(self) -> None:
        """Probe a socket that has long been silent, and give it as long again to answer."""
        if self.is_socket:
            self._silent_beats += 1
        if self._silent_beats == BEATS_TO_A_PROBE:
            self._runtime.scheduler.queue(lambda: self.send(_PING_FRAME))
        elif self._silent_beats == 2 * BEATS_TO_A_PROBE:
            self._runtime.scheduler.queue(self.abort)

    def send_away(self, reason: Text) -> None:
        if not self._is_dropped:
            self._is_dropped = True
            self.on_hang_up(reason)
            self._abort_in(_GOODBYE_SECONDS if self.is_socket else 0)

    def abort(self) -> None:
        self._is_dropped = True
        self._wire.abort()

    # What asyncio and aiohttp call

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._wire = cast(asyncio.Transport, transport)
        self.address: str = (transport.get_extra_info("peername") or ["unknown"])[0]
        self.password = self._gate.password_tries(self.address)
        self._gate.capacity.arrived(self)
        self.allow_time_for_request()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if not self._has_spoken and data.startswith(_TLS_HANDSHAKE):
            self.abort()  # The browser tried https:// first, and will now fall back.
        self._has_spoken, self._silent_beats = True, 0
        self._count(len(data))
        if not self._is_dropped:
            super().data_received(data)

    async def start(self) -> None:
        try:
            await super().start()
        except ValueError:  # aiohttp lets this out for some malformed addresses.
            self.abort()

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        """For a request that could not be parsed. aiohttp would log it and quote it back."""
        return secured(complaint(status, "This request is malformed or too long."))

    def resume_writing(self) -> None:
        super().resume_writing()
        asyncio.get_running_loop().call_soon(self.on_drained)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._is_dropped = True
        self._cancel_deadline()
        self._gate.capacity.left(self)
        self.on_hang_up(LOST)
        super().connection_lost(exc)

    def _count(self, size: int) -> None:
        try:
            self._traffic.count_input(size)
        except Refusal as refusal:
            self.send_away(refusal.reason)

    def _abort_in(self, seconds: float) -> None:
        self._cancel_deadline()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
