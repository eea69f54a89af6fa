"""One TCP connection, with its input rationed so that it cannot hold up the others."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import asyncssh

from gofish_lan.common.messages import Text
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.transports.ssh.asyncssh_internals import ServerConnection
from gofish_lan.transports.traffic import Traffic

BEATS_TO_A_PROBE = 7
_SLICE_BYTES = 2048
_BACKLOG_BYTES = 64 * 1024
_GOODBYE_SECONDS = 1


class Connection(ServerConnection):
    def __init__(self, options: asyncssh.SSHServerConnectionOptions, runtime: Runtime) -> None:
        super().__init__(options)
        self.on_drop: Callable[[Text], bool] = lambda reason: False
        """Returns whether there is a channel on which to show the reason."""
        self._runtime = runtime
        self.traffic = Traffic(runtime.limits)
        self._backlog = bytearray()
        self._dropped = False
        self._silent_beats = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)
        super().connection_made(transport)

    def data_received(self, data: bytes, datatype: Any = None) -> None:
        self._silent_beats = 0
        if self._dropped:
            return
        if self.traffic.is_too_far_behind(self._socket.get_write_buffer_size()):
            self.abort()
            return
        try:
            self.traffic.count_input(len(data))
        except Refusal as refusal:
            self.drop(refusal.reason)
            return
        if self.logged_in and len(data) <= _SLICE_BYTES and not self._backlog:
            super().data_received(data)
        else:
            # Handshakes and bulk input wait their turn; key presses do not.
            if not self._backlog:
                self._runtime.scheduler.queue(self._take_slice)
            self._backlog += data
            if len(self._backlog) > _BACKLOG_BYTES:
                self._socket.pause_reading()

    def count_beat(self) -> None:
        """Probe a client that has long been silent, and give it as long again to answer."""
        if self.logged_in:
            self._silent_beats += 1
        if self._silent_beats == BEATS_TO_A_PROBE:
            self._runtime.scheduler.queue(self.round_trip)
        elif self._silent_beats == 2 * BEATS_TO_A_PROBE:
            self._runtime.scheduler.queue(self.abort)

    def send_away(self, reason: Text) -> None:
        self.drop(reason, asyncssh.DISC_TOO_MANY_CONNECTIONS)

    def drop(self, reason: Text, code: int = asyncssh.DISC_BY_APPLICATION) -> None:
        """Hang up, leaving a moment for the reason to be shown and the terminal restored."""
        if not self._dropped:
            self._dropped = True
            self._backlog.clear()
            self._socket.resume_reading()
            seconds = _GOODBYE_SECONDS if self.on_drop(reason) else 0
            asyncio.get_running_loop().call_later(seconds, self.disconnect, code, str(reason))

    def _take_slice(self) -> None:
        if self._socket.is_closing():
            self._backlog.clear()
            return
        piece = bytes(self._backlog[:_SLICE_BYTES])
        del self._backlog[:_SLICE_BYTES]
        super().data_received(piece)
        if self._backlog:
            self._runtime.scheduler.queue(self._take_slice)
        else:
            self._socket.resume_reading()
