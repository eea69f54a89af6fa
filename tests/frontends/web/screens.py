"""Every screen that the page has, and a way to show one in a real browser."""

import json
from contextlib import asynccontextmanager

from tests.frontends.situations import SITUATIONS, rehearsal
from tests.support.tabs import DirectTab

SCREENS = {name: (name,) for name in SITUATIONS} | {
    "help": ("about_to_ask", "help"),
    "hint": ("about_to_ask", "hint"),
    "giving_up": ("about_to_ask", "leave"),
    "refusal": ("about_to_fish", "target 1"),
    "chat": ("in_the_lobby", "chat"),
    "levels": ("in_the_lobby", "levels"),
    "table_code": ("in_the_lobby", "code"),
    "all_settings": ("waiting_in_charge", "more"),
    "inviting": ("waiting_in_charge", "invite"),
    "review": ("after_a_game", "review", "next"),
    "history": ("with_a_past", "history"),
    "question": ("about_to_practise", "ask"),
    "review_with_a_deck": ("after_practice", "review"),
    "languages": ("at_the_prompt", "languages"),
    "ladder": ("with_a_past", "standings"),
}
"""A situation, and what is pressed there."""


@asynccontextmanager
async def showing(screen, page, url):
    """The scripts come from the host at `url`, and the frames from a rehearsal."""
    situation, *presses = SCREENS[screen]
    async with rehearsal(situation) as scene, mirrored(scene, page, url, *presses) as tab:
        yield tab


@asynccontextmanager
async def mirrored(scene, page, url, *presses):
    """The page shows what `scene.me` sees, and follows it."""
    async with DirectTab(scene.me) as tab:
        scene.host.web_addresses = (url,)
        scene.host.refresh_everyone()
        await scene.wait()
        for does in presses:
            await tab.press(does)
        await page.route_web_socket("**/socket*", lambda socket: _mirror(tab, socket))
        await page.goto(url)
        await page.locator(".app").wait_for()
        yield tab


def _mirror(tab, socket):
    def send_all(_message):
        socket.send(json.dumps({"tree": tab.tree}))
        tab.on_frame = socket.send

    socket.on_message(send_all)
