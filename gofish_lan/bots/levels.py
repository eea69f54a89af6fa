"""This module lists the levels of the built-in bots, weakest first."""

from collections.abc import Callable
from random import Random

from gofish_lan.bots.rules_of_thumb import Bot, Minnow, Perch, Pike
from gofish_lan.bots.shark import Shark
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import unknown

LEVELS: dict[str, Callable[[Random], Bot]] = {
    "minnow": Minnow,
    "perch": Perch,
    "pike": Pike,
    "shark": Shark,
}

STAND_IN = "perch"
"""This level plays for whoever is absent. It is weak enough that leaving is no way to win."""


def level_named(name: str) -> str:
    level = name.strip().lower()
    if level not in LEVELS:
        raise unknown(_("Unknown bot: {given}."), name, LEVELS)
    return level
