"""Real Chromium on an insecure origin, and real WebKit."""

import asyncio
import re
import signal

import pytest
from playwright.async_api import expect

from gofish_lan.host.api import orders as o
from tests.frontends.web.screens import SCREENS, showing
from tests.frontends.web.steps import ADA_FIRST, NEXT_MOVE, address, at_table, button, enter, sees
from tests.support.browsers import axe, read_qr
from tests.support.waiting import until

_NO_HOST = "WebSocket connection to .* failed"


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_a_phone_a_tablet_and_openssh_finish_a_game_through_a_reload_and_a_restart(
    service, browsers
):
    host = await service(
        "--pace",
        0,
        "--preset",
        "pairs",
        "--rule",
        "goal=most-sets",
        "--rule",
        "pond_empty=most-sets",
    )
    phone = await enter(await browsers.phone(address(host, "/join/REEF")), "Ada")
    tablet = await enter(await browsers.tablet(address(host, "/join/REEF")), "Ben")
    assert not await phone.evaluate("isSecureContext")

    async def in_terminal(name):
        screen = host.in_terminal([*host.ssh("-t"), "join", "REEF"])
        await screen.sees("Your name")
        screen.press(name, "enter")
        await screen.sees("table REEF")
        return screen

    cy = await in_terminal("Cy")
    await cy.does("?", then="Rejoin code")
    code = re.search(r"Rejoin code: (\w+)", cy.text)[1]
    await cy.does("enter", then="Waiting")

    async def play(moves):
        while moves > 0 and "Game over" not in cy.text:
            for page in (phone, tablet):
                if await page.locator(f"body:not(.held) :is({NEXT_MOVE})").count():
                    await page.locator(NEXT_MOVE).tap()
                    moves -= 1
            if re.search("Your turn|Pick a card", cy.text):
                cy.press("enter")
            await asyncio.sleep(0.05)

    async with asyncio.timeout(240):
        await button(phone, "Deal").tap()
        await play(4)
        await phone.reload()
        await expect(phone.get_by_role("group", name="Your hand")).to_be_visible()
        await play(2)
        assert "Game over" not in cy.text
        await host.signal(signal.SIGKILL)
        await sees(tablet, "Cut off from the host")
        await host.start()
        cy = await in_terminal(code)
        await play(1000)
    for page in (phone, tablet):
        await expect(button(page, "Play again")).to_be_visible()
    assert [sorted(game["players"]) for game in host.exported()] == [["Ada", "Ben", "Cy"]]
    browsers.forgive(_NO_HOST)


async def test_a_phone_plays_a_game_to_its_end(rigged, browsers):
    room = await rigged("Q Q Q 7 | Q 7 7 7")
    page, ben = await at_table(room, browsers)
    for cards in ("three queens", "one seven"):
        await button(page, cards).tap()
        await expect(page.locator("body")).not_to_have_class("held")
        await button(page, "Ask").tap()
    await expect(button(page, "Play again")).to_be_visible()
    await ben.hears("Game over")
    await sees(page, "You win, Ada!")


@pytest.mark.slow
async def test_a_game_in_webkit(local, webkit):
    from selenium.common import WebDriverException

    from gofish_lan.engine.rules import PRESETS

    room = await local(rules=PRESETS["pairs"], motion=True)

    def press(selector):
        try:
            webkit.find_element("css selector", f"body:not(.held) :is({selector})").click()
        except WebDriverException:
            return False
        return True

    async def until_pressed(selector):
        while not await asyncio.to_thread(press, selector):
            await asyncio.sleep(0.05)

    await asyncio.to_thread(webkit.get, room.url)
    async with asyncio.timeout(240):
        await until_pressed("form button")
        await until_pressed("[data-do=solo]")
        while not await asyncio.to_thread(press, "[data-do=review]"):
            await asyncio.to_thread(press, NEXT_MOVE)
    assert "Game over" in await asyncio.to_thread(lambda: webkit.page_source)


