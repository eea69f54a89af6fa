"""Measure how busy the host is, to decide whether it can afford motion."""

from gofish_lan.host.runtime.clock import Clock

_WINDOW_SECONDS = 0.1
_LIGHT = 0.7


class Load:
    """The load is the share of the time for which the event loop has lately been working.

    It is measured when somebody asks, so it needs no timer.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._measured_at = clock.now()
        self._busy = clock.busy()
        self._share = 0.0

    @property
    def is_light(self) -> bool:
        return self._busy_share() < _LIGHT

    def _busy_share(self) -> float:
        now = self._clock.now()
        if (elapsed := now - self._measured_at) >= _WINDOW_SECONDS:
            busy = self._clock.busy()
            lately = (busy - self._busy) / elapsed
            # One burst, such as a deal on six large screens, is no reason to stop.
            weight = min(1, elapsed / (3 * _WINDOW_SECONDS))
            self._share += (lately - self._share) * weight
            self._measured_at, self._busy = now, busy
        return self._share
