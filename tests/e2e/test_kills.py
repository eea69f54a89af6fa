"""kill -9 at random moments, while games run as fast as the host can store them."""

import asyncio
import json
import signal
from contextlib import suppress
from random import Random

import asyncssh
import pytest

from gofish_lan.engine.cards import card_names
from gofish_lan.engine.events import event_to_map
from gofish_lan.engine.record import Record
from tests.support.forked_host import ForkedHost
from tests.support.waiting import until

EVENTS = ("asked", "drew", "laid", "out")
KILLS = 50


class Witness:
    """A program that keeps playing, and remembers every event that it was ever shown."""

    def __init__(self, table, random):
        self.seen = {}
        self._arguments = f"bot --table {table} --name Witness --games 999999 --preset most-sets"
        self._code = None
        self._random = random

    async def play(self, host, greeted):
        connection = await host.connect("guest")
        rejoin = f" --rejoin {self._code}" if self._code else ""
        process = await connection.create_process(self._arguments + rejoin)
        with suppress(asyncssh.Error, OSError):
            while (line := await process.stdout.readline()).endswith("\n"):
                message = json.loads(line)
                assert message["type"] != "error", message
                if message["type"] == "hello":
                    self._code = message["rejoin"]
                    greeted.release()
                elif message["type"] == "start":
                    game, told = self.seen.setdefault(tuple(message["hand"]), []), 0
                elif message["type"] in EVENTS:
                    assert game[told : told + 1] in ([], [message]), "The past has changed."
                    game[told : told + 1], told = [message], told + 1
                elif message["type"] == "turn":
                    assert told == len(game), "A move that was seen has been lost."
                    process.stdin.write(json.dumps(self._random.choice(message["legal"])) + "\n")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_kills_lose_no_move_that_anybody_saw(start, seed):
    random = Random(seed)
    witnesses = [Witness(table, random) for table in ("REEF", "REEF", "KELP", "KELP")]
    host = await start(ForkedHost, "--pace", 0)
    for kill in range(KILLS):
        greeted = asyncio.Semaphore(0)
        async with asyncio.TaskGroup() as playing:
            for witness in witnesses:
                playing.create_task(witness.play(host, greeted))
            for _ in witnesses:
                await greeted.acquire()
            # However slow the machine, some games end on the way.
            await until(lambda begun=kill // 5 + 1: all(len(x.seen) > begun for x in witnesses))
            await asyncio.sleep(random.uniform(0, 0.15))
            await host.signal(signal.SIGKILL)
        await host.start()

    finished = {}
    for record in map(Record.from_map, host.exported()):
        game = record.replay()
        for seat in range(2):
            view = game.view(seat)
            finished[tuple(card_names(view.dealt))] = list(map(event_to_map, view.events_since(0)))
    for witness in witnesses:
        *earlier, _ = witness.seen.items()
        assert len(earlier) >= KILLS // 5
        for hand, events in earlier:
            assert finished[hand][: len(events)] == events


async def test_people_find_their_game_where_it_stood(start):
    host = await start(ForkedHost)
    players = [await host.talker(name, "REEF") for name in ("Ada", "Ben")]
    await players[0].says("dealer ben", then="The first dealer is Ben")
    players[0].answer(await players[0].says("start", then="Your turn"))
    told = await players[1].hears("Ada asked Ben")
    hand = await players[1].says("hand", then="Your hand")
    await host.signal(signal.SIGKILL)
    await host.start()
    # In a small window, the pond covers the log while Ada is fishing.
    ada = await host.player(players[0].rejoin_code, size=(160, 48))
    ben = await host.talker(players[1].rejoin_code)
    await ada.sees(told)
    assert await ben.says("hand", then="Your hand") == hand
