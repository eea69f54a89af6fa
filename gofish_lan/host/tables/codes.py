"""Table codes: those that people type, and those that the host makes up."""

import re
from collections.abc import Collection
from hashlib import sha256
from random import Random

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt

TOURNAMENT_CODE = "TOURNAMENT"
"""The table that a program asks for in order to enter the tournament."""

_WORDS = (
    *("REEF", "KELP", "COVE", "TIDE", "WAVE", "SURF", "CORAL", "PEARL", "SHELL", "SAND"),
    *("BAY", "PIER", "DOCK", "LAGOON", "ATOLL", "BUOY", "GULL", "DELTA", "BROOK", "CREEK"),
)
_SAYS_NOTHING = re.compile(rf"({'|'.join(_WORDS)}|TABLE|[A-Z]?)\d{{0,3}}")


def checked_code(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]{1,12}", typed):
        given = excerpt(typed, 30)
        raise Refusal(_("A table code is 1 to 12 letters or digits, not {given}.", given=given))
    return typed.upper()


def says_nothing(code: str) -> bool:
    return bool(_SAYS_NOTHING.fullmatch(code))


def digest(code: str) -> str:
    return sha256(code.encode()).hexdigest()[:16]


def free_code(taken: Collection[str], random: Random, long: bool) -> str:
    """A long one is neither guessed nor chosen by chance."""
    free = [] if long else [word for word in _WORDS if word not in taken]
    while not free or free[0] in taken:
        number = random.randrange(1000, 10_000) if long else 2 + random.randrange(len(taken))
        free = [f"{random.choice(_WORDS)}{number}"]
    return random.choice(free)
