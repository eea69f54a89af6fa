"""Workers are the processes that play a contest's tables.

However the contest ends, they and their programs end too. Each worker waits on a pipe, the
lifeline, whose other end only the main process holds. When that closes, even because the main
process was killed, the worker kills its programs and exits.
"""

import multiprocessing
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection

from gofish_lan.common.process_trees import kill_all_and_exit, safe_import_path


@contextmanager
def workers(count: int) -> Iterator[Executor]:
    # They are spawned on every system, so that only this process holds the lifeline's other end.
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    with ExitStack() as stack:
        stack.enter_context(safe_import_path())
        stack.callback(lifeline.close)
        pool = ProcessPoolExecutor(count, context, _begin, (lifeline,))
        stack.callback(pool.shutdown)
        stack.callback(held.close)
        with _deaf_to_ctrl_c():
            for _ in range(count):
                pool.submit(int)  # Each starts a worker.
        yield pool


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl+C for a while.

    Workers inherit this, except on Windows, and so print no traceback while they load.
    """
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, before)
        yield


def _begin(lifeline: Connection) -> None:
    # A worker that died of a signal would leave its programs running.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    kill_all_and_exit()