@pytest.mark.slow
@pytest.mark.needs("axe-core")
@pytest.mark.parametrize(("device", "look"), [("small_phone", "light"), ("laptop", "dark")])
async def test_axe_finds_nothing_and_nothing_sticks_out_on_any_screen(room, browsers, device, look):
    context = (await getattr(browsers, device)(color_scheme=look, reduced_motion="reduce")).context
    found = {}
    for screen in SCREENS:
        async with showing(screen, page := await context.new_page(), address(room)):
            found[screen] = await axe(page)
            if (
                await page.evaluate("document.documentElement.scrollWidth")
                > page.viewport_size["width"]
            ):
                found[screen].append("too wide")
        await page.close()
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.slow
@pytest.mark.needs("zbar")
async def test_the_projectors_code_opens_the_game_in_two_taps(service, browsers):
    host = await service()
    projector = await browsers.laptop(address(host, "/watch"), color_scheme="dark")
    await sees(projector, "Scan to play")
    assert read_qr(await projector.screenshot()) == [host.url]
    phone = await browsers.phone(host.url)
    await button(phone, "Play").tap()
    await button(phone, "Play against bots").tap()
    await expect(phone.get_by_role("group", name="Your hand")).to_be_visible()


@pytest.mark.slow
async def test_the_first_load_is_light_and_all_from_the_host(rigged, browsers):
    room = await rigged(ADA_FIRST)
    page, _ben = await at_table(room, browsers)
    fetched = await page.evaluate(
        "performance.getEntries().flatMap((x) => x.transferSize ? [[x.name, x.transferSize]] : [])"
    )
    assert all(name.startswith(address(room)) for name, _size in fetched)
    assert 20_000 < sum(size for _name, size in fetched) <= 150_000


async def test_the_apps_keys_play(rigged, browsers):
    room = await rigged(ADA_FIRST, "J A 5")
    page, _ben = await at_table(room, browsers, device="laptop")
    await page.keyboard.press("k")
    await sees(page, "You have no kings")
    await page.keyboard.press("7")
    await page.keyboard.press("ArrowRight")
    await expect(button(page, "one eight")).to_have_attribute("aria-pressed", "true")
    await page.keyboard.press("Enter")
    await sees(page, "Pick a card")
    await page.keyboard.press("ArrowRight")
    await expect(button(page, "Card 2")).to_be_focused()
    await page.keyboard.press("Space")
    await sees(page, "Ada fished the ace")


@pytest.mark.slow
async def test_a_double_tap_makes_one_move(rigged, browsers):
    room = await rigged(ADA_FIRST)
    page, _ben = await at_table(room, browsers)
    await button(page, "two queens").tap()
    await sees(page, "for queens?")
    await expect(page.locator("body")).not_to_have_class("held")
    # Both taps are made in the page, so that a busy machine cannot hold them apart.
    await page.evaluate("""() => new Promise((done) => {
        const tap = () => document.querySelector("[data-do=ask]").click();
        performance.now = ((now) => () => now)(performance.now());
        const nextTurn = { attributeFilter: ["data-at"], subtree: true };
        new MutationObserver(() => done(tap())).observe(root, nextTurn);
        tap();
    })""")
    await button(page, "Help").dispatch_event("click")
    await sees(page, "How to play")
    assert room.session("Ada").snapshot.table.view.step == 1
    assert await page.evaluate("getComputedStyle(hand.firstChild).touchAction") == "manipulation"


