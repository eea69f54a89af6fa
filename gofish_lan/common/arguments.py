"""Parse command lines, for the shell and for SSH alike."""

import argparse
import math
from collections.abc import Callable
from typing import NoReturn

from gofish_lan.common.refusal import Refusal, excerpt


class Parser(argparse.ArgumentParser):
    """Raises `Refusal` where argparse would print a page of usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise Refusal(message)

    def add_rule_flags(self) -> None:
        self.add_argument(
            "--preset",
            metavar="NAME",
            help="classic, places, most-sets, quick, pairs, young, double or books",
        )
        self.add_argument(
            "--rule",
            metavar="KEY=VALUE",
            action="append",
            default=[],
            help="change one rule, such as decks=2; may be repeated",
        )


def whole_between(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{excerpt(text)} is not a whole number from {least} to {most}"
            )
        return int(text)

    return parse


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 86_400:
        raise argparse.ArgumentTypeError(f"{excerpt(text)} is not 0 to 86400 seconds")
    return value
