"""This is the entry point. It turns a user's mistake into one line on standard error."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gofish_lan.cli.parser import build_parser
from gofish_lan.common.refusal import Refusal

_INTERRUPTED = 130
_WHAT_TO_TYPE = """\
Go Fish, for everybody on your network. Type one of these:

  gofish-lan host     Start a game for friends, and see what they type.
  gofish-lan play     Play against bots, on this computer alone.
  gofish-lan join     Join a game that somebody else has started.
  gofish-lan --help   See the commands for teachers and for bots."""


def main(arguments: Sequence[str] | None = None) -> int:
    # The shark's matrices are tiny: a pool of threads would only get in its way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _print_any_name()
    parser = build_parser()
    try:
        options = parser.parse_args(arguments)
        if options.version:
            from importlib.metadata import version  # It is slow to import.

            print("gofish-lan", version("gofish-lan"))
            return 0
        if options.command is None:
            print(_WHAT_TO_TYPE)
            return 0
        status: int = import_module(f"gofish_lan.cli.{options.command}").run(options)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except MemoryError:
        print(
            "gofish-lan: There is not enough memory for that. Try a smaller file.", file=sys.stderr
        )
        return 1
    except (Refusal, OSError) as error:
        print("gofish-lan:", *_describe(error).splitlines(), file=sys.stderr)
        return 1


def _print_any_name() -> None:
    # Windows would write a file or a pipe in a code page, which lacks most of the world's letters.
    if sys.platform == "win32" and not os.getenv("PYTHONIOENCODING"):
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)