@pytest.mark.slow
async def test_a_socket_that_died_in_its_sleep_is_replaced_and_sends_nothing_stale(
    rigged, browsers
):
    room = await rigged(ADA_FIRST)
    page, _ben = await at_table(room, browsers)
    before = room.session("Ada")
    await page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        let dead;
        WebSocket.prototype.send = function (text) {
            if (this !== (dead ??= this)) send.call(this, text);
        };
    }""")
    await button(page, "Ask").tap()
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await until(lambda: not room.is_away("Ada") and room.session("Ada") is not before)
    await button(page, "one eight").tap()
    await sees(page, "for eights?")
    assert room.session("Ada").snapshot.table.view.step == 0


@pytest.mark.slow
async def test_a_newer_tab_takes_the_seat_and_the_older_says_so(rigged, browsers):
    room = await rigged(ADA_FIRST)
    older, _ben = await at_table(room, browsers)
    newer = await older.context.new_page()
    await newer.goto(address(room))
    await button(newer, "Yes, I am Ada").tap()
    await sees(newer, "Your turn")
    await sees(older, "You have rejoined from somewhere else")
    sockets = []
    older.on("websocket", lambda each: sockets.append(each))
    await older.evaluate("dispatchEvent(new Event('online'))")
    await button(newer, "one eight").tap()
    await sees(newer, "for eights?")
    assert not sockets


@pytest.mark.slow
async def test_play_goes_on_in_a_translated_page_and_names_are_left_alone(rigged, browsers):
    room = await rigged(ADA_FIRST)
    page, _other = await at_table(room, browsers, "Hope", "نور")
    # As Chrome does it: each piece of text is replaced by a <font>.
    await page.evaluate("""() => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter((x) => !x.parentElement.closest("[translate=no]"))) {
            text.replaceWith(Object.assign(document.createElement("font"), { textContent: "#" }));
        }
    }""")
    left = await page.locator("#root").text_content()
    assert set(re.findall(r"\w+", left)) == {"REEF", "Hope", "نور", "7", "8", "QQ"}
    await page.locator(".rank").last.tap()
    await page.locator("[data-do=ask]").tap()
    line = page.get_by_role("log").get_by_text("asked")
    await expect(line).to_have_text("Hope asked نور for queens and got 1.")
    await expect(line.locator("bdi")).to_have_text(["Hope", "نور"])


@pytest.mark.slow
async def test_chat_keeps_its_field_while_the_game_moves_and_stays_text(rigged, browsers):
    room = await rigged(ADA_FIRST)
    page, ben = await at_table(room, browsers, device="small_phone")
    await button(page, "Ask").tap()
    await button(page, "Card 3").tap()
    await button(page, "Chat").tap()
    field = page.get_by_role("textbox")
    await field.tap()
    await page.set_viewport_size({"width": 320, "height": 280})  # The keyboard is up.
    await page.keyboard.type("<img src=x>")
    await ben.says("say hi", then="hi")
    await ben.says("ask ada kings", then="Pick a card")
    await sees(page, "Ben asked Ada for kings")
    await expect(field).to_be_focused()
    await expect(field).to_be_in_viewport(ratio=1)
    await page.keyboard.press("Enter")
    await sees(page, "Ada says: <img src=x>")
    assert await page.locator("img").count() == 0


@pytest.mark.slow
async def test_reduced_motion_stills_everything(rigged, browsers):
    moving = {}
    for wish in ("no-preference", "reduce"):
        room = await rigged(ADA_FIRST, motion=True)
        page, _ben = await at_table(room, browsers, reduced_motion=wish)
        moving[wish] = await page.evaluate("document.getAnimations().length > 0")
        await page.close()
    assert moving == {"no-preference": True, "reduce": False}


@pytest.mark.slow
@pytest.mark.needs("axe-core")
async def test_a_removed_pupil_is_told_and_stays_out(room, browsers):
    page = await enter(await browsers.phone(address(room)), "Ada")
    room.order(o.RemovePlayer(room.named("Ada").id))
    await sees(page, "removed you")
    assert await axe(page) == []
    await page.get_by_role("link", name="Start again").tap()
    await page.get_by_role("textbox").fill("Ada")
    await button(page, "Play").tap()
    await sees(page, "removed you")


@pytest.mark.slow
async def test_a_french_keyboards_top_row_chooses_a_rank_without_shift(rigged, browsers):
    page, _ben = await at_table(await rigged(ADA_FIRST), browsers, device="laptop")
    await page.locator("body").dispatch_event("keydown", {"key": "_", "code": "Digit8"})
    await sees(page, "for eights?")


@pytest.mark.slow
async def test_the_first_pages_creatures_are_drawn(room, browsers):
    page = await browsers.phone(address(room))
    await expect(page.locator(".shoal use")).to_have_count(5)
    for picture in await page.locator(".shoal use").all():
        await expect(picture).to_have_attribute("href", re.compile(r"#creature-\d+"))
