"""Print without ever waiting for a frozen terminal, or for a pipe that nobody reads."""

import io
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

MOST_WAITING = 1_000_000
"""The limit is in characters. It must hold the largest screen several times over."""

_CONGESTED = 8192
_PATIENCE_SECONDS = 1
_GAP = "\nSome lines were left out here, because nothing was reading them.\n"


class Printer(io.TextIOBase):
    """A printer stands in for a standard stream, and queues what is written to it.

    A thread does the waiting, since Windows has no other way.
    """

    def __init__(self, stream: TextIO | None) -> None:
        self.on_drained: Callable[[bool], None] = lambda has_gap: None
        """The thread calls this when a reader who fell behind has caught up.

        It is told whether any text was left out.
        """
        self.congested = False
        self._file = _opened_again(stream)
        self._waiting: deque[str] = deque()
        self._characters = 0
        self._has_gap = False
        self._changed = threading.Condition()
        threading.Thread(target=self._keep_printing, name="printer", daemon=True).start()

    def write(self, text: str) -> int:
        """Queue the text. Once too much is waiting, all is left out until the reader catches up."""
        with self._changed:
            if not self._has_gap:
                self._has_gap = self._characters > MOST_WAITING
                self._add(_GAP if self._has_gap else text)
        return len(text)

    def finish(self) -> None:
        """Give what is waiting a moment to be printed."""
        with self._changed:
            self._changed.wait_for(lambda: not self._waiting, _PATIENCE_SECONDS)

    def _add(self, text: str) -> None:
        self._waiting.append(text)
        self._characters += len(text)
        if self._characters > _CONGESTED:
            self.congested = True
        self._changed.notify_all()

    def _keep_printing(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
            self._print(self._waiting[0])
            with self._changed:
                self._characters -= len(self._waiting.popleft())
                if self.congested and not self._waiting:
                    self._catch_up()
                self._changed.notify_all()

    def _catch_up(self) -> None:
        had_gap = self._has_gap
        self.congested = self._has_gap = False
        self.on_drained(had_gap)

    def _print(self, text: str) -> None:
        if self._file:
            with suppress(OSError):
                self._file.write(text)
                self._file.flush()


def _opened_again(stream: TextIO | None) -> TextIO | None:
    """Open the stream's descriptor as a second file, for the thread to write to.

    Python could not exit while a waiting thread held the lock of the stream itself.
    """
    if stream:
        with suppress(OSError):
            number, encoding = stream.fileno(), stream.encoding
            return open(number, "w", encoding=encoding, errors="replace", closefd=False)
    return None


@contextmanager
def printing_without_waiting() -> Iterator[Printer]:
    """Replace standard output and standard error with printers, and yield the first."""
    output, errors = Printer(sys.stdout), Printer(sys.stderr)
    try:
        with redirect_stdout(output), redirect_stderr(errors):
            yield output
    finally:
        output.finish()
        errors.finish()
