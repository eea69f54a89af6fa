"""Three pupils, three languages and three ways in practise with a deck from a German Excel."""

import asyncio
import re
from itertools import cycle

import pytest

from tests.support.browsers import LAN_NAME
from tests.support.hosts import gofish
from tests.support.screens import MODERN

_FAMILIES = {
    "1/2": ("0,5", "50%"),
    "1/4": ("0,25", "25%"),
    "3/4": ("0,75", "75%"),
    "1/5": ("0,2", "20%"),
    "1/10": ("0,1", "10%"),
    "fünf": ("5,0", "500%"),
}
_FAMILY_OF = {card: name for name, cards in _FAMILIES.items() for card in cards}
_A_CARD = r"\d+(?:,\d+|%)"


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_the_report_names_the_card_that_one_of_them_got_wrong(service, browsers, tmp_path):
    rows = ["Familie;Karte 1;Karte 2", *(";".join([x, *y]) for x, y in _FAMILIES.items())]
    (deck := tmp_path / "Brüche.csv").write_bytes("\r\n".join(rows).encode("cp1252"))
    host = await service(
        "--deck",
        deck,
        "--practice",
        "--rule",
        "goal=most-sets",
        "--rule",
        "pond_empty=most-sets",
        "--pace",
        0,
        "--no-motion",
    )

    ines = await browsers.tablet(f"http://{LAN_NAME}:{host.web_port}/join/REEF", locale="es-ES")
    await ines.get_by_role("textbox", name="Tu nombre").fill("Inés")
    await ines.keyboard.press("Enter")
    await ines.locator("[data-do=more]").tap()
    locale = MODERN | {"LANG": "pl_PL.UTF-8", "PATH": "/usr/bin:/bin"}
    ola = host.in_terminal([*host.ssh("-t"), "join", "REEF"], locale)
    await ola.sees("Polski")
    await ola.does("tab", then="Twoje imię")
    await ola.does("Ola", "enter", then="REEF")
    tom = await host.talker("Tom", "REEF")
    # Tom deals, so that Inés is sure to ask.
    await ines.locator("select", has_text="Tom").select_option(label="Tom")
    await ines.locator("[data-do=deal]").tap()
    missed = []

    async def in_the_app():
        while "Koniec gry" not in ola.text:
            await ola.settles()
            if "Do której rodziny" in ola.text:
                options = {x: key for key, x in re.findall(r"\b([1-4])\s+(\d+/\d+|fünf)", ola.text)}
                ola.press(options[_FAMILY_OF[re.search(f"„({_A_CARD})”", ola.text)[1]]])
            elif re.search("Twój ruch|Wybierz kartę", ola.text):
                ola.press("enter")

    async def in_the_browser():
        while not await ines.locator("[data-do=review]").count():
            if await ines.locator(".quiz").count():
                card = await ines.locator(".quiz .card").inner_text()
                options = await ines.locator(".quiz .rows button").all_inner_texts()
                right = options.index(_FAMILY_OF[card])
                await ines.locator(".quiz .rows button").nth(right if missed else right - 1).tap()
                missed[:] = missed or [card]
                await ines.locator(".quiz").wait_for(state="detached")
            elif await (move := ines.locator(".controls .big, .pond .chosen")).count():
                await move.tap()
                await ines.locator("body:not(.held)").wait_for()
            await asyncio.sleep(0.05)

    async def in_text_mode():
        read, rivals = 0, cycle(["ola", "ines"])
        while "Game over" not in tom.text:
            new, read = tom.lines[read:], len(tom.lines)
            for line in new:
                if "Which family" in line:
                    tom.types(_FAMILY_OF[re.search(_A_CARD, line)[0]])
                elif "Pick a card" in line:
                    tom.types("fish")
                elif "Your turn" in line or "That player" in line:
                    tom.types(f"ask {next(rivals)} card 1")
            await asyncio.sleep(0.05)

    async with asyncio.timeout(600):
        await asyncio.gather(in_the_app(), in_the_browser(), in_text_mode())
    assert "Fin de" in await ines.locator("main").inner_text()
    done = gofish(
        "report", "--data-dir", host.folder, "--output", report := tmp_path / "report.html"
    )
    assert done.returncode == 0, done.stderr
    page = report.read_text(encoding="utf-8")
    rows = re.findall(r'<th scope="row"><bdi>([^<]+)</bdi></th><td><bdi>([^<]+)</bdi>', page)
    assert rows == [(missed[0], _FAMILY_OF[missed[0]])] * 2, "Once for the class, once for her."
    assert "<td><bdi>Inés</bdi></td>" in page
