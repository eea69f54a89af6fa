"""Read table codes as people and programs type them."""

import re
from hashlib import sha256

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt

TOURNAMENT_CODE = "TOURNAMENT"
"""A program asks for the table with this code in order to enter the tournament."""


def checked_code(typed: str) -> str:
    """Return a typed code in capitals, or refuse it."""
    if not re.fullmatch(r"[A-Za-z0-9]{1,12}", typed):
        given = excerpt(typed, 30)
        raise Refusal(_("A table code is 1 to 12 letters or digits, not {given}.", given=given))
    return typed.upper()


def digest(code: str) -> str:
    """Return a hash by which a code can be recognised without being stored."""
    return sha256(code.encode()).hexdigest()[:16]
