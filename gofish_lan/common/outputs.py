"""Write a file whole, or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gofish_lan.common.refusal import Refusal


@contextmanager
def replacing(path: Path, is_private: bool = False) -> Iterator[BinaryIO]:
    """What is written takes the file's place once it is all on the disk."""
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(4)}.partial")
    mode = 0o600 if is_private else 0o666
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            with path.open("wb") as file:
                yield file
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise Refusal(f"{path} is read-only.")
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists() and not is_private:
            shutil.copymode(target, draft)
        draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.is_file():
            draft.unlink()
