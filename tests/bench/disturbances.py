"""What else goes on in a school. Each runs in a process of its own, as if on other machines."""

import asyncio
import json
import os
import random
import subprocess
import sys
from itertools import count
from pathlib import Path

import asyncssh

from tests.bench.players import Player
from tests.support.hosts import GOFISH, Reachable

CONSOLE_KEY = "console-key"


async def arrivals(host):
    """30 pupils connect in the same second, every third second"""
    while True:
        rest = asyncio.create_task(asyncio.sleep(3))
        players = await asyncio.gather(*(Player.connect(host, ()) for _ in range(30)))
        await asyncio.gather(*(player.sees("Your name") for player in players))
        print(flush=True)
        await rest
        host.hang_up_everyone()


async def sharks(host):
    """6 tables of five sharks think without a pause"""

    async def keep_table(number):
        process = await (await host.connect("guest")).create_process("text")
        process.stdin.write(f"Diver {number}\njoin S{number}\n" + "bot shark\n" * 5 + "start\n")
        rank = ""
        async for line in process.stdout:
            if line.startswith("Your hand"):
                rank = random.choice(line.rstrip(".\n").split(", ")).split()[-1]
            elif line.startswith("Your turn"):
                process.stdin.write(f"ask shark {random.choice('bcde')} for {rank}\n")
            elif line.startswith(("Pick a card", "Game over")):
                process.stdin.write("fish\n" if line.startswith("Pick") else "again\n")
                print(flush=True)

    await asyncio.gather(*map(keep_table, range(6)))


async def programs(host):
    """32 programs play each other at --pace 0"""

    async def play(number):
        command = f"bot --table P{number // 4} --name Robo --players 4 --games 999999"
        process = await (await host.connect("guest")).create_process(command)
        async for line in process.stdout:
            message = json.loads(line)
            if message["type"] == "turn":
                process.stdin.write(json.dumps(random.choice(message["legal"])) + "\n")
            elif message["type"] == "end":
                print(flush=True)

    await asyncio.gather(*map(play, range(32)))


async def screens(host):
    """the console and the projector are open"""
    key = asyncssh.read_private_key(host.folder.with_name(CONSOLE_KEY))
    console = await Player.connect(host, "console", login="teacher", key=key)
    projector = await Player.connect(host, "watch")
    await console.sees("Console")
    await projector.sees("Live at")
    print(flush=True)
    await asyncio.Event().wait()


async def disk(host):
    """another program writes and syncs 20 MiB a second, and export runs"""
    for second in count():
        rest = asyncio.create_task(asyncio.sleep(1))
        with (host.folder / "ballast").open("wb") as file:
            file.write(os.urandom(20 * 2**20))
            os.fsync(file.fileno())
        if not second % 5:
            export = [*GOFISH, "export", "--data-dir", host.folder]
            subprocess.run(export, stdout=subprocess.DEVNULL, check=True)
        print(flush=True)
        await rest


async def lobby(host):
    """300 more people wait in the lobby"""
    for _ in range(300):
        player = await Player.connect(host, ())
        await player.sees("Your name")
        await player.press("enter")
    print(flush=True)
    await asyncio.Event().wait()


async def mischief(host):
    """four clients flood it with keys, pastes, lines and resizes"""

    async def flood(command, act):
        while True:
            player = await Player.connect(host, command)
            while not player.channel.is_closing():
                act(player.channel)
                await asyncio.sleep(0.05)
            print(flush=True)

    await asyncio.gather(
        flood((), lambda channel: channel.write(b"\x1b[Ax" * 2500)),
        flood((), lambda channel: channel.write(b"\x1b[200~" + b"la" * 50_000)),
        flood("text", lambda channel: channel.write(b"help\n" * 200)),
        flood((), lambda channel: channel.change_terminal_size(random.randrange(400), 5000)),
    )


_ALL = (arrivals, screens, disk, lobby, sharks, programs, mischief)
DISTURBANCES = {each.__name__: each for each in _ALL}

if __name__ == "__main__":
    # Each prints a line once it is under way.
    os.nice(19)
    reachable = Reachable(Path(sys.argv[2]))
    reachable.port = int(sys.argv[3])
    asyncio.run(DISTURBANCES[sys.argv[1]](reachable))
