"""How a group's remembered settings and the host's flags combine."""

from dataclasses import fields, replace
from typing import Any

from gofish_lan.host.settings import HostSettings
from gofish_lan.store.row_types import FIRST_GROUP, GroupRow
from gofish_lan.values.group_settings import Choices, Switches


def at_start(group: GroupRow, settings: HostSettings) -> Switches:
    """A flag that differs from the last start's wins over what the console has set since.

    A group that was made on purpose also remembers its flags. The first group does not, so that
    a host that knows nothing of groups starts as its flags alone say.
    """
    switches = group.switches
    before = _made(switches.flags)
    now = _made(settings.given)
    changed = {name: value for name, value in now.items() if before.get(name) != value}
    # With no choice stored, the flag holds while it is given.
    kept = dict.fromkeys(changed, None) if group.id == FIRST_GROUP else changed
    return replace(
        switches,
        chosen=replace(switches.chosen, **kept),
        flags=settings.given,
        newcomers=settings.newcomers or switches.newcomers,
    )


def in_force(settings: HostSettings, switches: Switches) -> HostSettings:
    return replace(settings, **_made(switches.chosen))


def merged(choices: Choices, change: Choices) -> Choices:
    return replace(choices, **_made(change))


def _made(choices: Choices) -> dict[str, Any]:
    named = ((field.name, getattr(choices, field.name)) for field in fields(choices))
    return {name: value for name, value in named if value is not None}
