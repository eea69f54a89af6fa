"""Rate limiting."""

import time


class Allowance:
    """A token bucket: `burst` at once, then `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._counted_at = time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
