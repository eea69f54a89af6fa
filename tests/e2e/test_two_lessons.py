"""Two French lessons a week apart, with typed answers, in the app, on a tablet and in text mode."""

import csv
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
from tests.e2e.french_class import FRENCH, MISTAKES, NEARLY, Habit, Pupil, pass_time
from tests.school.outputs import report, rows, sheets
from tests.school.two_classes import written
from tests.support.browsers import unreadable
from tests.support.direct import ManualClock

_HABITS = {
    "Ada": Habit(App, seconds=7),
    "Ben": Habit(Tablet, seconds=7),
    "Dora": Habit(App, seconds=7, stops_at=30),
    "Gus": Habit(TextMode, seconds=1, guesses=True),
    "Lea": Habit(TextMode, seconds=6, comes_at=70),
    "Sam": Habit(Tablet, seconds=16, is_careful=True),
    "Tom": Habit(TextMode, seconds=6),
}
_NOTES = {"Dora": "idle", "Gus": "guessing", "Lea": "late", "Sam": "slow but careful"}
_LESSON_SECONDS = 180
_WEEK = 7 * 24 * 3600
_FEWEST_CARDS = 8
"""A lesson from the hardest cards is made up to so many from the top of the list."""
_TABLE = re.compile(r"\b[A-Z]{3,}\b")
_ABOUT_EVERYBODY = re.compile(
    r"Go Fish|Our pearls: \d+( of \d+)?\.|We have reached our goal!|\d:\d\d|The lesson is on\."
    r"|The podium comes next\.|\d(st|nd)|Together you earned \d+ pearls!"
    r"|Thank you, everybody!|In a terminal, type ssh -p 2222 [\d.]+"
)


def add_french_list(room, folder):
    lines = ["French,English", *(f"{french},{english}" for english, french in FRENCH.items())]
    (file := folder / "french.csv").write_text("\n".join(lines), encoding="utf-8")
    deck = read_deck(file, FileChoices())
    room.order(o.AddDeck(deck))


async def class_comes_in(room, browsers, mistakes):
    pupils = {name: Pupil(room, name, habit, mistakes) for name, habit in _HABITS.items()}
    for pupil in pupils.values():
        if not pupil.habit.comes_at:
            await pupil.come_in(browsers)
    await pass_time(room, 5)
    return pupils


async def teach(room, browsers, pupils, **choices):
    """The lesson runs until its podium, and the projector is watched throughout."""
    projector = await browsers.laptop(f"{room.url}/projector/{room.host.projectors.new_pass()}")
    room.order(replace(overview(room.host).lesson_plan, seconds=_LESSON_SECONDS, **choices))
    await pass_time(room, 1)
    await expect(projector.locator(".crew")).to_have_count(2, **PATIENCE)
    tablet = pupils["Ben"].device.page
    await expect(tablet.locator(".players .seat")).to_have_count(2, **PATIENCE)
    assert not await unreadable(tablet, ".players .name")
    for second in count(1):
        for pupil in pupils.values():
            if second == pupil.habit.comes_at:
                await pupil.come_in(browsers)
            await pupil.act(second)
        for pupil in pupils.values():
            pupil.look(second)
        await pass_time(room, 1)
        if not room.host.events.running:
            break
        if second % 5 == 0 and second < _LESSON_SECONDS:
            await check_nobody_stands_out(projector)
    await pass_time(room, 30)
    await expect(projector.locator(".finale")).to_contain_text("1st", **PATIENCE)
    await check_nobody_stands_out(projector)
    await projector.close()


async def check_nobody_stands_out(projector):
    """The room sees the tables' codes and the class's figures, and nothing else."""
    shown = " ".join((await projector.locator("body").inner_text()).split())
    assert not _ABOUT_EVERYBODY.sub("", _TABLE.sub("", shown)).strip(), shown


async def a_week_passes(room, pupils):
    for pupil in pupils.values():
        if isinstance(pupil.device, Tablet):
            await pupil.device.page.context.close()
    await room.stop()
    room.clock.work(_WEEK)
    await room.start()


def check_my_words(shown, last_week):
    assert last_week.missed
    for card, typed in last_week.missed.items():
        corrected = f"“{card}” goes with “{FRENCH[card]}”, not “{typed}”."
        nearly = f"{card} = {FRENCH[card]}"
        assert (nearly if card == NEARLY else corrected) in shown.partition("Known: ")[0]
    known = {card for card, _typed in last_week.typed} - set(last_week.missed)
    assert re.search(r"Known: (\d+)", shown)[1] == str(len(known))


def check_marks(folder, lessons):
    """The export and the report both say what each pupil typed, and how they worked."""
    text = written(folder, "export", "--marks").read_text(encoding="utf-8-sig")
    exported = list(csv.DictReader(text.splitlines()))
    reported = {name: cells for name, *cells in rows(report(folder), "marks")}
    assert sorted(reported) == sorted(_HABITS)
    for name, cells in reported.items():
        own = [row for row in exported if row["player"] == name]
        in_report = cells[:3], cells[3:]
        for pupils, row, (percent, counts, note) in zip(lessons, own, in_report, strict=True):
            right, asked = pupils[name].right, len(pupils[name].typed)
            nearly = pupils[name].typed.count((NEARLY, MISTAKES[NEARLY]))
            assert [int(row[x]) for x in ("right", "nearly", "asked")] == [right, nearly, asked]
            assert abs(int(row["percent"]) - 100 * right / asked) <= 0.5
            assert (percent, counts.split(",")[0]) == (f"{row['percent']}%", f"{right} of {asked}")
            assert (name, row["note"], note) == (name, *[_NOTES.get(name, "")] * 2)


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_the_teacher_can_name_each_pupil_and_the_room_cannot(local, browsers, tmp_path):
    room = await local(clock=ManualClock(), chance=Chance(seed=1), pace=1.2, group="7B")
    add_french_list(room, tmp_path)
    first = await class_comes_in(room, browsers, MISTAKES)
    await teach(room, browsers, first, deck="french", questions="type", table_size=3)
    pearls = room.host.events.latest.scores.points_of
    assert pearls(room.named("Sam").id) > pearls(room.named("Gus").id) == 0
    told = first["Lea"].device.talker.text
    assert "is in the lesson" in told and "tournament" not in told
    await a_week_passes(room, first)
    # The guesser has missed other cards too, but that does not make them hard.
    assert set(first["Gus"].missed) - set(MISTAKES)
    assert {card for card, *_rest in rows(report(room.folder), "hardest")} == set(MISTAKES)

    second = await class_comes_in(room, browsers, mistakes={})
    for name in ("Ada", "Ben", "Tom"):
        check_my_words(await second[name].device.my_words(), first[name])
    await teach(room, browsers, second, only_hardest=True)
    asked = {card for pupil in second.values() for card, _typed in pupil.typed}
    assert asked == {*MISTAKES, *list(FRENCH)[: _FEWEST_CARDS - len(MISTAKES)]}

    check_marks(room.folder, (first, second))
    assert report(room.folder).count(", hardest cards") == 1
    marked = [name.endswith(", hardest cards") for name in sheets(room.folder)["Gradebook"][0]]
    assert marked[-2:] == [False, True]
