"""Make up codes for tables."""

import re
import secrets
from collections.abc import Collection
from random import Random

_WORDS = (
    *("REEF", "KELP", "COVE", "TIDE", "WAVE", "SURF", "CORAL", "PEARL", "SHELL", "SAND"),
    *("BAY", "PIER", "DOCK", "LAGOON", "ATOLL", "BUOY", "GULL", "DELTA", "BROOK", "CREEK"),
)
_SAYS_NOTHING = re.compile(rf"({'|'.join(_WORDS)}|TABLE|[A-Z]?)\d{{0,4}}")
_SIGNS = "CDFHJKMNPQRTVWX2346789"
_SECRET = re.compile(rf"SEA[{_SIGNS}]{{8}}")


def secret_code() -> str:
    """Return a code for a private table, which is one of 55 thousand million."""
    return "SEA" + "".join(secrets.choice(_SIGNS) for _sign in range(8))


def is_secret(code: str) -> bool:
    return bool(_SECRET.fullmatch(code))


def says_nothing(code: str) -> bool:
    """Return whether a code is so plain, or so like the host's own, that it carries no message."""
    return is_secret(code) or bool(_SAYS_NOTHING.fullmatch(code))


def free_code(taken: Collection[str], random: Random, long: bool) -> str:
    """Return a sea word that is not taken, with a number after it if they all are.

    A long code always has four digits, so that nobody types it by chance.
    """
    free = [] if long else [word for word in _WORDS if word not in taken]
    while not free:
        number = random.randrange(1000, 10_000) if long else 2 + random.randrange(len(taken))
        if (code := f"{random.choice(_WORDS)}{number}") not in taken:
            free.append(code)
    return random.choice(free)
