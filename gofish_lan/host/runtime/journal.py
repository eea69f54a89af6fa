"""The host's latest log lines, for the console."""

import logging
import time
from collections import deque

from gofish_lan.host.runtime.broadcast import Broadcast


class Journal(logging.Handler):
    def __init__(self, progress: Broadcast) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=100)
        self._progress = progress

    def emit(self, record: logging.LogRecord) -> None:
        first_line = record.getMessage().partition("\n")[0]
        self.lines.append(f"{time.strftime('%H:%M')} {first_line}")
        self._progress.post()
