"""A game in teams in real Chromium."""

import pytest
from playwright.async_api import expect

from tests.frontends.screens.test_score import NEARLY_WON, TEAMS
from tests.frontends.web.steps import address, button, enter, sees
from tests.support.browsers import axe, unreadable


@pytest.mark.slow
@pytest.mark.needs("axe-core")
async def test_a_phone_shows_the_score_the_partner_and_the_stakes(rigged, browsers):
    room = await rigged(NEARLY_WON, rules={**TEAMS, "ranks": 6})
    page = await enter(await browsers.phone(address(room, "/join/REEF")), "Ada")
    for name in ("Ben", "Cy", "Di"):
        await room.talker(name, "REEF")
    await button(page, "Deal").tap()
    await expect(page.locator(".seat:has(.partner)")).to_contain_text("Cy")
    await page.locator("[data-do='target 3']").tap()
    await sees(page, "Di for twos?")
    await button(page, "Ask").tap()
    await sees(page, "The Stars need one more set!")
    await expect(page.locator(".team b")).to_have_text(["3", "0"])
    assert await unreadable(page, ".team, .stakes") == []
    assert await axe(page) == []
