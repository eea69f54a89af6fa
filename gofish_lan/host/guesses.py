"""Slow down guessing, without locking out those who share the guesser's address."""

import asyncio
import time

_GAP_SECONDS = 0.05
_SUSPECT_SECONDS = 60
_LONGEST_PENALTY = 8


class Guesses:
    """After a wrong try, an address's tries stand in one queue that moves 20 times a second.

    Right tries queue too: otherwise the lack of a wait would give the answer away.
    """

    def __init__(self) -> None:
        self._next_try: dict[str, float] = {}

    async def wait_in_line(self, address: str) -> None:
        now = time.monotonic()
        if self._next_try.get(address, -_SUSPECT_SECONDS) + _SUSPECT_SECONDS > now:
            slot = max(now, self._next_try[address])
            self._next_try[address] = slot + _GAP_SECONDS
            await asyncio.sleep(slot - now)

    async def penalise(self, address: str, misses: int) -> None:
        """Hold up the one connection that has now missed this many times."""
        now = time.monotonic()
        if address not in self._next_try:
            recent = now - _SUSPECT_SECONDS
            self._next_try = {each: at for each, at in self._next_try.items() if at > recent}
        self._next_try[address] = max(now, self._next_try.get(address, now))
        await asyncio.sleep(min(_LONGEST_PENALTY, 0.25 * 2 ** min(misses, 10)))
