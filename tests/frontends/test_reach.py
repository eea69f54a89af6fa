"""Whatever the host lets a person do, they can do in the app and in text mode."""

import pytest

from gofish_lan.host.api import commands as c
from gofish_lan.host.service import permissions
from tests.frontends.explorers import commands_typed, key_presses
from tests.frontends.situations import FOR_PROGRAMS, SITUATIONS, rehearsal

pytestmark = pytest.mark.usefixtures("crashes")

FOR_BROWSERS = {c.Resume}


async def sent_by_the_app(scene):
    return [command async for _keys, _window, sent in key_presses(scene) for command in sent]


async def sent_by_text_mode(scene):
    return commands_typed(scene)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("front_end", "unneeded"),
    [
        # The lobby's snapshot holds the tables.
        (sent_by_the_app, {c.ListTables}),
        # Text mode answers an ask by itself, and mutes by name.
        (sent_by_text_mode, {c.Reply, c.ListNeighbours}),
    ],
)
async def test_every_command_can_be_reached(front_end, unneeded):
    reached = set()
    for situation in SITUATIONS:
        async with rehearsal(situation) as scene:
            reached |= {type(command) for command in await front_end(scene)}
    assert permissions.NEEDS.keys() - reached == FOR_PROGRAMS | FOR_BROWSERS | unneeded
