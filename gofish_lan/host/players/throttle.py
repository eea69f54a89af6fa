"""Slow down guessing, without locking out those who share the guesser's address."""

import asyncio
from typing import NamedTuple

from gofish_lan.host.runtime.clock import Clock

_GAP_SECONDS = 0.05
_SUSPECT_SECONDS = 60
_LONGEST_PENALTY = 8


class _Suspect(NamedTuple):
    until: float
    line: asyncio.Lock


class Throttle:
    """After a wrong try, an address's tries stand in one line that moves 20 times a second.

    Right tries stand in it too: otherwise the lack of a wait would give the answer away.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._suspects: dict[str, _Suspect] = {}

    async def wait_in_line(self, address: str) -> None:
        now = self._clock.now()
        self._suspects = {key: each for key, each in self._suspects.items() if each.until > now}
        if address in self._suspects:
            async with self._suspects[address].line:
                await self._clock.sleep(_GAP_SECONDS)

    def suspect(self, address: str) -> None:
        known = self._suspects.get(address)
        line = known.line if known else asyncio.Lock()
        self._suspects[address] = _Suspect(self._clock.now() + _SUSPECT_SECONDS, line)

    async def penalise(self, address: str, misses: int) -> None:
        """Hold up the one connection that has now missed this many times."""
        self.suspect(address)
        await self._clock.sleep(min(_LONGEST_PENALTY, 0.25 * 2 ** min(misses, 10)))
