"""Keep the machine from falling asleep by itself while people play."""

import math
import sys
import threading
from collections.abc import Sized
from contextlib import suppress

from gofish_lan.host.runtime.runtime import Runtime

_SECONDS = 2
_EMPTY_SECONDS = 120
"""The machine may sleep the moment that it is let go, so a lapse of the Wi-Fi must not do that."""
_QUIET_SECONDS = 1800
"""This is longer than a teacher talks. A window left open does not hold the machine all night."""


def keep_awake(runtime: Runtime, players: Sized) -> None:
    """Hold off sleep while the host is in use. `players` are those who are connected."""
    attended_at = changed_at = -math.inf
    edition = -1
    release: threading.Event | None = None

    def look() -> None:
        nonlocal attended_at, changed_at, edition, release
        now = runtime.clock.now()
        if players:
            attended_at = now
        if edition != runtime.progress.edition:
            edition, changed_at = runtime.progress.edition, now
        in_use = now - attended_at < _EMPTY_SECONDS and now - changed_at < _QUIET_SECONDS
        if release and (runtime.closing or not in_use):
            release.set()
            release = None
        if runtime.closing:
            return
        if in_use and not release:
            release = threading.Event()
            threading.Thread(target=_hold, args=[release], name="awake", daemon=True).start()
        runtime.clock.call_later(_SECONDS, look)

    look()


def _hold(release: threading.Event) -> None:
    """Keep the machine awake until `release` is set.

    This has its own thread, since the system may be slow to answer, or refuse. The system lets go
    by itself when the process ends.
    """
    with suppress(Exception):
        from wakepy import keep  # It is slow to import.

        # With Modern Standby, Windows sleeps as soon as the screen goes dark.
        mode = keep.presenting if sys.platform == "win32" else keep.running
        with mode(on_fail="pass"):
            release.wait()
