"""Clients without a screen: text mode, and the bot protocol."""

import asyncio
import json
import re
from contextlib import suppress

import asyncssh
import msgpack

from tests.support.waiting import until


class _Reader:
    """Keeps all that came, and a place in it: each wait goes on from the last one."""

    def __init__(self, process):
        self.process = process
        self.received = bytearray()
        self._place = 0
        self._reading = asyncio.create_task(self._read())

    def drop(self):
        self.process.channel.get_connection().abort()

    async def ends(self):
        await until(self._reading.done, lambda: self.received[-2000:].decode(errors="replace"))
        await self.process.wait_closed()
        return self.process.exit_status

    async def _next(self, items, wanted, description):
        def find():
            for place, item in enumerate(items()[self._place :], self._place + 1):
                if wanted(item):
                    self._place = place
                    return item
            return None

        return await until(find, lambda: f"No {description} in {items()[self._place :][-30:]}")

    async def _read(self):
        with suppress(asyncssh.Error, OSError):
            while data := await self.process.stdout.read(65536):
                self.received += data


class Talker(_Reader):
    @property
    def text(self):
        return self.received.decode(errors="replace")

    @property
    def lines(self):
        return [line.rstrip("\r") for line in self.text.split("\n")[:-1]]

    @property
    def rejoin_code(self):
        return re.search(r"Rejoin code: (\w{8})", self.text)[1]

    def types(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    async def hears(self, *phrases):
        """Returns the next line that holds one of the phrases."""
        return await self._next(lambda: self.lines, lambda x: any(p in x for p in phrases), phrases)

    async def says(self, line, then):
        self._place = len(self.lines)
        self.types(line)
        return await self.hears(then)

    async def play_to_the_end(self):
        turns = 0
        while "Game over" not in (
            line := await self.hears("Game over", "Your turn", "Pick a card")
        ):
            turns += 1
            self.answer(line, turns)

    def answer(self, prompt, variety=0):
        if "Pick a card" in prompt:
            self.types("fish")
            return
        hand = next(line for line in reversed(self.lines) if line.startswith("Your hand:"))
        ranks = [part.split()[-1] for part in hand.rstrip(".").split(", ")]
        names = re.split(", | or ", re.search(r"Ask (.*) for a rank", prompt)[1])
        rank, name = divmod(variety, len(names))
        self.types(f"ask {names[name]} for {ranks[rank % len(ranks)]}")


class Program(_Reader):
    def __init__(self, process, packed):
        super().__init__(process)
        self._packed = packed
        self._parsed = []

    @property
    def messages(self):
        if self._packed:
            unpacker = msgpack.Unpacker()
            unpacker.feed(self.received)
            return list(unpacker)
        new_lines = self.received.split(b"\n")[len(self._parsed) : -1]
        self._parsed += map(json.loads, new_lines)
        return list(self._parsed)

    def sends(self, answer):
        if not isinstance(answer, bytes):
            answer = msgpack.packb(answer) if self._packed else json.dumps(answer).encode() + b"\n"
        self.process.stdin.write(answer)

    async def gets(self, *types):
        return await self._next(lambda: self.messages, lambda x: x["type"] in types, types)

    async def play_to_the_end(self):
        turns = 0
        while (message := await self.gets("turn", "end"))["type"] == "turn":
            turns += 1
            self.sends(message["legal"][turns % len(message["legal"])])
        return message
