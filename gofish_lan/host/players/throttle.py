"""Bound how fast a secret can be guessed, without locking out those who know it.

All guesses stand in one line, however many connections they come from. The line moves at once
while wrong guesses are few, and otherwise at a fixed rate. Right guesses stand in it too, since the
lack of a wait would give the answer away. Each network has one place in the line at a time, so a
guesser with many connections hardly holds up anybody on another device.
"""

import asyncio
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeVar
from weakref import WeakValueDictionary

from gofish_lan.common.rates import Allowance
from gofish_lan.host.runtime.clock import Clock

T = TypeVar("T")

FREE_MISSES = 60
"""A whole class may mistype, or come back with old tabs, before anybody has to wait."""
_LONGEST_PENALTY = 8


class Throttle:
    """A throttle is the one line in which all guesses at one kind of secret wait."""

    def __init__(self, clock: Clock, misses_a_second: float) -> None:
        self._clock = clock
        self._gap = 1 / misses_a_second
        self._misses = Allowance(FREE_MISSES, misses_a_second, clock.now)
        self._line = asyncio.Lock()
        self._networks = WeakValueDictionary[str, asyncio.Lock]()

    async def guess(self, address: str, check: Callable[[], T]) -> T:
        """Wait for a turn, and then return `check()`. A false result counts as a miss."""
        own_line = self._networks.setdefault(_network_of(address), asyncio.Lock())
        async with own_line, self._line:
            # Every guess is paid for as a miss before it is checked, and a right one is refunded.
            while not self._misses.spend():
                await self._clock.sleep(self._gap)
            if found := check():
                self._misses.give_back()
            return found

    async def penalise(self, misses: int) -> None:
        """Hold up the one connection that has now missed this many times."""
        doubled = 0.25 * 2 ** min(misses, 10)
        await self._clock.sleep(min(_LONGEST_PENALTY, doubled))


def _network_of(address: str) -> str:
    """Return what counts as one guesser. A device can take any address of its IPv6 network."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address) and not parsed.ipv4_mapped:
        return str(ip_network((parsed.packed, 64), strict=False))
    return address
