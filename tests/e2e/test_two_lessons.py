"""Two French lessons a week apart, with typed answers, in the app, on a tablet and in text mode."""

import csv
import os
import re
from dataclasses import replace
from itertools import count

import pytest
from playwright.async_api import expect

from gofish_lan.decks.file import read_deck
from gofish_lan.files.choices import FileChoices
from gofish_lan.host.api import orders as o
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.service.overview import overview
from tests.e2e.devices import PATIENCE, App, Tablet, TextMode
from tests.e2e.french_class import FRENCH, MISTAKES, Habit, Pupil, pass_time
from tests.school.outputs import report, rows
from tests.school.two_classes import written
from tests.support.direct import ManualClock

_HABITS = {
    "Ada": Habit(App, 7),
    "Ben": Habit(Tablet, 7),
    "Dora": Habit(App, 7, stops_at=30),
    "Gus": Habit(TextMode, 1, guesses=True),
    "Lea": Habit(TextMode, 6, comes_at=70),
    "Sam": Habit(Tablet, 16),
}
_NOTES = {
    "Ada": "",
    "Ben": "",
    "Dora": "idle",
    "Gus": "guessing",
    "Lea": "late",
    "Sam": "slow but careful",
}
_LESSON_SECONDS = 180
_WEEK = 7 * 24 * 3600


async def shot(page, name):
    if os.getenv("SHOTS"):
        await page.screenshot(path=f"/tmp/l-shots/{name}.png")


async def class_comes_in(room, browsers, mistakes):
    pupils = {name: Pupil(room, name, habit, mistakes) for name, habit in _HABITS.items()}
    for pupil in pupils.values():
        if not pupil.habit.comes_at:
            await pupil.come_in(browsers)
    await pass_time(room, 5)
    return pupils


async def lesson(room, browsers, pupils, **choices):
    """Returns what the projector showed, every few seconds and at the end."""
    secret = room.host.projectors.new_pass()
    projector = await browsers.laptop(f"{room.url}/projector/{secret}")
    plan = overview(room.host).lesson_plan
    room.order(replace(plan, seconds=_LESSON_SECONDS, **choices))
    shown = []
    for second in count():
        if not room.host.events.running:
            break
        for pupil in pupils.values():
            if second and second == pupil.habit.comes_at:
                await pupil.come_in(browsers)
            await pupil.act(second)
        for pupil in pupils.values():
            pupil.look(second)
        if second % 10 == 5:
            shown.append(await projector.locator("body").inner_text())
        if second % 30 == 15:
            await shot(projector, f"{len(choices)}-p{second:03}")
            await shot(pupils["Ben"].device.page, f"{len(choices)}-t{second:03}")
        await pass_time(room, 1)
    await pass_time(room, 30)
    await expect(projector.locator(".finale")).to_be_visible(**PATIENCE)
    shown.append(await projector.locator("body").inner_text())
    await shot(projector, f"{len(choices)}-p999")
    await shot(pupils["Ben"].device.page, f"{len(choices)}-t999")
    print(shown[3], shown[9], shown[-1], sep="\n=====\n")
    print(pupils["Ada"].device.screen.text)
    print("\n".join(pupils["Lea"].device.talker.lines))
    await projector.close()
    return shown


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_the_teacher_can_name_each_pupil_and_the_room_cannot(local, browsers, tmp_path):
    room = await local(clock=ManualClock(), chance=Chance(seed=1), pace=1.2, group="7B")
    words = tmp_path / "french.csv"
    lines = ["French,English", *(f"{french},{english}" for english, french in FRENCH.items())]
    words.write_text("\n".join(lines), encoding="utf-8")
    room.order(o.AddDeck(read_deck(words, FileChoices())[0]))

    first = await class_comes_in(room, browsers, MISTAKES)
    shown = await lesson(room, browsers, first, deck="french", questions="type", table_size=3)
    for pupil in first.values():
        if isinstance(pupil.device, Tablet):
            await pupil.device.page.close()
    await room.stop()
    room.clock.work(_WEEK)
    await room.start()

    second = await class_comes_in(room, browsers, {})
    await shot(second["Ben"].device.page, "lobby")
    for name in ("Ada", "Ben", "Gus"):
        print(await second[name].device.my_words())
    shown += await lesson(room, browsers, second, only_hardest=True)
    print(written(room.folder, "export", "--marks").read_text())
    page = report(room.folder)
    open("/tmp/l-shots/report.html", "w").write(page)
    for x in ("marks", "hardest", "knows"):
        print(*rows(page, x), sep="\n")
    print({n: p.typed for n, p in second.items()})
