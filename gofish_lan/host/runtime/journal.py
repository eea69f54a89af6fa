"""The host's latest log lines, for the console."""

import logging
import re
import time
from collections import deque

from gofish_lan.host.runtime.broadcast import Broadcast

PRIVATE = {"private": True}
"""As a log call's `extra`: the line is not for a console, which may be on the projector."""


class Journal(logging.Handler):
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
        """Drop every line that mentions it."""
        mention = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
        self.lines = deque((x for x in self.lines if not mention.search(x, 6)), self.lines.maxlen)
        self._progress.post()
