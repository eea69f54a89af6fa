"""Whatever the host offers, a person can do in the app and in text mode."""

import pytest

from gofish_lan.host.service import permissions
from tests.frontends.explorers import commands_typed, key_presses
from tests.frontends.situations import SITUATIONS, rehearsal

pytestmark = pytest.mark.usefixtures("crashes")


async def sent_by_the_app(scene):
    return [command async for _keys, _flow, sent in key_presses(scene) for command in sent]


async def sent_by_text_mode(scene):
    return commands_typed(scene)


@pytest.mark.parametrize("front_end", [sent_by_the_app, sent_by_text_mode])
@pytest.mark.parametrize("situation", SITUATIONS)
async def test_every_offer_can_be_reached(situation, front_end):
    async with rehearsal(situation) as scene:
        offers = scene.me.snapshot.offers
        reached = {type(command).__name__ for command in await front_end(scene)}
        assert scene.me.update().snapshot.offers == offers
    # Text mode answers an ask by itself, so it has no word for that.
    exempt = {"Reply"} if front_end is sent_by_text_mode else set()
    assert offers - reached - exempt == set()


async def test_the_situations_offer_every_command_of_every_stage():
    unoffered = {(stage, x.__name__) for stage, menu in permissions._MENUS.items() for x in menu}
    for situation in SITUATIONS:
        async with rehearsal(situation) as scene:
            now = scene.me.snapshot
            unoffered -= {(now.stage, name) for name in now.offers}
    assert unoffered == set(), "Add a situation in which these are on offer."
