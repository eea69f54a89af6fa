"""These functions read the rest of a command's line."""

from collections.abc import Sequence
from typing import TypeVar

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal, excerpt, unknown

Answer = Sequence[Text] | None
"""An answer is the lines that a command says. With None, the host's news says all."""
Typed = TypeVar("Typed", bound=str)


def number_up_to(typed: str, most: int) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and int(typed) <= most):
        given = excerpt(typed)
        raise Refusal(_("That needs a number up to {most}, not {given}.", most=most, given=given))
    return int(typed)


def choice_of(typed: str, *choices: Typed) -> Typed:
    for choice in choices:
        if typed.lower() == choice:
            return choice
    raise unknown(_("Unknown choice: {given}."), typed, choices)


def is_on(typed: str) -> bool:
    """Read "on" or "off". A command's word alone, with neither, turns it on."""
    return choice_of(typed or "on", "on", "off") == "on"
