"""A game in teams in real Chromium."""

import pytest
from playwright.async_api import expect

from tests.frontends.screens.test_score import NEARLY_WON, TEAMS
from tests.frontends.situations import rehearsal
from tests.frontends.web.screens import mirrored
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


@pytest.mark.slow
async def test_each_side_has_its_own_column_in_the_waiting_room(rigged, browsers):
    room = await rigged(NEARLY_WON, rules={**TEAMS, "ranks": 6})
    page = await enter(await browsers.phone(address(room, "/join/REEF")), "Ada")
    for name in ("Ben", "Cy", "Di"):
        await room.talker(name, "REEF")
    await button(page, "Swap sides").tap()
    await button(page, "Ben").tap()
    await expect(page.locator(".seats .mine")).to_contain_text("Waves")
    for side in ("Stars", "Waves"):
        seats = await page.locator(".seats li", has_text=side).all()
        assert len({(await seat.bounding_box())["x"] for seat in seats}) == 1


@pytest.mark.slow
async def test_the_standings_line_up_on_a_small_phone(room, browsers):
    page = await browsers.small_phone(reduced_motion="reduce")
    async with rehearsal("on_the_podium") as scene, mirrored(scene, page, address(room)):
        await scene.wait(20)
        await page.locator(".board").wait_for()
        rows = await page.locator(".board li").all()
        assert rows
        for row in rows:
            name, score, record = [
                await row.locator(x).bounding_box() for x in (".name", "b", ".record")
            ]
            assert score["y"] < name["y"] + name["height"] <= record["y"]
