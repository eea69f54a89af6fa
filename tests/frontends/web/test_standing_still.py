"""Nothing jumps, and no button moves under a finger."""

from contextlib import suppress

import pytest
from playwright.async_api import TimeoutError as NotInTime

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.runtime.chance import Chance
from tests.frontends.web.steps import NEXT_MOVE, address, button, enter
from tests.support.browsers import watch_for_shifts

pytestmark = pytest.mark.slow

# For each card that takes off, this notes how far it will land from the middle of any named part.
NOTE_LANDINGS = """() => {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const missOf = (card) => {
    card.getAnimations().forEach((flight) => flight.finish());
    const [x, y] = middle(card);
    const parts = [...document.querySelectorAll("[id]")].map(middle);
    return Math.round(Math.min(...parts.map(([partX, partY]) => Math.hypot(x - partX, y - partY))));
  };
  window.landings = [];
  new MutationObserver(() => {
    for (const card of document.querySelectorAll(".card.flying")) landings.push(missOf(card));
  }).observe(document.body, { childList: true });
}"""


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


@pytest.mark.parametrize("deck", ["cards", "times-tables"])
async def test_a_flying_card_lands_where_it_was_sent(local, browsers, deck):
    room = await local(
        chance=Chance(seed=3), rules=PRESETS["pairs"], deck=deck, motion=True, pace=0.1
    )
    page = await enter(await browsers.phone(address(room, "/join/REEF")), "Ada")
    await button(page, "Add a bot").click()
    await page.evaluate(NOTE_LANDINGS)
    await button(page, "Deal").click()
    while len(misses := await page.evaluate("landings")) < 4:
        with suppress(NotInTime):  # It may be the bot's turn.
            await page.locator(NEXT_MOVE).click(timeout=1000)
    assert set(misses) == {0}
