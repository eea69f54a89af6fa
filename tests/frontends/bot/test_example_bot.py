"""The example bot when things go wrong, over a real ssh."""

import shutil
from pathlib import Path

import pytest

from gofish_lan.engine.rules import PRESETS
from gofish_lan.frontends.bot.example_bot import report
from gofish_lan.host.api import orders
from tests.support.waiting import until

CRASH = "def choose(turn, events, me):\n    raise ValueError('boom')\n"
SLEEP = "def choose(turn, events, me):\n    __import__('time').sleep(3600)\n"
FIRST = "def choose(turn, events, me):\n    return turn['legal'][0]\n"


async def tournament_with(room, pupil, choose, rounds=1):
    await pupil.fetch(room)
    shutil.copy(pupil.bot, pupil.folder / "good.py")
    pupil.rewrite(choose)
    bots = [await pupil.start(room, f"python {x}.py HOST TOURNAMENT") for x in ("mybot", "good")]
    await until(lambda: len(room.host.events.programs) == 2)
    room.order(orders.StartTournament(PRESETS["most-sets"], rounds, 600, break_seconds=0))
    return bots


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr("gofish_lan.host.tables.pace.PROGRAM_GAMES", 3)


async def test_a_bot_that_sleeps_scores_last_and_its_owner_is_told(local, pupil):
    room = await local(bot_seconds=0.5)
    sleeper, good = await tournament_with(room, pupil, SLEEP)
    while b"Your bot does not answer" not in (line := await sleeper.stderr.readline()):
        assert line
    await good.communicate()
    rows = room.host.events.standings()
    assert [(row.name, row.points, row.wins) for row in rows] == [("good", 100, 3), ("mybot", 0, 0)]


async def test_a_bot_that_crashes_comes_back_as_itself(local, pupil):
    room = await local(grace_seconds=600)
    crasher, _ = await tournament_with(room, pupil, CRASH)
    assert b"boom" in (await crasher.communicate())[1]
    await until(lambda: room.is_away("mybot"))
    pupil.rewrite(FIRST)
    assert "Playing as mybot.\n" in await pupil.run(room, "python mybot.py HOST TOURNAMENT")
    rows = room.host.events.standings()
    assert {row.name: row.games for row in rows} == {"mybot": 3, "good": 3}


async def test_after_a_crash_a_new_match_starts_afresh(room, pupil):
    await pupil.fetch(room)
    pupil.rewrite(CRASH)
    await pupil.run(room, "python mybot.py HOST --against minnow --preset most-sets", status=1)
    await until(lambda: room.is_away("mybot"))
    pupil.rewrite(FIRST)
    output = await pupil.run(room, "python mybot.py HOST --against perch,perch")
    assert "Playing as mybot.\n" in output
    assert "of 3." in output


async def test_a_stale_code_is_replaced_and_a_second_copy_leaves_the_first_alone(room, pupil):
    await pupil.fetch(room)
    kept = pupil.folder / "mybot.rejoin"
    kept.write_text("from another class")
    first = await pupil.start(room, "python mybot.py HOST REEF")
    await until(lambda: room.host.lobby.tables and kept.read_text() == room.named("mybot").code)
    assert "Playing as mybot 2." in await pupil.run(room, "python mybot.py HOST REEF")
    assert b"Game over" in (await first.communicate())[0]
    assert kept.read_text() == room.named("mybot").code


async def test_the_released_example_bot_still_plays(room, pupil):
    shutil.copy(Path(__file__).with_name("released_bot.txt"), pupil.bot)
    output = await pupil.run(room, "python mybot.py HOST REEF --port 2222 --against pike --games 2")
    assert output.count("Game over") == 2


def test_a_win_in_teams_counts_as_a_whole_one(capsys, tmp_path):
    start = {"type": "start", "seat": 2, "rules": PRESETS["teams"].options()}
    report(iter([start, {"type": "end", "places": [1, 3, 1, 3]}]), tmp_path / "code")
    assert "You won 1 of 1" in capsys.readouterr().out
