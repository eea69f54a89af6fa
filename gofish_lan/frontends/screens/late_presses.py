"""Keep an Enter that was meant for one prompt from answering the next.

That can happen in two ways. The key may be pressed twice, so presses are ignored for a moment after
an answer. Or a prompt may run out just as the player answers it, so that they still owe it an
Enter. If the next prompt then comes soon, presses are ignored for long enough to read it.
"""

import math

_DOUBLE_PRESS_SECONDS = 0.3
_READING_SECONDS = 1.5
_OWED_SECONDS = 8
"""For this long after a prompt ran out, its Enter may still be on the way."""


class LatePresses:
    def __init__(self) -> None:
        self._owed_until = self._deaf_until = -math.inf

    def answered(self, now: float) -> None:
        """Note that the player has just answered a prompt."""
        self._deaf_until = now + _DOUBLE_PRESS_SECONDS

    def lapsed(self, now: float) -> None:
        """Note that a prompt has ended without the player's answer."""
        self._owed_until = now + _OWED_SECONDS

    def prompted(self, now: float) -> None:
        """Note that a new prompt has come."""
        if now < self._owed_until:
            self._deaf_until = now + _READING_SECONDS
            self._owed_until = -math.inf

    def caught_up(self) -> None:
        """Note that the player has shown that they see the screen as it is."""
        self._owed_until = self._deaf_until = -math.inf

    def is_late(self, now: float) -> bool:
        return now < self._deaf_until
