"""Write a file whole or not at all, and for its owner alone."""

import os
import secrets
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from gofish_lan.common.refusal import Refusal


@contextmanager
def tidying_up_on_stop() -> Iterator[None]:
    """Make a signal that would end the process at once raise an exception, as Ctrl+C does."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
                number = getattr(signal, name, None)
                if number and signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, lambda caught, _frame: sys.exit(128 + caught))
                    stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft, which takes the file's place once all that is written is on the disk."""
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            with path.open("wb") as file:
                yield file
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise Refusal(f"{path} is read-only.")
        with (
            tidying_up_on_stop(),
            open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
        ):
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.is_file():
            draft.unlink()
