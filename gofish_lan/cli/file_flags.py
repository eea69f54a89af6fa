"""The flags that say how to read a class list or a deck."""

import argparse
import sys
from dataclasses import fields

from gofish_lan.cli.config import Config
from gofish_lan.files.choices import FileChoices


def file_choices(options: argparse.Namespace, config: Config) -> FileChoices:
    given = {each.name: getattr(options, each.name, None) for each in fields(FileChoices)}
    given |= {"encoding": config.encoding, "only": tuple(options.only or ())}
    return FileChoices(**{name: value for name, value in given.items() if value is not None})


def print_notes(notes: list[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
