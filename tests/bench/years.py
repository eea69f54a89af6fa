"""A host after years of use, beside an empty one."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from tests.bench.big_folder import fill
from tests.bench.players import HostTable, Player
from tests.bench.school import School
from tests.support.hosts import HostProcess

_STARTS = 5
_KEYS = 400


async def start_up_and_lobby_key(games, names):
    """The median seconds until it listens, and the CPU milliseconds for each key."""
    with tempfile.TemporaryDirectory() as temporary:
        folder, starts = Path(temporary) / "data", []
        config = folder.with_name("gofish.toml")
        config.write_text(f"[limits]\nnames = {names + 10}")
        if games:
            fill(folder, games, names)
        server = HostProcess(folder, "--config", config)
        for _ in range(_STARTS):
            if starts:
                await server.stop()
            began = time.perf_counter()
            await server.start()
            starts.append(time.perf_counter() - began)
        try:
            return statistics.median(starts), await _lobby_key_ms(server)
        finally:
            await server.stop()


async def _lobby_key_ms(server):
    school, player = School(server, HostTable), await Player.connect(server, ())
    await player.sees("Your name")
    await player.press("enter")
    await player.sees("Tables")
    before = school.cpu_seconds()
    for _ in range(_KEYS):
        await player.press("l")
        await asyncio.sleep(0.002)
    return 1000 * (school.cpu_seconds() - before) / _KEYS
