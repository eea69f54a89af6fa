"""Where a host's log lines go."""

import logging
import os
import sys
import threading
from contextlib import suppress
from queue import Full, Queue

_MOST_WAITING = 1000


class PrintedLog(logging.Handler):
    """Prints from a thread, so that a frozen terminal or an unread pipe cannot stop the games."""

    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
        self._lines: Queue[bytes] = Queue(_MOST_WAITING)
        self._thread = threading.Thread(target=self._print, name="log", daemon=True)
        self._thread.start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(Full):
            line = self.format(record) + os.linesep
            self._lines.put_nowait(line.encode(sys.stdout.encoding, "replace"))

    def close(self) -> None:
        with suppress(Full):
            self._lines.put_nowait(b"")
        self._thread.join(0.5)
        super().close()

    def _print(self) -> None:
        while line := self._lines.get():
            # Unbuffered, so that no lock is held while it waits. `os.write` would not do: a
            # Windows console would read the bytes in its own code page.
            with suppress(OSError), open(sys.stdout.fileno(), "wb", 0, closefd=False) as output:
                output.write(line)
