"""Choose the moments for garbage collections, each of which stops every table."""

import asyncio
import gc
import time
from collections.abc import Sized

from gofish_lan.host.runtime.load import Load
from gofish_lan.store.writer import Writer

_NEVER = 2**30
_QUIET_SECONDS = 5
_LONGEST_GAP_SECONDS = 1800
_FEWEST_DEPARTURES = 60
_DUSTING_SECONDS = 0.0005
_DUSTING_GAPS = (0.005, 0.5)


class GarbageCollector:
    """Play leaves next to no cyclic garbage; players who go leave their whole app."""

    def __init__(self, connections: Sized, writer: Writer, load: Load) -> None:
        self._load = load
        self._has_set_aside = False
        self._connections = connections
        self._writer = writer
        self._departures = 0
        self._saves = 0
        self._loop = asyncio.get_running_loop()
        gc.collect()
        gc.freeze()
        gc.set_threshold(2000, 5, _NEVER)
        self._timer = self._loop.call_later(_LONGEST_GAP_SECONDS, self._sweep)
        self._dust(_DUSTING_GAPS[1])

    def note_departure(self) -> None:
        self._departures += 1
        if self._departures > _FEWEST_DEPARTURES + 2 * len(self._connections):
            self._sweep()
        elif self._departures == 1:
            self._loop.call_later(_QUIET_SECONDS, self._sweep_if_quiet)

    def _dust(self, gap: float) -> None:
        """Collect the young objects so often that there are never many.

        Python counts objects made less objects freed. Each frame replaces the last, so left to
        itself it would wait until every player's screen was young, and look through them all.
        """
        if self._load.is_overloaded:  # They are set aside unseen, until the next sweep.
            gc.freeze()
            self._has_set_aside = True
        started = time.perf_counter()
        gc.collect(1)
        gap *= min(2, _DUSTING_SECONDS / max(time.perf_counter() - started, 1e-6))
        gap = min(max(gap, _DUSTING_GAPS[0]), _DUSTING_GAPS[1])
        self._loop.call_later(gap, self._dust, gap)

    def _sweep_if_quiet(self) -> None:
        saves, self._saves = self._saves, self._writer.saves
        if saves == self._saves:
            self._sweep()
        elif self._departures:
            self._loop.call_later(_QUIET_SECONDS, self._sweep_if_quiet)

    def _sweep(self) -> None:
        if self._has_set_aside:
            gc.unfreeze()
            self._has_set_aside = False
        gc.collect()
        self._departures = 0
        self._timer.cancel()
        self._timer = self._loop.call_later(_LONGEST_GAP_SECONDS, self._sweep)
