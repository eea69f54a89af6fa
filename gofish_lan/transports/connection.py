"""A connection and its channels keep to the limits that SSH and the web share.

A connection sits between the socket and the library that speaks its protocol, so it sees every byte
that comes in. It hangs up on a client that sends too fast, leaves too much output unread, or takes
too long to log in. After the login, a client that falls silent is probed, and is hung up on if it
does not answer.

There are two ways to hang up. `close` does so at once, and `drop` first gives each channel's
session a moment to show the reason.
"""

import asyncio
import time
from collections.abc import Callable
from typing import cast

from gofish_lan.common.messages import Text, _
from gofish_lan.common.rates import Allowance
from gofish_lan.host.players.quota import Quota
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.service.session import HostSession
from gofish_lan.transports.password import PasswordTries

TICKS_TO_A_PROBE = 7
GOODBYE_SECONDS = 1
LOST = _("The connection was lost.")

_TOO_FAST = _("You sent too much, too fast. Connect again to go on.")


class Connection(asyncio.Protocol):
    """A connection is one TCP connection, which passes its input on to asyncssh or aiohttp."""

    # Its listener sets these.
    password: PasswordTries | None = None
    on_open: Callable[["Connection"], None]
    on_close: Callable[["Connection"], None]

    def __init__(self, runtime: Runtime, protocol: asyncio.Protocol) -> None:
        self.runtime = runtime
        self.channels: list[Channel] = []
        self.quota = Quota()
        self.has_console_key = False
        self.is_established = False
        self.is_dropped = False
        self._protocol = protocol
        limits = runtime.limits
        self._input = Allowance(limits.input_burst_bytes, limits.input_bytes_per_second)
        self._silent_ticks = 0
        self._deadline: asyncio.TimerHandle | None = None

    def establish(self) -> None:
        """Note that the client has logged in over SSH, or has opened a WebSocket."""
        self.is_established = True
        if not self.is_dropped:
            self._cancel_deadline()

    def count_input(self, size: int) -> None:
        if not self._input.spend(size):
            self.drop(_TOO_FAST)

    def check_output(self, unread_bytes: int) -> None:
        if unread_bytes > self.runtime.limits.output_bytes:
            self.close()

    def tick(self) -> None:
        """Probe a connection that has long been silent, and give it as long again to answer."""
        if self.is_established:
            self._silent_ticks += 1
        if self._silent_ticks == TICKS_TO_A_PROBE:
            self.runtime.scheduler.queue(self.probe)
        elif self._silent_ticks == 2 * TICKS_TO_A_PROBE:
            self.runtime.scheduler.queue(self.close)

    def probe(self) -> None:
        """Send something that the other end must answer."""
        raise NotImplementedError

    def drop(self, reason: Text) -> None:
        """Hang up, leaving a moment for each channel to show the reason."""
        if self.is_dropped:
            return
        self.is_dropped = True
        for channel in self.channels:
            channel.send_away(reason)
        self.close_in(GOODBYE_SECONDS if self.channels else 0, reason)

    def close(self, reason: Text | None = None) -> None:
        """Hang up at once. Only SSH has a way to give the reason."""
        self.is_dropped = True
        self.transport.abort()

    def close_in(self, seconds: float, reason: Text | None = None) -> None:
        """Set a deadline at which to hang up, in place of any earlier one."""
        self._cancel_deadline()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.close, reason)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def _pass_on(self, data: bytes) -> None:
        self._protocol.data_received(data)

    # The methods below are called by asyncio.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        self.address: str = peer[0] if peer else "unknown"
        self.close_in(self.runtime.limits.login_seconds)
        self._protocol.connection_made(transport)
        self.on_open(self)

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        self.count_input(len(data))
        self.check_output(self.transport.get_write_buffer_size())
        if not self.is_dropped:
            self._pass_on(data)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_dropped = True
        self._cancel_deadline()
        for channel in self.channels:
            channel.send_away(LOST)
        self._protocol.connection_lost(exc)
        self.on_close(self)


class Channel:
    """A channel carries one session. It is an SSH channel, or a browser tab's WebSocket."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.session: HostSession | None = None
        self.is_watching = False
        self.has_typed = False
        self.active_at = time.monotonic()
        self.on_drained: Callable[[], None] = lambda: None

    @property
    def has_name(self) -> bool:
        session = self.session
        return session is not None and session.farewell is None and session.has_name

    @property
    def is_at_table(self) -> bool:
        return self.session is not None and self.session.snapshot.table is not None

    def note_input(self) -> None:
        self.has_typed = True
        self.active_at = time.monotonic()

    def send_away(self, reason: Text) -> None:
        if self.session:
            self.session.dismiss(reason)
