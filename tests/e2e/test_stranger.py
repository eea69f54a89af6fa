"""A stranger tries every entry point that the manual names, and learns no pupil's name."""

import pytest

from gofish_lan.files.pupils import from_whole
from gofish_lan.host.api import orders as o
from gofish_lan.host.service.overview import overview
from tests.support.tabs import Devices, SocketTab
from tests.support.waiting import until

PUPILS = ("Zara Hussain", "Noah Berg")


@pytest.fixture
async def lesson(room):
    room.order(o.ImportPupils(tuple(from_whole(name, None, False) for name in PUPILS)))
    await until(lambda: room.named("Noah"))
    pupils = [await room.talker(room.named(name).code) for name in ("Zara", "Noah")]
    room.order(overview(room.host).lesson_plan)
    await pupils[0].hears("dealt to")
    return room, pupils, next(iter(room.host.lobby.tables))


def names_in(text):
    return [name for pupil in PUPILS for name in pupil.split() if name in text]


async def test_over_ssh(lesson):
    room, _pupils, table = lesson
    for command in ("watch", f"watch {table}"):
        screen = await room.app(command)
        await screen.sees("This room is private")
        assert not names_in(screen.text)
    talkers = [await room.text(x) for x in ("text", f"join {table}", "watch", f"watch {table}")]
    room.order(o.Announce("Well done, Zara!"))
    for talker in talkers:
        for line in (
            "who",
            "tables",
            "ladder",
            "standings",
            f"watch {table}",
            "zara",
            "ask",
            "quit",
        ):
            talker.types(line)
        await talker.hears("Goodbye")
        assert not names_in(talker.text)
    connection = await room.connect()
    for command in (
        *(
            f"{query} {rest}"
            for query in ("status", "ladder", "who")
            for rest in ("", "--json", "BBBB2BBB", "--json BBBB2BBB")
        ),
        *("help", "example-bot", "console"),
        *(f"bot --table {table} --name zara", "bot --against pike", "bot --rejoin BBBB2BBB"),
    ):
        done = await connection.run(command)
        assert done.stdout or done.stderr
        assert not names_in(f"{done.stdout} {done.stderr}"), command


async def test_in_a_browser(lesson):
    room, _pupils, table = lesson
    devices = Devices()
    browser = await devices.new(room)
    queries = "?watch=1", f"?watch=1&table={table}", "", f"?table={table}"
    tabs = [await SocketTab.open(browser, query) for query in queries]
    room.order(o.Announce("Well done, Zara!"))
    for tab in tabs[:2]:
        await tab.sees("This room is private")
    for tab in tabs[2:]:
        await tab.does("submit", "zara", then="Waiting for the host")
    assert not names_in("".join(frame for tab in tabs for frame in tab.frames))
    await devices.close()


async def test_a_letter_for_a_question_that_was_open_makes_no_player(local):
    room = await local()
    ada, _ben = [await room.talker(name) for name in ("Ada", "Ben")]
    room.order(overview(room.host).lesson_plan)
    await ada.hears("dealt to")
    room.order(o.SignEveryoneOut())
    await ada.hears("Your name?")
    await ada.says("C", then="That question has gone.")
    assert len(room.host.roster.players) == 2


@pytest.mark.slow
@pytest.mark.needs("chromium")
async def test_signing_out_holds_while_the_host_is_stopped(room, browsers):
    page = await browsers.phone()
    await page.goto(room.url)
    await page.get_by_role("textbox", name="Your name").fill("Ada")
    await page.keyboard.press("Enter")
    code = page.get_by_text("Rejoin code:")
    await code.wait_for()
    await room.stop()
    await code.wait_for(state="hidden")
    await page.get_by_role("button", name="Sign out").click()
    assert "Ada" not in await page.inner_text("body")
    await room.start()
    await page.get_by_role("textbox", name="Your name").wait_for()
    assert "Ada" not in await page.inner_text("body")
    assert room.named("Ada").signed_out
    browsers.errors.clear()  # The browser logs each try to reach the stopped host.
