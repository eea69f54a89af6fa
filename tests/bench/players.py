"""Players who cost next to nothing themselves, so that what is timed is the host."""

import asyncio
import re
import time

import asyncssh

from gofish_lan.frontends.tui.art.motion import FLY_FRAMES
from tests.support.screens import KEYS, MODERN

SEATS = 5
_READING_SECONDS = 0.5
_COLOUR_OR_MODE = re.compile(r"\x1b\[[?\d;]*[mhl]|\a")
_RANK = re.compile(r"(?:[2-9AJQK]|10)(?=[♠♥♣♦])")
_PLACED_TEXT = re.compile(r"\x1b\[(\d+);(\d+)H([^\x1b]*)")


class Player(asyncssh.SSHClientSession):
    """Its screen is far simpler than pyte, which could not keep up with a thousand."""

    def __init__(self, size):
        self.bytes_received = self.packets_received = 0
        self._unread = b""
        self._rows = [" " * size[0]] * size[1]
        self._marks = ()
        self._painted = None

    @classmethod
    async def connect(cls, host, command, size=(80, 24), **login):
        connection = await host.connect(
            **(login or {"login": "guest"}), kex_algs=["curve25519-sha256"]
        )
        _, player = await connection.create_session(
            lambda: cls(size),
            command,
            term_type=MODERN["TERM"],
            term_size=size,
            env=MODERN,
            encoding=None,
        )
        return player

    @property
    def text(self):
        unread, self._unread = self._unread.decode(errors="replace"), b""
        for row, column, text in _PLACED_TEXT.findall(_COLOUR_OR_MODE.sub("", unread)):
            line, x, text = self._rows[int(row) - 1], int(column) - 1, text.split("\n")
            self._rows[int(row) - 1] = line[:x] + text[0] + line[x + len(text[0]) :]
            self._rows[int(row) : int(row) + len(text) - 1] = text[1:]
        return "\n".join(self._rows)

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.bytes_received += len(data)
        self.packets_received += 1
        self._unread += data
        answers = not self._marks or any(mark in data for mark in self._marks)
        if answers and self._painted and not self._painted.done():
            self._painted.set_result(time.perf_counter())

    async def press(self, key, marks=()):
        """Returns the seconds from the key to the paint, which must hold one of any `marks`."""
        started = time.perf_counter()
        self.channel.write(KEYS.get(key, key).encode())
        return await self.paint(marks) - started

    async def paint(self, marks=()):
        self._marks = marks
        self._painted = asyncio.get_running_loop().create_future()
        async with asyncio.timeout(120):
            return await self._painted

    async def sees(self, phrase):
        while phrase not in self.text:
            await self.paint()


class FloorTable:
    def __init__(self, players):
        self.players = players

    async def sit_down(self):
        """The floor has no lobby."""

    async def move(self, pause):
        await asyncio.sleep(2 * pause)
        return [await self.players[0].press("enter")]


class HostTable:
    def __init__(self, players):
        self.players = players
        self.games = 0
        self.shares_of_motion = []
        """For each card that was fished: how many of its frames a neighbour was sent."""
        self._onlooker = None
        self._has_read_the_result = False

    async def sit_down(self):
        for player in self.players:
            await player.press("enter")
            await player.sees("Waiting")
        await self.players[0].press("enter")

    async def move(self, pause):
        """Choose, and ask or fish; or else play again. Returns each key's wait for its paint."""
        if self._onlooker and "Game over" not in self.players[0].text:
            player, packets = self._onlooker
            frames = player.packets_received - packets - 1
            self.shares_of_motion.append(min(1, frames / FLY_FRAMES))
        self._onlooker = None
        while True:
            screens = [player.text for player in self.players]
            if all("Game over" in screen for screen in screens):
                self.games += 1
                if pause and not self._has_read_the_result:
                    self._has_read_the_result = True
                    return []
                await asyncio.sleep(0 if pause else _READING_SECONDS)
                self._has_read_the_result = False
                waits = [await player.press("enter") for player in self.players]
                await asyncio.gather(*(player.sees("Pond") for player in self.players))
                return waits
            for player, screen in zip(self.players, screens, strict=True):
                if "Your turn" in screen or "Pick a card" in screen:
                    return await self._choose_and_enter(player, screen, pause)
            await asyncio.sleep(0.02 if pause else 0.002)

    async def _choose_and_enter(self, player, screen, pause):
        # A key that changes nothing is answered with nothing, so none is pressed. Each answer is
        # known by a mark that no frame of motion has: the prompt's row, or the chosen pond card.
        lines = screen.split("\n")
        row = next(y for y, x in enumerate(lines, 1) if "Your turn" in x or "Pick a card" in x)
        prompt = [f"\x1b[{row};".encode()]
        if "Your turn" in screen:
            keys, marks = ["down", "down"], prompt
            if len(set(_RANK.findall("\n".join(lines[row : row + 4])))) > 1:
                keys[0] = "right"
        else:
            keys = ["right", "right"] * (int(re.search(r"Pond (\d+)", screen)[1]) > 1)
            marks = [b"?"]
        waits = []
        for key in keys if pause else []:
            waits.append(await player.press(key, marks))
            await asyncio.sleep(pause)
        if "Pick a card" in screen:
            neighbour = self.players[self.players.index(player) - 1]
            self._onlooker = neighbour, neighbour.packets_received
        return [*waits, await player.press("enter")]
