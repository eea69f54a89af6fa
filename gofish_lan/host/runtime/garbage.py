"""Keep garbage collections short or rare, since each stops every table."""

import asyncio
import gc
from collections.abc import Sized

# Python counts objects made less objects freed. Each frame replaces the last, so with a higher
# threshold every player's screen would be young, and be looked through, by the time it is reached.
_YOUNG_OBJECTS = 100
_NEVER = 2**30
_LONGEST_GAP_SECONDS = 1800
_FEWEST_DEPARTURES = 60


class GarbageCollector:
    """The collector puts off a full collection until many players have left, or for half an hour.

    A departure leaves a whole app behind as garbage, whereas play leaves next to nothing.
    """

    def __init__(self, connections: Sized) -> None:
        self._connections = connections
        self._departures = 0
        self._timer: asyncio.TimerHandle | None = None
        self._collect()
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, 10, _NEVER)

    def note_departure(self) -> None:
        self._departures += 1
        if self._departures > _FEWEST_DEPARTURES + 2 * len(self._connections):
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._departures = 0
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_LONGEST_GAP_SECONDS, self._collect)
