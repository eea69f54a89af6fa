"""Find what holds up the games on a host with years of data: `python -m tests.bench.hold_ups`.

A class goes through a lesson as soon as the host has started, and the teacher then tidies up. Two
things can make a move wait. One is a long turn of the event loop, which is measured in CPU time.
The other is a save that waits for the database, which is measured by the clock on the wall.
"""

import argparse
import asyncio
import shutil
import time
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gofish_lan.engine.rules import PRESETS
from gofish_lan.files.pupils import Pupil
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.garbage import GarbageCollector
from tests.bench.school_years import PUPILS, folders
from tests.support.direct import DirectHost


class _RealClock(Clock):
    sleepers = 0

    async def advance(self, seconds, settle):
        await asyncio.sleep(seconds)
        await settle()


class Stopwatch:
    """A stopwatch prints the longest turn of the loop and the slowest save of each step."""

    def __init__(self, room):
        self._room = room
        self._longest_turn = self._slowest_save = 0.0

    @asynccontextmanager
    async def step(self, name):
        run = asyncio.Handle._run

        def timed(handle):
            began = time.thread_time()
            run(handle)
            self._longest_turn = max(self._longest_turn, time.thread_time() - began)

        self._longest_turn = self._slowest_save = 0.0
        with patch.object(asyncio.Handle, "_run", timed):
            saving = asyncio.create_task(self._keep_saving())
            await asyncio.sleep(0)
            yield
            await self._room.advance(0.1)
            saving.cancel()
        print(f"{name:36}{1000 * self._longest_turn:6.0f} ms{1000 * self._slowest_save:9.0f} ms")

    async def _keep_saving(self):
        while True:
            saved, began = asyncio.Event(), time.perf_counter()
            self._room.host.runtime.writer.save(then=saved.set)
            await saved.wait()
            self._slowest_save = max(self._slowest_save, time.perf_counter() - began)
            await asyncio.sleep(0.05)


async def _a_lesson(room, step):
    async with step("the class comes in"):
        pupils = [await room.person(x.code) for x in list(room.host.roster.players.values())]
    async with step("the lesson's form counts hard cards"):
        room.console.session.count_hardest("times:6,7,8")
    async with step("a lesson starts"):
        await room.order(o.StartLesson(PRESETS["quick"], 600, "times:6,7,8"))
    async with step("everybody answers"):
        for pupil in pupils:
            if question := pupil.table.practice.question:
                await pupil.do(c.AnswerQuestion(question.id, 0))
    async with step("the lesson ends"):
        await room.order(o.EndEvent())
        await room.order(o.ClearRoom(break_off=True))
    return pupils


async def _measure(folder, list_size):
    room = DirectHost(folder)
    room.clock = _RealClock()
    await room.start()
    GarbageCollector(room.clients)
    step = Stopwatch(room).step
    pupil, *_others = await _a_lesson(room, step)
    async with step("the rest of the answers are read"):
        while room.host.runtime.learning.is_reading:
            await room.advance(0.1)
        room.console.session.count_hardest("times:6,7,8")
    for command in (c.GetHistory(0), c.GetWords(), c.ListWinners(), c.PractiseWords()):
        async with step(type(command).__name__):
            await pupil.do(command)
    async with step("the console's overview"):
        room.overview()
    newcomers = tuple(Pupil(PUPILS[n % len(PUPILS)], f"Lund{n}") for n in range(list_size))
    for order in (
        o.ImportPupils(newcomers),
        o.UndoImport(3),
        o.ErasePlayer(pupil.me.id),
        o.SwitchGroup("4B"),
        o.SwitchGroup("main"),
        o.EraseEverything(),
    ):
        async with step(type(order).__name__):
            await room.order(order)
    await room.stop()


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=float, default=10)
    parser.add_argument("--list-size", type=int, default=30, help="how many pupils are imported")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the data there")
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as temporary:
        made = folders(options.keep or Path(temporary), options.years)
        folder = shutil.copytree(made.of_class, Path(temporary, "copy"))
        print(f"{'':36}{'the loop':>9}{'a save':>12}")
        asyncio.run(_measure(folder, options.list_size))


if __name__ == "__main__":
    main()
