"""The launcher runs a pupil's file for `contest`, as `python -P launcher.py FILE SEED`.

It is started hundreds of times, so it imports next to nothing. The file's folder is not on the
import path, where a classmate's `random.py` would replace Python's own.
"""

import os
import random
import sys
from types import CodeType, ModuleType

_MOST_MEMORY = 2**30


def describe(error: BaseException, file: str) -> str:
    """Describe an error in one line, with the last place that it passed in the pupil's code."""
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

        try:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        except (ValueError, OSError):
            return  # The system has a lower limit already, or takes none.


def compiled(file: str) -> CodeType:
    """Compile the file, however an editor saved it."""
    with open(file, "rb") as source:  # noqa: PTH123
        data = source.read()
    try:
        return compile(data.decode("utf-8-sig"), file, "exec")
    except (ValueError, SyntaxError):
        # This import takes longer than a table's games, so plain UTF-8 is tried without it.
        from gofish_lan.common.text_files import decode_text

        return compile(decode_text(data).text, file, "exec")


def launch(file: str, seed: str) -> None:
    """Run the file as the main module, and report on standard error what ended it."""
    limit_memory()
    # Nobody reads what it prints, so standard error is kept for the cause of its end.
    report = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    answers = sys.stdout
    sys.argv = [file]
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = file
    random.seed(seed)
    try:
        exec(compiled(file), vars(module))
    except BaseException as error:
        os.write(report, describe(error, file).encode(errors="replace"))
    try:
        answers.flush()
    finally:
        os._exit(0)  # This does not wait for any thread that the file started.


if __name__ == "__main__":
    launch(*sys.argv[1:])
