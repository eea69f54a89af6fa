"""Combine the configuration file, a group's own choices and the flags.

Each of these wins over the one before:

1. The file, which speaks for every group.
2. What the group has chosen, at the console or by flags that came with its name.
3. The flags, which speak only for the group that the host started with.

The console can overrule a flag. That lasts while the flag is repeated unchanged, so a host that is
restarted by the same command comes back as it was.
"""

from dataclasses import fields, replace
from typing import Any

from gofish_lan.host.settings import HostSettings
from gofish_lan.values.group_settings import Choices, Switches


def at_start(switches: Switches, settings: HostSettings) -> Switches:
    """Return the switches of the group that the host starts with."""
    flags = settings.flags
    repeated = Choices(**_alike(flags, switches.flags))
    newcomers = settings.newcomers or switches.newcomers
    is_class = switches.is_class if settings.is_class is None else settings.is_class
    switches = replace(switches, flags=repeated, newcomers=newcomers, is_class=is_class)
    if settings.group is None:
        return switches
    return with_choice(switches, standing(flags, switches), flags)


def with_choice(switches: Switches, change: Choices, flags: Choices) -> Switches:
    """Make the change the group's own, in place of what the flags say about the same settings."""
    settled = {name: getattr(flags, name) for name in made(change)}
    return replace(
        switches, chosen=merged(switches.chosen, change), flags=replace(switches.flags, **settled)
    )


def standing(flags: Choices, switches: Switches) -> Choices:
    """Return the flags that no choice of the group's has replaced."""
    replaced = _alike(flags, switches.flags).keys() & made(switches.chosen).keys()
    return replace(flags, **dict.fromkeys(replaced, None))


def merged(*layers: Choices) -> Choices:
    """Combine several layers of choices, of which a later one wins."""
    return Choices(**{name: value for layer in layers for name, value in made(layer).items()})


def made(choices: Choices) -> dict[str, Any]:
    """Return the choices that have been made, by the name of their setting."""
    named = ((field.name, getattr(choices, field.name)) for field in fields(choices))
    return {name: value for name, value in named if value is not None}


def _alike(one: Choices, other: Choices) -> dict[str, Any]:
    return {name: value for name, value in made(one).items() if value == getattr(other, name)}
