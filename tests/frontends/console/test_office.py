"""A group that is not a class hears nothing of school until it asks."""

import re
from dataclasses import replace

import pytest

from gofish_lan.host.api import orders as o
from gofish_lan.host.tables.timer import ANSWER_SECONDS
from tests.frontends.console.steps import LARGE, open_console
from tests.frontends.explorers import Typist, key_presses, rows_of, show
from tests.frontends.situations import SITUATIONS, rehearsal
from tests.school.outputs import body, report, sheets, text
from tests.school.two_classes import written
from tests.support.cases import slow_except
from tests.support.hosts import gofish_here
from tests.support.tabs import DirectTab

SCHOOL = re.compile(
    r".{0,40}\b(pupil|teacher|class(es)?\b|slips?\b|lesson|practi[cs]|times.table).{0,40}",
    re.IGNORECASE,
)
WAY_IN = "Start a class"
ROUTES = {
    "1": "Seat everybody",
    "2": WAY_IN,
    "3": "Announce",
    "4": "Clear the room",
    "/": "Search",
    "t": "New tournament",
    "t m": "Break",
    "o": "Settings",
    "o m": "Lucky",
    "e": "End all games?",
    "f": "Find",
    "a": "Announce",
    "u": "Sign everybody out?",
    "k": "Clear the room?",
    "x": "Erase everything",
    "g": "New season",
    "g n": "Type its name",
    "g w": "made-up names",
    "g s": "Start a new season?",
    "g b": "Type a word",
    "enter": "Rename",
}
"""The keys to each menu and form, and something that only it says."""


def school_in(words):
    return [found[0] for found in SCHOOL.finditer(words.replace(WAY_IN, ""))]


async def test_the_console_the_report_and_the_exports_of_an_office(room):
    await room.talker("Ada")
    await room.talker("Ben")
    console = await open_console(room, size=LARGE)
    seen = [console.text]
    for keys, title in ROUTES.items():
        await console.does(*keys.split(), then=title)
        await console.sees("Esc ", "n no")
        seen.append(console.text)
        console.press("esc")
        await console.stops_seeing(title)
    await console.does("t", "enter", then="The tournament has begun.")
    seen.append(console.text)
    room.order(o.EndGames())
    await console.does("t", then="End the tournament?")
    seen.append(console.text)
    await room.host.runtime.writer.stored()
    seen += [text(body(report(room.folder))), str(sheets(room.folder))]
    seen.append(written(room.folder, "export", "--csv").read_text(encoding="utf-8"))
    seen.append(str(gofish_here("players", "list", "--data-dir", room.folder)))
    assert all("Ada" in each for each in seen[-4:])
    assert school_in("\n".join(seen)) == []


@pytest.mark.parametrize("situation", slow_except(SITUATIONS, "waiting_in_charge"))
async def test_no_player_hears_of_school(situation):
    async with rehearsal(situation) as scene:
        now = scene.me.snapshot
        runtime = scene.host.runtime
        has_deck = now.table and now.table.faces.can_be_practised
        has_register = runtime.switches.newcomers == "list"
        if now.room.is_class or has_deck or has_register or runtime.settings.practice:
            pytest.skip("Somebody has asked for school.")
        seen = []
        async for keys, window, _sent in key_presses(scene):
            if len(keys) > 1:
                break
            rows = rows_of(show(window, (120, 40)))
            seen += ("".join("".join(cells) + " " for _x, cells, _ink in row) for row in rows)
        scene.me.notify()
        async with DirectTab(scene.me) as tab:
            # To open the list of decks is to ask for them.
            seen.append(tab.text.replace("sea creatures times tables", ""))
        if now.table and now.table.question:
            await scene.wait(ANSWER_SECONDS)  # Text mode reads on only after the answer.
        scene.me.notify()
        typist = Typist(scene, seen.extend)
        for line in ("help", "help all", "help options", "rules") if now.me else ("help",):
            await typist.types(line)
        assert school_in("\n".join(dict.fromkeys(seen))) == []


async def test_an_office_finds_all_that_is_for_a_class_when_it_asks(room, console):
    await console.does("2", "n", then="Start a lesson")
    for entry in ("Import a register", "Add a pupil", "Print slips", "Undo an import"):
        await console.sees(entry)
    await console.does("l", then="New lesson")
    await console.does("esc", then="t tournament")
    await console.stops_seeing("New lesson")
    await console.does("2", "a", then="their family name")
    console.press("esc")
    await console.stops_seeing("their family name")
    await console.does("/", "slip", then="Print slips")


async def test_a_class_has_it_all_in_view(room, in_a_class, console):
    await console.sees("l lesson")
    await console.does("2", then="Print slips")
    console.press("esc")
    await console.stops_seeing("Print slips")
    await console.does("t", then="Practice")
    await console.sees("t times tables")
    ada = await room.talker("Ada")
    await ada.says("help options", then="practice on or off")


async def test_a_colleagues_rude_word_is_stopped_and_nobody_is_told(room):
    ada = await room.talker("Ada")
    await ada.says("say wtf", then="not allowed here")
    assert not room.host.moderator.flags


async def test_a_tournament_starts_as_the_last_one_was():
    async with rehearsal("in_the_lobby") as scene:
        usual = scene._admin.overview().tournament_plan
        chosen = replace(usual, rounds=5, round_seconds=300, break_seconds=60, turn_seconds=15)
        await scene.order(chosen)
        assert scene._admin.overview().tournament_plan == chosen
