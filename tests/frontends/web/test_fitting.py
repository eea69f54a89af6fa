"""Everything can be read, on a small phone and on a projector, and nothing covers a control."""

from itertools import islice, product

import pytest

from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.scenes import empty_scene
from tests.frontends.web.screens import SCREENS, mirrored, showing
from tests.frontends.web.steps import address, at_table, sees
from tests.support.browsers import unreadable

pytestmark = pytest.mark.slow

PHONES = [(320, 568), (740, 340)]
PROJECTORS = [(1280, 720), (1920, 1080), (1024, 768)]
_UNDER_THE_NOTICE = """(notice) => {
  const over = notice.getBoundingClientRect(), layer = document.querySelector(".shade") ?? root;
  const isUnder = (box) => box.left < over.right && box.right > over.left
    && box.top < over.bottom && box.bottom > over.top;
  const wanted = [...layer.querySelectorAll("button, select, input, .sheet h2")];
  return wanted.filter((x) => isUnder(x.getBoundingClientRect())).map((x) => x.textContent);
}"""


def long_names(count):
    starts = "Maximiliana", "Bartholomew", "Christopher", "Alexandrina", "Konstantinos"
    names = (f"{start} {one}{two}" for one, two, start in product("BDHMW", "aeiouylr", starts))
    return list(islice(names, count))


async def arrive(scene, count):
    sessions = [scene.connect() for _number in range(count)]
    for session, name in zip(sessions, long_names(count), strict=True):
        await scene.do(session, c.Enter(name))
    return sessions


async def move(scene, sessions):
    for session in sessions:
        now = session.update().snapshot
        table = now.table
        if now.allows(c.AskFor):
            ask = table.view.legal_asks()[table.view.step % len(table.view.legal_asks())]
            return await scene.do(
                session, c.AskFor(table.game, table.view.step, ask.target, ask.rank)
            )
        if now.allows(c.TakeCard):
            return await scene.do(session, c.TakeCard(table.game, table.view.step, 0))
        if now.allows(c.Reply):
            return await scene.do(session, c.Reply(table.game, table.view.step))
    return None


async def at_each_size(page, sizes, selector):
    """What cannot be read there."""
    found = {}
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("new Promise(requestAnimationFrame)")
        found[width] = await unreadable(page, selector)
        if await page.evaluate("document.documentElement.scrollHeight") > height:
            found[width].append("the page scrolls")
    return {width: faults for width, faults in found.items() if faults}


@pytest.mark.parametrize("deck", ["cards", "times-tables"])
async def test_six_players_and_a_hint_can_be_read_on_a_small_phone(room, browsers, deck):
    page = await browsers.small_phone(reduced_motion="reduce")
    async with empty_scene(chance=Chance(seed=1), rules=Rules(), deck=deck, pace=0) as scene:
        await scene.do(scene.me, c.Enter("Ada"), c.Join("REEF"))
        everyone = [scene.me, *await arrive(scene, 5)]
        for session in everyone[1:]:
            await scene.do(session, c.Join("REEF"))
        await scene.do(scene.me, c.Configure(memory_aid="hints", turn_seconds=30), c.Deal())
        while (view := scene.me.update().snapshot.table.view).step < 30 or not view.must_ask:
            await move(scene, everyone)
        async with mirrored(scene, page, address(room), "hint"):
            assert await page.locator(".hint span").count() == 5
            to_read = ".words, .count, .players .bubble, .controls button, .hand, header"
            assert await at_each_size(page, PHONES, to_read) == {}


@pytest.mark.parametrize("in_tournament", [False, True])
@pytest.mark.parametrize("tables", [1, 8, 15, 40])
async def test_the_projector_shows_a_game_and_the_other_tables(
    room, browsers, tables, in_tournament
):
    page = await browsers.laptop(reduced_motion="reduce")
    async with empty_scene(Purpose.WATCH, Chance(seed=1)) as scene:
        pupils = [scene.ben, *await arrive(scene, 4 * tables - 1)]
        if in_tournament:
            await scene.order(o.StartTournament(Rules(), rounds=2, round_seconds=600))
        else:
            for number, pupil in enumerate(pupils):
                await scene.do(pupil, c.Join(f"WIDEWATERS{number // 4}"))
            for owner in pupils[::4]:
                await scene.do(owner, c.Deal())
        await scene.wait(2)
        async with mirrored(scene, page, address(room)):
            assert await page.locator(".racing .live").count() == 1
            assert (await page.locator(".racing .race").count() > 0) == (tables > 1)
            assert await at_each_size(page, PROJECTORS, ".projector") == {}


async def test_the_projector_shows_every_arrival_and_the_whole_podium(room, browsers):
    page = await browsers.laptop(reduced_motion="reduce")
    async with empty_scene(Purpose.WATCH, Chance(seed=1)) as scene:
        pupils = [scene.ben, *await arrive(scene, 119)]
        for number, pupil in enumerate(pupils[:16]):
            await scene.do(pupil, c.Join(f"T{number // 2}"))
        await scene.wait(2)
        async with mirrored(scene, page, address(room)):
            assert await page.locator(".gathering .people li").count() == len(pupils)
            assert await at_each_size(page, PROJECTORS, ".projector") == {}
            await scene.order(o.StartTournament(Rules(), rounds=1, round_seconds=600))
            await scene.wait(1)
            for pupil in pupils * 2:
                await move(scene, [pupil])
            await scene.order(o.EndGames())
            for seconds in (1, 15, 1, 30):
                await scene.wait(seconds)
            await sees(page, "Well played")
            assert await page.locator(".finale .way-in").count() == 1
            assert await at_each_size(page, PROJECTORS, ".projector") == {}


@pytest.mark.parametrize("size", [*PHONES, (1366, 768)])
async def test_a_notice_can_be_read_on_every_screen_and_covers_nothing(room, browsers, size):
    words = "Please finish your game, put the tablets back on the trolley, and line up at the door."
    context = (await browsers.device(*size, reduced_motion="reduce")).context
    found = {}
    for screen in SCREENS:
        async with showing(screen, page := await context.new_page(), address(room)) as tab:
            tab.say(words)
            notice = page.locator("[role=alert]", has_text=words)
            found[screen] = await notice.evaluate(_UNDER_THE_NOTICE)
            found[screen] += await unreadable(page, f"[role=alert] p:has-text('{words}')")
        await page.close()
    assert {screen: faults for screen, faults in found.items() if faults} == {}


async def test_court_cards_have_their_creatures_and_coaching_hides_no_move(rigged, browsers):
    room = await rigged("J Q K 7 | Q K 2 3")
    page, _ben = await at_table(room, browsers, device="laptop")
    await sees(page, "dealt")
    widths = await page.locator(".card use[href*='#c']").evaluate_all(
        "(uses) => uses.map((use) => use.getBBox().width)"
    )
    assert len(widths) == 3
    assert all(widths)
    assert await page.locator(".coaching p").inner_text()
    assert await unreadable(page, ".log") == []
