"""This module exchanges JSON lines with a process, and never waits long for it."""

import io
import os
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Full, Queue

from gofish_lan.common.process_trees import Process
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.frontends.bot.framing import JsonLines, Message
from gofish_lan.host.api.limits import Limits

EXITED = object()
SILENCE = object()
_MOST_WAITING = 1000
_DYING_SECONDS = 2


class Pipes:
    """Pipes have a thread for each of a process's three streams, and queues to and from them."""

    def __init__(self, process: Process, echo: Callable[[bytes], object] | None = None) -> None:
        """`echo` is given what the process writes to standard error."""
        self.process = process
        self._echo = echo
        self._framing = JsonLines(Limits().line_length)
        self._answers: Queue[object] = Queue(_MOST_WAITING)
        self._outbox: Queue[bytes] = Queue()
        self._closed = False
        self._last_errors = b""
        # Threads are needed because pipes cannot be polled on Windows.
        self._error_reader = threading.Thread(target=self._read_errors, daemon=True)
        self._error_reader.start()
        for work in (self._read, self._write):
            threading.Thread(target=work, daemon=True).start()

    def send(self, *news: Message) -> None:
        """Queue messages for the process. They are dropped if it has left too many unread."""
        if news and not self._closed and self._outbox.qsize() < _MOST_WAITING:
            self._outbox.put(b"".join(map(self._framing.encode, news)))

    def receive(self, seconds: float) -> object:
        """Return the next line, decoded, or else `SILENCE` or `EXITED`."""
        try:
            return self._answers.get(timeout=max(0, seconds))
        except Empty:
            return SILENCE

    def waiting(self) -> list[object]:
        """Take and return the lines that have come already."""
        return [self._answers.get() for _ in range(self._answers.qsize())]

    def close(self) -> None:
        """Close the process's input once the queue is written, and ignore its further output."""
        self._closed = True
        self._outbox.put(b"")

    def await_exit(self) -> int | None:
        """Return the exit status if it comes soon, and otherwise None."""
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_DYING_SECONDS)
            self._error_reader.join(_DYING_SECONDS)
        return self.process.returncode

    def last_error(self) -> str:
        """Return the last line on standard error, which in a traceback names the cause."""
        lines = self._last_errors.decode(errors="replace").strip().splitlines()
        return clip(clean(lines[-1]), 300, "...") if lines else ""

    def _write(self) -> None:
        assert self.process.stdin is not None
        with suppress(OSError), self.process.stdin as pipe:
            while data := self._outbox.get():
                pipe.write(data)
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as pipe:
            while data := os.read(pipe.fileno(), io.DEFAULT_BUFFER_SIZE):
                for answer in self._framing.feed(data):
                    if self._closed:
                        break
                    self._pass_on(answer)
        self._pass_on(EXITED)

    def _pass_on(self, answer: object) -> None:
        while not self._closed:
            with suppress(Full):
                return self._answers.put(answer, timeout=0.2)
        return None

    def _read_errors(self) -> None:
        assert self.process.stderr is not None
        with self.process.stderr as pipe:
            while data := os.read(pipe.fileno(), io.DEFAULT_BUFFER_SIZE):
                self._last_errors = (self._last_errors + data)[-2000:]
                if self._echo:
                    with suppress(OSError):
                        self._echo(data)
