"""Parse command lines, for the shell and for SSH alike."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from gofish_lan.common.refusal import Refusal, excerpt

PRESET_HELP = "classic, places, most-sets, quick, pairs, young, double, books or teams"
RULE_HELP = "change one rule, such as decks=2; may be repeated"


class Parser(argparse.ArgumentParser):
    """This parser raises `Refusal` where argparse would print a page of usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise Refusal(message)

    def add_rule_flags(self) -> None:
        self.add_argument("--preset", metavar="NAME", help=PRESET_HELP)
        self.add_argument(
            "--rule", metavar="KEY=VALUE", action="append", default=[], help=RULE_HELP
        )


class BadValue(argparse.ArgumentTypeError, ValueError):
    """A value is not valid. Both argparse and pydantic report this under the setting's name."""


def as_flag(name: str) -> str:
    return name.replace("_", "-")


def folder(text: str) -> Path:
    if not text.strip():
        raise BadValue("it is empty; name a folder, or leave it out")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise BadValue(f"{excerpt(text)} names no known home folder") from None


def whole_between(least: int, most: int) -> Callable[[str], int]:
    """Make a parser of whole numbers from `least` to `most`, for an argument's `type`."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise BadValue(f"{excerpt(text)} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 86_400:
        raise BadValue(f"{excerpt(text)} is not 0 to 86400 seconds")
    return value


def row_numbers(text: str) -> list[int]:
    return list(map(whole_between(1, 2**20), text.split(",")))
