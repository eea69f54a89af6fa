"""These functions hide what differs between operating systems, each with its fallback."""

import asyncio
import signal
import sys
from collections.abc import Callable


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def on_stop_signal(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number is None or (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            continue
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
            # A loop that cannot be sent a wake-up has one waiting, which is worth no traceback.
            signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)


def allow_open_files(wanted: int) -> int | None:
    """Raise the limit on open files.

    Many systems start a process with room for only 256 or 1,024 connections.

    Return the limit that now holds, if there is one.
    """
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = wanted if hard < 0 else min(wanted, hard)
    while 0 <= soft < most:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            soft = most
        except (ValueError, OSError):
            most //= 2  # macOS has a ceiling below the hard limit that it reports.
    return soft if soft >= 0 else None
