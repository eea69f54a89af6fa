"""An SSH connection rations its input, so that one client cannot hold up the others."""

import asyncio

import asyncssh

from gofish_lan.common.messages import Text
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.transports.connection import Connection
from gofish_lan.transports.ssh.asyncssh_internals import ServerConnection

_SLICE_BYTES = 2048
_BACKLOG_BYTES = 64 * 1024


class SshConnection(Connection):
    def __init__(self, runtime: Runtime, options: asyncssh.SSHServerConnectionOptions) -> None:
        self.ssh = ServerConnection(asyncio.get_running_loop(), options)
        self.ssh.set_extra_info(gofish_connection=self)  # That is how its `Login` finds it.
        super().__init__(runtime, self.ssh)
        self._backlog = bytearray()

    def probe(self) -> None:
        self.ssh.round_trip()

    def close(self, reason: Text | None = None) -> None:
        if reason:
            self.ssh.disconnect(asyncssh.DISC_BY_APPLICATION, str(reason))
        super().close()

    def _pass_on(self, data: bytes) -> None:
        """Pass a key press straight on. Handshakes and bulk input wait their turn, in slices."""
        if self.is_established and len(data) <= _SLICE_BYTES and not self._backlog:
            self.ssh.data_received(data)
            return
        if not self._backlog:
            self.runtime.scheduler.queue(self._pass_on_a_slice)
        self._backlog += data
        if len(self._backlog) > _BACKLOG_BYTES:
            self.transport.pause_reading()

    def _pass_on_a_slice(self) -> None:
        if self.is_dropped:
            self._backlog.clear()
        else:
            self.ssh.data_received(bytes(self._backlog[:_SLICE_BYTES]))
            del self._backlog[:_SLICE_BYTES]
        if self._backlog:
            self.runtime.scheduler.queue(self._pass_on_a_slice)
        else:
            self.transport.resume_reading()
