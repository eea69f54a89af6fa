"""Typed answers on a tablet."""

import pytest
from playwright.async_api import expect

from gofish_lan.host.api import orders as o
from tests.frontends.tui.test_answering import FRENCH
from tests.frontends.web.steps import address, button, enter, sees

pytestmark = pytest.mark.slow


async def test_the_box_keeps_its_focus_and_its_text(rigged, browsers):
    room = await rigged(
        "A A 2 | 3 4 4", decks=(FRENCH,), deck="French", practice=True, questions="type"
    )
    ada = await room.talker("Ada", "REEF")
    page = await enter(await browsers.tablet(address(room, "/join/REEF")), "Ben")
    await ada.says("start", then="Your turn")
    box = page.get_by_role("textbox", name="Your answer")
    await expect(box).to_be_focused()
    await page.keyboard.type("v/?")
    await button(page, "Answer").tap()
    await sees(page, "Not quite")
    await expect(box).to_have_value("")
    await page.keyboard.type("l'e")
    await ada.says("ask ben card 1", then="Type answer")
    await ada.says("answer x", then="You go fishing")
    await ada.says("fish", then="Ada")
    await sees(page, "Your turn follows")
    room.order(o.EndGames())
    await sees(page, "Game over")
    await expect(box).to_be_focused()
    await expect(box).to_have_value("l'e")
