"""These flags say how to read a class list or a deck, and whether to accept the reading."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from gofish_lan.cli.config import Config
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clean
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.reading import Reading


def file_choices(options: argparse.Namespace, config: Config) -> FileChoices:
    given = {each.name: getattr(options, each.name, None) for each in fields(FileChoices)}
    given |= {"encoding": config.encoding, "only": tuple(options.only or ())}
    given |= {name: frozenset(given[name] or ()) for name in ("skip_rows", "keep_rows")}
    return FileChoices(**{name: value for name, value in given.items() if value is not None})


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """A refusal that is raised in here begins with the file's name."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from None


def needs_grid(reading: Reading[Any], options: argparse.Namespace) -> bool:
    is_asked = bool(reading.doubts) and not (options.yes or options.dry_run)
    return is_asked and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def check_accepted(reading: Reading[Any], options: argparse.Namespace) -> None:
    try:
        reading.check_settled(options.yes)
    except Refusal as refusal:
        if any(doubt.is_fault for doubt in reading.doubts):
            raise
        raise Refusal(f"{refusal} --dry-run shows the reading, and --yes accepts it.") from None


def print_left_out(reading: Reading[Any], heading: str, most: int | None = None) -> None:
    if reading.left_out:
        print(f"{heading}: {len(reading.left_out)}")
    for number, text in reading.left_out[:most]:
        print(f"  Row {number}: {excerpt(text)}" if text else f"  Row {number}")


def end_dry_run(reading: Reading[Any]) -> None:
    for doubt in reading.doubts:
        print(clean(f"{'Fault' if doubt.is_fault else 'Doubt'}: {doubt.cause} {doubt.advice}"))
    print("This was a dry run. Nothing has changed.")
