"""Two classes share one host, the same computers and one login, for three weeks."""

import asyncio
import csv
import html
import io
import json
import re
import signal
from collections import Counter

import pytest

from gofish_lan.engine.record import Record
from gofish_lan.narration.words import hand_words
from tests.school.outputs import overview, report
from tests.support.hosts import gofish_here, new_key

CLASS_A = ["Mia Larsen", "Ben Okafor", "Zoë van Dijk", "Tom Weiss"]
CLASS_B = ["Mia Rossi", "Ian Doyle", "Lan Pham"]


class School:
    def __init__(self, host, folder):
        self.host, self.folder = host, folder
        self.heard = []
        """Every connection ever made, after the group and the name of whoever made it."""

    def run(self, *arguments):
        done = gofish_here(*arguments, "--data-dir", self.host.folder)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def page(self, *arguments):
        self.run(*arguments, "--output", path := self.folder / "page.html")
        return html.unescape(re.sub(r"<[^>]+>", " ", path.read_text("utf-8")))

    def enrol(self, group, pupils):
        """Returns each name's code, as the slips give it."""
        (path := self.folder / "class.txt").write_text("\n".join(pupils), "utf-8")
        self.run("players", "import", path, "--group", group)
        listed = json.loads(self.run("players", "list", "--group", group, "--json", "--codes"))
        slips = " ".join(self.page("players", "slips", "--group", group).split())
        assert all(f"Rejoin code: {each['code']}" in slips for each in listed)
        return {each["name"]: each["code"] for each in listed}

    async def sit_down(self, group, name):
        pupil = await self.host.text()
        await pupil.hears("Your name")
        assert "Welcome back" not in pupil.text
        self.heard.append((group, name, pupil))
        return pupil

    async def come_in(self, group, codes):
        pupils = []
        for name, code in codes.items():
            pupils.append(await self.sit_down(group, name))
            await pupils[-1].says(f"{code[:4]} {code[4:].lower()}", then=f"Hello, {name}.")
        return pupils

    async def lesson(self, pupils):
        for pupil in pupils:
            await pupil.says("join reef", then="Waiting at table")
        pupils[0].types("start")
        await asyncio.gather(*(pupil.play_to_the_end() for pupil in pupils))
        for pupil in pupils:
            await pupil.says("quit", then="Goodbye")

    async def next_week(self):
        await self.host.signal(signal.SIGTERM)
        await self.host.start()


async def switch_to(console, *keys, then):
    await console.sees("Console")
    await console.does("g", then="New group")
    await console.does(*keys, then=then)


@pytest.mark.slow
async def test_three_weeks(service, tmp_path):
    key, config = new_key(), tmp_path / "school.toml"
    config.write_text(f"console-keys = ['{key.export_public_key().decode().strip()}']")
    school = School(await service("--config", config, "--preset", "quick"), tmp_path)
    host = school.host

    await switch_to(await host.app("console", key=key), "n", "A", "enter", then="group A is new")
    codes = {"A": school.enrol("A", CLASS_A)}
    await school.lesson(await school.come_in("A", codes["A"]))

    await school.next_week()
    codes["B"] = school.enrol("B", CLASS_B)
    await switch_to(await host.app("console", key=key), "n", "B", "enter", then="group is now B")
    await (await school.sit_down("A", "Mia")).says(codes["A"]["Mia"], then="another class")
    await school.lesson(await school.come_in("B", codes["B"]))

    await school.next_week()
    console = await host.app("console", key=key)
    await switch_to(console, "n", "A", "enter", then="group is now A")
    pupils = await school.come_in("A", {k: v for k, v in codes["A"].items() if k != "Mia"})
    mia = await school.sit_down("A", "Mia")
    await mia.says("Mia", then="Waiting for the host")
    await console.sees("Mia asks to be let in")
    assert "student@127.0.0.1" in console.text
    console.press("y")
    await mia.hears("Hello, Mia.")
    await mia.says("history", then="You have finished 1 game.")
    await school.lesson([*pupils, mia])

    for group, games in (("A", 2), ("B", 1)):
        exported = school.run("export", "--csv", "--group", group).removeprefix("\ufeff")
        rows = list(csv.DictReader(io.StringIO(exported)))
        assert Counter(row["player"] for row in rows) == dict.fromkeys(codes[group], games)
        assert len({row["player_id"] for row in rows}) == len(codes[group])
        check_report(school, group, rows)
    assert len(host.exported()) == 3
    check_secrets(school, codes, console)


def check_report(school, group, rows):
    shown = overview(report(school.host.folder, "--group", group))
    assert shown.keys() == {row["player"] for row in rows}
    for name, line in shown.items():
        places = [int(row["place"]) for row in rows if row["player"] == name]
        assert line["Games"] == str(len(places))
        assert line["Average place"] == f"{sum(places) / len(places):.1f}"


def check_secrets(school, codes, console):
    every_code = {code for group in codes.values() for code in group.values()}
    assert not [code for code in every_code if code.encode() in console.received]
    for group, name, pupil in school.heard:
        assert {code for code in every_code if code in pupil.text} <= {codes[group][name]}
        strangers = codes["AB".replace(group, "")].keys() - codes[group].keys()
        assert not [other for other in strangers if re.search(rf"\b{other}\b", pupil.text)]
        told = {line for line in pupil.lines if line.startswith("Your hand:")}
        assert told <= hands_held(school, group, name)
        assert not re.search(rf"^(?!{name} )\w+ fished the", pupil.text, re.MULTILINE)


def hands_held(school, group, name):
    records = map(
        Record.from_map, map(json.loads, school.run("export", "--group", group).splitlines())
    )
    return {
        f"Your hand: {hand_words(position.hands[record.players.index(name)])}."
        for record in records
        for position in record.positions()
    }
