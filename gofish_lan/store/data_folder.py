"""The data folder holds the database, the host key, and the other files that are named here."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from gofish_lan.common.refusal import Refusal

HOST_KEY_FILE = "ssh_host_ed25519_key"
LOCK_FILE = "host.lock"
CRASH_LOG = "crashes.log"
PAGE_IS_ON = "page-is-on"
"""This file is empty. The choice is the whole host's, so no group could keep it."""


def default_folder() -> Path:
    try:
        return user_data_path("gofish-lan", appauthor=False)
    except RuntimeError:
        raise Refusal("This user has no home folder. Name a data folder with --data-dir.") from None


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Make the folder, and keep other hosts out of it. The system frees the lock if we die."""
    from filelock import FileLock, Timeout  # It is slow to import, and readers need no lock.

    lock = FileLock(folder / LOCK_FILE, blocking=False, mode=0o600)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Refusal(
            f"Another host is already using {folder}. Stop it, or give this one its own "
            "--data-dir and --port."
        ) from None
    except OSError as error:
        raise Refusal(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def identity(path: Path) -> object | None:
    """Return a value that stays equal while the path names the same file, or None with no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
