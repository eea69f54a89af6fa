"""Two lessons a week apart, in the app, a browser and text mode, each in a language of its own."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from playwright.async_api import TimeoutError as TapTimeout

from gofish_lan.host.api import orders as o
from gofish_lan.host.service.overview import overview
from gofish_lan.store.database import FILE_NAME
from tests.school.outputs import report, rows
from tests.store.samples import run_sql
from tests.support.browsers import LAN_NAME
from tests.support.pupils import LIST
from tests.support.screens import MODERN
from tests.support.waiting import until

_WEAK_TABLES = {"Ola": 6, "Inés": 7, "Tom": 8}
_ANSWERS_EACH = 30
_SUM = r"(\d+)\s[×·]\s(\d+)"


def chosen(name, asked, options):
    """Each pupil gets one times table wrong, and the others right."""
    left, right = map(int, re.search(_SUM, asked).groups())
    knows = left != _WEAK_TABLES[name]
    return next(at for at, x in enumerate(options) if (int(x) == left * right) == knows)


async def in_the_app(ola):
    while True:
        await asyncio.sleep(0.2)
        text = ola.text
        asked = re.search(rf"{_SUM} = \?", text)
        options = re.findall(r" [A-D]  (\d+)", text[asked.end() :]) if asked else []
        if len(options) == 4:
            ola.press("abcd"[chosen("Ola", asked[0], options)])
            await until(lambda text=text: ola.text != text)
        elif re.search("Twój ruch|Wybierz kartę", text):
            ola.press("enter")


async def in_the_browser(ines):
    sheet = "(each) => each.map((x) => [x.dataset.do, x.textContent])"
    while True:
        found = await ines.locator(".question p, .question button").evaluate_all(sheet)
        target = ".controls .big, .pond .chosen"
        if found:
            (_nothing, asked), *options = found
            numbers = [re.search(r"\d+", label)[0] for _does, label in options]
            target = f"[data-do='{options[chosen('Inés', asked, numbers)][0]}']"
        with suppress(TapTimeout):
            await ines.locator(target).tap(timeout=500)
        await asyncio.sleep(0.05)


async def in_text_mode(tom):
    """His own question has to be answered before the one that waits."""
    read = len(tom.lines)
    tom.types("")
    while True:
        await until(lambda read=read: len(tom.lines) > read, lambda: tom.lines[-20:])
        line, read = tom.lines[read], read + 1
        if line.startswith("D: "):
            asked, *options = tom.lines[read - 5 : read]
            if asked.startswith("Question:") or "Which family" in asked:
                tom.types("abcd"[chosen("Tom", asked, [x[3:] for x in options])])
        elif "Pick a card" in line:
            tom.types("fish")
        elif turn := re.match(r"Your turn. Ask (\w+)", line):
            await asyncio.sleep(0.1)
            tom.types(f"ask {turn[1]} card 1")


async def lesson(room, browsers, names):
    ines = await browsers.tablet(f"http://{LAN_NAME}:{room.web_port}/", locale="es-ES")
    await ines.get_by_role("textbox", name="Tu nombre").fill(names["Inés"])
    await ines.keyboard.press("Enter")
    locale = MODERN | {"LANG": "pl_PL.UTF-8", "PATH": "/usr/bin:/bin"}
    ola = room.in_terminal(room.ssh("-t"), locale)
    await ola.sees("Polski")
    await ola.does("tab", then="Twoje imię")
    ola.press(names["Ola"], "enter")
    tom = await room.talker(names["Tom"])
    await until(lambda: len(room.host.attendance.people()) == 3)
    room.order(replace(overview(room.host).lesson_plan, deck=LIST, turn_seconds=0))
    scores = room.host.events.running.scores.entrants.values()
    pupils = asyncio.gather(in_the_app(ola), in_the_browser(ines), in_text_mode(tom))
    await until(
        lambda: pupils.done() or all(len(x.answers) >= _ANSWERS_EACH for x in scores),
        lambda: f"{ola.text}\n{tom.lines[-20:]}",
        patience=240,
    )
    pupils.cancel()
    with suppress(asyncio.CancelledError):
        await pupils
    room.order(o.EndEvent())
    await tom.hears("The lesson is over.")
    await ines.close()


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_the_report_names_each_pupils_weakness(room, browsers):
    await lesson(room, browsers, {name: name for name in _WEAK_TABLES})
    codes = {name: room.named(name).code for name in _WEAK_TABLES}
    await room.stop()
    run_sql(room.folder / FILE_NAME, "UPDATE answers SET time = time - 7 * 24 * 3600")
    await room.start()
    await lesson(room, browsers, codes)
    page = report(room.folder)
    assert ["".join(row).count("%") for row in rows(page, "marks")] == [2, 2, 2]
    for name, *_counts, to_work_on in rows(page, "knows"):
        tables = [int(left) for left, _right in re.findall(_SUM, to_work_on)]
        assert set(tables) == {_WEAK_TABLES[name]} and len(tables) >= 6
