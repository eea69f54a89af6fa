"""This module makes the process's standard input and output a link for text mode to talk over."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

_CHUNK = 4096


class StandardStreams:
    """This link leaves line editing to the terminal, whose own is what a screen reader knows."""

    size = (80, 24)
    congested = slow = False

    def __init__(self) -> None:
        self.on_resize: Callable[[], None] = lambda: None
        self.on_drained: Callable[[], None] = lambda: None
        self._is_heard = True

    async def read(self) -> bytes:
        if sys.stdin is None or not self._is_heard:
            return b""
        loop = asyncio.get_running_loop()
        arrived: asyncio.Queue[bytes] = asyncio.Queue()

        def wait_for_input() -> None:
            data = b""
            # A buffered read would keep Python from exiting. A Windows console gives UTF-8.
            with suppress(OSError):
                data = sys.stdin.buffer.raw.read(_CHUNK) or b""  # type: ignore[union-attr]
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(arrived.put_nowait, data)

        # Windows cannot poll a console, and an executor's thread would hold up the exit.
        Thread(target=wait_for_input, daemon=True).start()
        return await arrived.get()

    def write(self, data: bytes) -> None:
        try:
            print(data.decode(), end="", flush=True)
        except OSError:
            self._is_heard = False
