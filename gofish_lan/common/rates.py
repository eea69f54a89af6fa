"""Limit how often something may happen."""

import time
from collections.abc import Callable


class Allowance:
    """An allowance is a token bucket: `burst` may be spent at once, and then `per_second`."""

    def __init__(
        self, burst: float, per_second: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._now = now
        self._burst = self._left = burst
        self._per_second = per_second
        self._counted_at = self._now()

    def spend(self, amount: float = 1) -> bool:
        """Spend the amount if that much is left, and return whether it was."""
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if amount > self._left:
            return False
        self._left -= amount
        return True

    def give_back(self) -> None:
        self._left += 1
