"""Fill a server with players, and measure it."""

import asyncio
import gc
import os
import statistics
import sys
import time
from functools import partial
from typing import NamedTuple

import psutil

from tests.bench.browser_players import BrowserPlayer, BrowserTable
from tests.bench.players import SEATS, Player

_BETWEEN_KEYS_SECONDS = 0.1
_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


class Play(NamedTuple):
    cpu_ms_per_move_seen: float
    median_bytes_per_move_seen: float
    mean_bytes_per_move_seen: float
    median_ms: float
    p99_ms: float
    moves_per_second: float
    share_of_motion: float


class School:
    def __init__(self, server, table_kind):
        self.server = server
        self.tables = []
        self._table_kind = table_kind
        self._process = psutil.Process(server.process.pid)
        if len(_CORES) > 1:  # The server has the last core to itself.
            for thread in self._process.threads():
                os.sched_setaffinity(thread.id, _CORES[-1:])
            os.sched_setaffinity(0, _CORES[:-1])

    def unpin(self):
        if _CORES:
            os.sched_setaffinity(0, _CORES)

    async def close_browsers(self):
        for table in self.tables:
            for player in table.players if isinstance(table, BrowserTable) else ():
                await player.browser.close()

    def cpu_seconds(self):
        if sys.platform == "linux":  # Another process's CPU clock, which is finer than psutil's.
            return time.clock_gettime(~self._process.pid << 3 | 2)
        return sum(self._process.cpu_times()[:2])

    def mebibytes(self):
        return self._process.memory_info().rss / 2**20

    async def fill(self, players, size=(80, 24), in_browsers=0):
        """Returns the CPU milliseconds from connecting to the first screen, for each player.

        `in_browsers` is the share of the tables that are.
        """
        before = self.cpu_seconds()
        for number in range(players // SEATS):
            if int((number + 1) * in_browsers) > int(number * in_browsers):
                kind, connect = (
                    BrowserTable,
                    partial(BrowserPlayer.connect, self.server, f"T{number}"),
                )
            else:
                kind = self._table_kind
                connect = partial(Player.connect, self.server, f"join T{number}", size)
            seats = [await connect() for _ in range(SEATS)]
            for player in seats:
                while player.bytes_received < 65:
                    await player.paint()
            self.tables.append(kind(seats))
        await asyncio.sleep(0.2)
        cpu = self.cpu_seconds() - before
        for table in self.tables:
            await table.sit_down()
        await asyncio.sleep(1)
        gc.collect()
        gc.freeze()
        return 1000 * cpu / players

    async def play(self, seconds):
        """Each table moves once a second, and the tables are spread evenly over that second."""
        waits, sizes, loop = [], [], asyncio.get_running_loop()
        cpu, began = self.cpu_seconds(), loop.time()

        async def play_at(table, offset):
            await asyncio.sleep(offset)
            for second in range(1, seconds + 1):
                before = [player.bytes_received for player in table.players]
                waits.extend(await table.move(_BETWEEN_KEYS_SECONDS))
                await asyncio.sleep(began + offset + second - loop.time())
                sizes.extend(
                    x.bytes_received - n for x, n in zip(table.players, before, strict=True)
                )

        count = len(self.tables)
        await asyncio.gather(*(play_at(each, at / count) for at, each in enumerate(self.tables)))
        shares = [x for table in self.tables for x in getattr(table, "shares_of_motion", ())]
        return Play(
            1000 * (self.cpu_seconds() - cpu) / len(sizes),
            statistics.median(sizes),
            statistics.mean(sizes),
            1000 * statistics.median(waits),
            1000 * statistics.quantiles(waits, n=100)[-1],
            count * seconds / (loop.time() - began - 1),
            statistics.mean(shares or [0]),
        )

    async def idle_share_of_a_core(self, seconds):
        await asyncio.sleep(1)
        before = self.cpu_seconds()
        await asyncio.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds

    async def play_flat_out_until(self, games):
        async def play_at(table):
            while table.games < games:
                await table.move(pause=0)

        await asyncio.gather(*map(play_at, self.tables))
