"""Nothing jumps, and no button moves under a finger."""

from contextlib import suppress

import pytest
from playwright.async_api import TimeoutError as NotInTime

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.runtime.chance import Chance
from tests.frontends.web.steps import NEXT_MOVE, address, button, enter
from tests.support.browsers import watch_for_shifts

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("device", "bots", "preset", "deck"),
    [
        ("phone", 2, "classic", "cards"),
        ("laptop", 2, "classic", "cards"),
        ("small_phone", 5, "pairs", "times-tables"),
    ],
)
async def test_nothing_shifts_from_the_deal_to_the_result(
    local, browsers, device, bots, preset, deck
):
    room = await local(
        chance=Chance(seed=3), rules=PRESETS[preset], deck=deck, motion=True, pace=0.1
    )
    page = await enter(await getattr(browsers, device)(address(room, "/join/REEF")), "Ada")
    for _bot in range(bots):
        await button(page, "Add a bot").click()
    await page.get_by_text("(bot)").nth(bots - 1).wait_for()
    shifts = await watch_for_shifts(page)
    await button(page, "Deal").click()
    while not await button(page, "Play again").count():
        with suppress(NotInTime):  # The game may end on another's move.
            await page.locator(NEXT_MOVE).click(timeout=1000)
    await button(page, "Review").click()
    await button(page, "Close").click()
    await button(page, "Review").click(trial=True)
    assert shifts == []
