"""What tests in a real browser do again and again."""

from playwright.async_api import expect

from tests.support.browsers import LAN_NAME
from tests.support.waiting import PATIENCE_SECONDS

expect.set_options(timeout=PATIENCE_SECONDS * 1000)
NEXT_MOVE = ".controls .big, .pond button.chosen"
ADA_FIRST = "Q Q 7 8 | Q K 2 3"


def address(host, path="/"):
    return f"http://{LAN_NAME}:{host.web_port}{path}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def sees(page, text):
    await expect(page.locator("body")).to_contain_text(text)


async def enter(page, name):
    await page.get_by_role("textbox", name="Your name").fill(name)
    await page.keyboard.press("Enter")
    await sees(page, "Table")
    return page


async def at_table(room, browsers, name="Ada", rival="Ben", device="phone", **options):
    """It is the turn of the one in the browser."""
    page = await enter(
        await getattr(browsers, device)(address(room, "/join/REEF"), **options), name
    )
    other = await room.talker(rival, "REEF")
    await button(page, "Deal").click()
    await sees(page, "Your turn")
    return page, other
