"""Run the commands of docs/bot-lesson.md as they are written."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import orders
from tests.support.hosts import LOOPBACK, SSH_OPTIONS
from tests.support.waiting import until

LESSON = (Path(__file__).parents[3] / "docs" / "bot-lesson.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", LESSON, re.DOTALL)


async def test_the_lesson(room, tmp_path):
    tools = tmp_path / "bin"
    tools.mkdir()
    # The pupil's own ssh, kept away from this user's files; and a Python with no packages.
    quoted = " ".join(f"'{option}'" for option in SSH_OPTIONS)
    for name, command in [
        ("ssh", f"{shutil.which('ssh')} {quoted}"),
        ("python", f"{sys.executable} -S"),
    ]:
        (tools / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (tools / name).chmod(0o700)
    path = os.pathsep.join([str(tools), str(Path(sys.executable).parent), os.environ["PATH"]])

    async def run(command):
        command = command.replace("HOST", LOOPBACK).replace("2222", str(room.port))
        options = {"cwd": tmp_path, "env": {"PATH": path}, "capture_output": True, "text": True}
        done = await asyncio.to_thread(subprocess.run, command, shell=True, input="", **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    fetch, play, measure, three_players, tournament = blocks("sh")
    await run(fetch)
    for output in await asyncio.gather(run(play), run(play)):
        assert "Game over: place" in output

    def share(output):
        return float(re.search(r"mybot.py +([\d.]+)%", output)[1])

    at_random = share(await run(measure))
    bot, (better,) = tmp_path / "mybot.py", blocks("python")
    bot.write_text(
        re.sub(r"def choose.*?(?=def play)", lambda _: better, bot.read_text(), flags=re.S)
    )
    assert share(await run(measure)) > at_random + 10

    outputs = await asyncio.gather(*(run(three_players) for _ in range(3)))
    assert [output.count("of 3.") for output in outputs] == [10, 10, 10]

    entrants = asyncio.gather(run(tournament), run(tournament))
    await until(lambda: len(room.host.tournaments.programs) == 2)
    room.order(orders.StartTournament(Rules(), rounds=2, round_seconds=60, break_seconds=0))
    assert [output.count("Game over") for output in await entrants] == [2, 2]
