"""Run a pupil's file for `contest`: `python -P launcher.py FILE SEED`.

It is started hundreds of times, so it imports little. The file's folder is not on the import
path, where a classmate's `random.py` would replace Python's own.
"""

import os
import random
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from gofish_lan.common.text_files import decode_text

_MOST_MEMORY = 2**30


def describe(error: BaseException, file: str) -> str:
    """One line, with the last place in the pupil's own code."""
    line = None
    text = str(error)
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == file:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename == file:
        line, text = error.lineno, error.msg
    place = f" on line {line}" if line else ""
    return " ".join(f"{type(error).__name__}{place}: {text[:500]}".split()).removesuffix(":")


def limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def launch(file: str, seed: str) -> None:
    limit_memory()
    # Nobody reads what it prints, so standard error is kept for the cause of its end.
    report = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.argv = [file]
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = file
    random.seed(seed)
    try:
        exec(compile(decode_text(Path(file).read_bytes()).text, file, "exec"), vars(module))
    except BaseException as error:
        os.write(report, describe(error, file).encode(errors="replace"))
    with suppress(Exception):
        assert sys.__stdout__
        sys.__stdout__.flush()
    os._exit(0)  # Without waiting for any thread that it started.


if __name__ == "__main__":
    launch(*sys.argv[1:])
