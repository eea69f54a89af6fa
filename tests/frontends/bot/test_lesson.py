"""Run the commands and the code of docs/bot-lesson.md as they are written."""

import asyncio
import json
import random
import re
from itertools import pairwise
from pathlib import Path

import pytest

from gofish_lan.bots.rules_of_thumb import Minnow
from gofish_lan.bots.simulation import interval
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.events import event_to_map
from gofish_lan.engine.moves import move_from_map
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.frontends.bot import example_bot, messages
from gofish_lan.host.api import orders
from tests.support.waiting import until

LESSON = (Path(__file__).parents[3] / "docs" / "bot-lesson.md").read_text(encoding="utf-8")
GAMES = 600


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", LESSON, re.DOTALL)


FETCH, MEASURE, CLIMB, AT_HOME, CLASSMATES, TOURNAMENT = blocks("sh")


def win_rate(choose):
    """In the lesson's own match."""
    match = re.search(r"--against minnow --players (\d) --preset (\S+)", MEASURE)
    seats, rules, chance, wins = int(match[1]), PRESETS[match[2]], random.Random(1), 0

    def ask(view):
        events = list(map(event_to_map, view.events))
        return move_from_map(choose(messages.turn(view), events, view.seat))

    for number in range(GAMES):
        players = [ask, *(Minnow(chance).choose for _ in range(seats - 1))]
        winners = autoplay(rules, players, number % seats, chance).outcome.winners
        wins += (0 in winners) / len(winners)
    return wins / GAMES


@pytest.mark.slow
def test_each_step_is_a_real_gain_and_as_large_as_the_lesson_says(monkeypatch):
    monkeypatch.setattr(example_bot, "random", random.Random(2))
    steps = [example_bot.choose]
    for code in blocks("python"):
        exec(code, names := {"random": random.Random(2)})
        steps.append(names["choose"])
    intervals = [interval(win_rate(choose), GAMES) for choose in steps]
    assert all(before[1] < after[0] for before, after in pairwise(intervals)), intervals
    promises = re.findall(r"about \*\*(\d+)%", LESSON)
    for (low, high), promised in zip(intervals, promises, strict=True):
        assert low < int(promised) / 100 < high


async def test_a_match_ends_with_a_tally_and_a_lost_game_to_read(local, pupil):
    room = await local(pace=600)
    await pupil.run(room, FETCH)
    output = await pupil.run(room, MEASURE.replace("200", "8"))
    won = 0
    await room.host.runtime.writer.stored()
    for game in room.exported():
        winners = Record.from_map(game).replay().outcome.winners
        won += (0 in winners) / len(winners)
        if 0 not in winners:
            lost = Record.from_map(game)
    assert f"You won {round(won, 1):g} of 8: {won / 8:.0%}, give or take" in output
    assert Record.from_map(json.loads((pupil.folder / "mybot-lost.json").read_text())) == lost
    story = (pupil.folder / "mybot-lost.txt").read_text()
    assert story.count(" asked ") == sum("ask" in move for move in lost.to_map()["moves"])
    assert story.count("You hold") == story.count("mybot asked")


@pytest.mark.slow
async def test_the_other_commands(room, pupil, monkeypatch):
    monkeypatch.setattr("gofish_lan.host.tables.pace.PROGRAM_GAMES", 3)
    await pupil.run(room, FETCH)
    pupil.rewrite(blocks("python")[-1])
    assert (await pupil.run(room, CLIMB.replace("200", "2"))).count("of 4.") == 2
    at_home = await pupil.run(room, AT_HOME.replace("1000", "40"))
    assert float(re.search(r"mybot.py +([\d.]+)%", at_home)[1]) > 50

    classmates = (pupil.run(room, CLASSMATES.replace("20", "2")) for _ in range(2))
    assert [output.count("of 2.") for output in await asyncio.gather(*classmates)] == [2, 2]

    entrants = asyncio.gather(pupil.run(room, TOURNAMENT), pupil.run(room, TOURNAMENT))
    await until(lambda: len(room.host.events.programs) == 2)
    room.order(orders.StartTournament(Rules(), rounds=2, round_seconds=60, break_seconds=0))
    assert [output.count("Game over") for output in await entrants] == [6, 6]


async def test_the_bot_survives_being_saved_by_powershell(room, pupil):
    """Set-Content writes the encoding that it is given, and ends lines as Windows does."""
    fetch, encoding = re.match(
        r"(.*) \| Set-Content -Encoding (\w+) ", *blocks("powershell")
    ).groups()
    source = await pupil.run(room, fetch)
    pupil.bot.write_bytes(source.replace("\n", "\r\n").encode(encoding))
    assert "Game over" in await pupil.run(room, "python mybot.py HOST --against minnow")
