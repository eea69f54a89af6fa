"""The keys and clicks that a terminal's layouts add to the screens."""

from gofish_lan.host.api.snapshots import Stage
from tests.frontends.tui.apps import app_of, apps_at_table

HANDS = "Q 2 3 4 | Q 7 8 9 | 5 6 J K"


async def test_a_second_click_on_a_card_asks(direct):
    room = await direct(HANDS)
    ada, *_others = await apps_at_table(room, "Ada", "Ben", "Cy")
    card, steps = f"card {ada.view.hand[0]}", []
    for _click in range(2):
        ada.show()
        await ada.window.click(card)
        await room.settle()
        steps.append(ada.view.step)
    assert steps == [0, 1]


async def test_enter_says_yes_to_a_question(direct):
    ada, *_others = await apps_at_table(await direct(HANDS), "Ada", "Ben", "Cy")
    await ada.press("escape", "enter")
    assert ada.stage is Stage.LOBBY


async def test_enter_opens_more_and_deals_once_that_is_closed(direct):
    ada = await app_of(await direct(), "Ada", "REEF")
    await ada.press("b", "up", "enter")
    assert "Lucky draw" in ada.text
    await ada.press("escape", "enter")
    assert ada.stage is Stage.PLAYING
