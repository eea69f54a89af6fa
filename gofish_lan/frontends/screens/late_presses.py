"""An Enter that was meant for one prompt must not answer the next."""

import math

_DOUBLE_PRESS_SECONDS = 0.3
_READING_SECONDS = 1.5
_OWED_SECONDS = 8
"""For so long after a prompt ran out, its Enter may still be on the way."""


class LatePresses:
    def __init__(self) -> None:
        self._owed_until = self._deaf_until = -math.inf

    def answered(self, now: float) -> None:
        self._deaf_until = now + _DOUBLE_PRESS_SECONDS

    def lapsed(self, now: float) -> None:
        self._owed_until = now + _OWED_SECONDS

    def prompted(self, now: float) -> None:
        if now < self._owed_until:
            self._deaf_until = now + _READING_SECONDS
            self._owed_until = -math.inf

    def caught_up(self) -> None:
        """The player has shown that they see the screen as it is."""
        self._owed_until = self._deaf_until = -math.inf

    def is_late(self, now: float) -> bool:
        return now < self._deaf_until
