"""A game in teams, as it is heard."""

import pytest

from tests.frontends.screens.test_score import NAMES, NEARLY_WON, TEAMS


@pytest.mark.parametrize("is_brief", [False, True])
async def test_the_sides_are_told_at_the_deal_and_the_score_after_a_set(rigged, is_brief):
    room = await rigged(NEARLY_WON, rules={**TEAMS, "ranks": 6})
    ada, *_others = [await room.talker(name, "REEF") for name in NAMES]
    if is_brief:
        await ada.says("brief", then="rief")
    await ada.says("start", then="You play for the Stars, with Cy.")
    await ada.says("ask di twos", then="Stars 3, Waves 0. The Stars need one more set!")
