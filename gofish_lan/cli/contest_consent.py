"""This module asks before a folder of other people's code is run for the first time."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.common.wording import counted
from gofish_lan.store.data_folder import default_folder


def ask_before_running(folder: Path, files: int) -> None:
    """Refuse unless the person at the terminal says yes, or has done so for this folder before.

    A script is not asked. If a yes cannot be remembered, it is asked for again next time.
    """
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        return
    with suppress(OSError, Refusal):
        if _mark_of(folder).exists():
            return
    print(
        f"This runs {counted(files, 'file')} from {clean(str(folder.resolve()))} as you.\n"
        "They can read, change and send whatever you can, so read them first.\n"
        "Run this folder, now and from now on? [y/N] ",
        end="",
        file=sys.stderr,
        flush=True,
    )
    if sys.stdin.buffer.readline().strip().lower() not in (b"y", b"yes"):
        raise Refusal("Nothing was run.")
    with suppress(OSError, Refusal):
        mark = _mark_of(folder)
        for parent in (default_folder(), mark.parent):
            parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        mark.touch(mode=0o600)


def _mark_of(folder: Path) -> Path:
    """Return the file that remembers a yes.

    It is not kept in the folder itself, where a pupil could hand one in.
    """
    return default_folder() / "contests" / sha256(os.fsencode(folder.resolve())).hexdigest()
