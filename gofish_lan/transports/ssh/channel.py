"""An SSH channel is a `Link`, with bounds on what waits in either direction.

Input gathers in an inbox until the front end reads it, and reading from the client pauses while the
inbox is full.

Output is harder to bound, because the buffers of both systems and of the network hide how far
behind a client is. So after a few kilobytes the channel asks for a receipt, which is a request that
the client must answer. All that was written since the last answered request counts as unconfirmed.
Too much of that makes the channel `congested`, and a late answer makes it `slow` for a while.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

import asyncssh

from gofish_lan.common.messages import Text
from gofish_lan.transports.connection import LOST, Channel
from gofish_lan.transports.ssh.connection import SshConnection

_DEFAULT_COLUMNS = 80
_DEFAULT_ROWS = 24
_CTRL_C = b"\x03"
_CTRL_D = b"\x04"
_READ_BYTES = 8192
_RECEIPT_BYTES = 4096
_CONGESTED_BYTES = 8192
_SLOW_RECEIPT_SECONDS = 0.3
_STAYS_SLOW_SECONDS = 20


class SshChannel(Channel, asyncssh.SSHServerSession[bytes]):
    """This is one SSH session, as asyncssh drives it and as a front end reads and writes it."""

    connection: SshConnection

    def __init__(
        self,
        connection: SshConnection,
        on_start: Callable[["SshChannel"], None],
        on_end: Callable[["SshChannel"], None],
    ) -> None:
        super().__init__(connection)
        self.size = (_DEFAULT_COLUMNS, _DEFAULT_ROWS)
        self.term: str | None = None
        self.cooked = False
        """A cooked channel handles line ends, Ctrl+C and Ctrl+D as a terminal does.

        This is for front ends that expect a pipe.
        """
        self.on_resize: Callable[[], None] = lambda: None
        self.closed = False
        self.sent_away_for: Text | None = None
        self._awaits_command = False
        self._runtime = connection.runtime
        self._on_start = on_start
        self._on_end = on_end
        self._inbox = bytearray()
        self._arrived = asyncio.Event()
        self._input_ended = False
        self._unconfirmed = 0
        self._receipt: asyncio.Task[None] | None = None
        self._window_full = False
        self._slow_until = 0.0

    @property
    def command(self) -> str:
        return self._channel.get_command() or ""

    @property
    def environment(self) -> dict[str, str]:
        sent = self._channel.get_environment_bytes().items()
        variables = {key.decode("latin-1"): value.decode("latin-1") for key, value in sent}
        return variables | {"TERM": self.term or ""}

    @property
    def congested(self) -> bool:
        return self._window_full or self._unconfirmed > _CONGESTED_BYTES

    @property
    def slow(self) -> bool:
        return self._runtime.clock.now() < self._slow_until

    async def read(self) -> bytes:
        if self._inbox:
            await self._runtime.scheduler.turn()
        while not (self._inbox or self._input_ended):
            self._arrived.clear()
            await self._arrived.wait()
        data = bytes(self._inbox[:_READ_BYTES])
        del self._inbox[:_READ_BYTES]
        if not self._inbox and not self.closed:
            self._channel.resume_reading()
        return data

    def write(self, data: bytes) -> None:
        if self.closed or self._channel.is_closing():
            return
        self._channel.write(data.replace(b"\n", b"\r\n") if self.cooked else data)
        self._unconfirmed += len(data)
        self._ask_for_receipt()
        unread = max(self._unconfirmed, self._channel.get_write_buffer_size())
        self.connection.check_output(unread - len(data))  # One large write is no backlog.

    def write_error(self, line: Text) -> None:
        line_end = b"\r\n" if self.term else b"\n"
        with suppress(BrokenPipeError):
            self._channel.write_stderr(str(line).encode() + line_end)

    def exit(self, status: int) -> None:
        if not self.closed:
            self._channel.exit(status)

    def send_away(self, reason: Text) -> None:
        super().send_away(reason)
        self.sent_away_for = reason
        if self._awaits_command:
            self.write_error(reason)
            self.exit(2)

    # The methods below are called by asyncssh.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(high=1, low=0)
        self._awaits_command = True
        if self.sent_away_for:
            self.send_away(self.sent_away_for)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.term = term_type[:64] or "unknown"
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        limits = self._runtime.limits
        self.size = (
            min(width or _DEFAULT_COLUMNS, limits.window_columns),
            min(height or _DEFAULT_ROWS, limits.window_rows),
        )
        self.on_resize()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self._awaits_command = False
        self._on_start(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.note_input()
        if self.cooked and data in (_CTRL_C, _CTRL_D):
            self.eof_received()
        elif not self._input_ended:
            self._inbox += data
            self._arrived.set()
            if len(self._inbox) > _READ_BYTES:
                self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._input_ended = True
        self._arrived.set()
        return True

    def pause_writing(self) -> None:
        self._window_full = True

    def resume_writing(self) -> None:
        self._window_full = False
        asyncio.get_running_loop().call_soon(self.on_drained)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True
        self._inbox.clear()
        self.eof_received()
        if self._receipt:
            self._receipt.cancel()
        super().send_away(LOST)
        self._on_end(self)

    def _ask_for_receipt(self) -> None:
        # Only the client's answer shows how much still lies in the buffers along the way.
        if self._unconfirmed > _RECEIPT_BYTES and self._receipt is None:
            self._receipt = asyncio.create_task(self._await_receipt())

    async def _await_receipt(self) -> None:
        sent = self._unconfirmed
        asked_at = self._runtime.clock.now()
        await self.connection.ssh.round_trip()
        now = self._runtime.clock.now()
        if now - asked_at > _SLOW_RECEIPT_SECONDS:
            self._slow_until = now + _STAYS_SLOW_SECONDS
        was_congested = self.congested
        self._unconfirmed -= sent
        self._receipt = None
        self._ask_for_receipt()
        if was_congested:
            self.on_drained()
