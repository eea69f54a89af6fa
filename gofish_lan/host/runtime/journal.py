"""The journal keeps the host's latest log lines, for the console."""

import logging
import re
import time
from collections import deque

from gofish_lan.host.runtime.broadcast import Broadcast

PRIVATE = {"private": True}
"""Give this as a log call's `extra` to keep the line off the console, which may be projected."""


class Journal(logging.Handler):
    """The journal is a log handler that keeps the first line of each of the latest records."""

    def __init__(self, progress: Broadcast) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=100)
        self._progress = progress

    def emit(self, record: logging.LogRecord) -> None:
        if hasattr(record, "private"):
            return
        first_line = record.getMessage().partition("\n")[0]
        self.lines.append(f"{time.strftime('%H:%M')} {first_line}")
        self._progress.post()

    def forget(self, name: str) -> None:
        """Drop every line that mentions this name or table code."""
        mention = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
        after_the_time = len("00:00 ")
        kept = (line for line in self.lines if not mention.search(line, after_the_time))
        self.lines = deque(kept, self.lines.maxlen)
        self._progress.post()
