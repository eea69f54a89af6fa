"""Start a process so that it, and all that it starts, can be killed at once."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock

Process = subprocess.Popen[bytes]

_lock = Lock()
_killers: dict[Process, Callable[[], object]] = {}


def start_tree(words: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Process:
    """Start a process with three pipes, out of the reach of the terminal and its Ctrl+C."""
    with _lock:
        process = subprocess.Popen(
            words,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=environment,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        _killers[process] = _killer(process)
    return process


@contextmanager
def safe_import_path() -> Iterator[None]:
    """Keep the current folder off the import path of the Python processes started meanwhile.

    Without this, a new worker would import a pupil's random.py from there.
    """
    with ExitStack() as stack:
        if not os.environ.get("PYTHONSAFEPATH"):
            os.environ["PYTHONSAFEPATH"] = "1"
            stack.callback(os.environ.pop, "PYTHONSAFEPATH")
        yield


def kill_tree(process: Process) -> None:
    with _lock:
        _kill(process)


def kill_all_and_exit() -> None:
    """Kill every tree, and end this process.

    Any thread may call this. The lock is never released, so that no other thread starts a process
    meanwhile.
    """
    with _lock:
        for process in list(_killers):
            _kill(process)
        os._exit(0)


def _kill(process: Process) -> None:
    if killer := _killers.pop(process, None):
        with suppress(OSError):
            killer()
    with suppress(OSError):
        process.kill()
    process.wait()


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
    _SET_QUOTA_AND_TERMINATE = 0x0101
    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE = 0x2000

    def _killer(process: Process) -> Callable[[], object]:
        """Put the process in a job, and return a function that closes the job's handle.

        Windows kills everything in a job when its handle closes, as it also does if this process
        dies.
        """
        job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        # This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Only its fifth word, the flags, is set.
        limits = (wintypes.DWORD * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = _KILL_ON_CLOSE
        _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        handle = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process.pid))
        _kernel.AssignProcessToJobObject(job, handle)
        _kernel.CloseHandle(handle)
        return lambda: _kernel.CloseHandle(job)

else:
    import signal

    def _killer(process: Process) -> Callable[[], object]:
        return lambda: os.killpg(process.pid, signal.SIGKILL)
