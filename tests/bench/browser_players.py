"""Players who fetch the page and speak its protocol, with no browser to slow the machine."""

import asyncio
import time
from importlib.resources import files

from tests.support.tabs import Shown, elements
from tests.support.web import Browser

_STATIC = [each.name for each in (files("gofish_lan.frontends.web") / "static").iterdir()]


class BrowserPlayer(Shown):
    def __init__(self):
        super().__init__()
        self.bytes_received = 0
        self._unread = []
        self._painted = None

    @classmethod
    async def connect(cls, host, table):
        player = cls()
        player.browser = Browser(host)
        for path in ("/", *(f"/static/{name}" for name in _STATIC if name != "index.html")):
            await player.browser.get(path)
        player.socket = await player.browser.socket(f"?table={table}")
        player.reader = asyncio.create_task(player._read())
        await player.socket.send_json({"hello": {}})
        return player

    async def _read(self):
        async for message in self.socket:
            if self._painted and not self._painted.done():
                self._painted.set_result(time.perf_counter())
            self.bytes_received += len(message.data.encode())
            self._unread.append(message.data)

    def verbs(self):
        for text in self._unread:
            self.take(text)
        self._unread, self.frames = [], []
        return {each[1]["data-do"] for each in self.controls()}

    async def paint(self):
        self._painted = asyncio.get_running_loop().create_future()
        async with asyncio.timeout(120):
            return await self._painted

    async def press(self, does, value=""):
        """Returns the seconds from the press to the frame that answers it."""
        message, started = self.message(does, value), time.perf_counter()
        await self.socket.send_json(message)
        return await self.paint() - started

    async def is_offered(self, does):
        while does not in self.verbs():
            await self.paint()


class BrowserTable:
    """It makes the presses that a `HostTable` makes."""

    def __init__(self, players):
        self.players = players

    async def sit_down(self):
        for player in self.players:
            await player.is_offered("submit")
            suggested = next(x[1]["value"] for x in elements(player.tree) if x[0] == "input")
            await player.press("submit", suggested)
            await player.is_offered("leave")
        await self.players[0].is_offered("deal")
        await self.players[0].press("deal")

    async def move(self, pause):
        while True:
            offers = [player.verbs() for player in self.players]
            if all("again" in each for each in offers):
                return [await player.press("again") for player in self.players]
            for player, verbs in zip(self.players, offers, strict=True):
                if "ask" in verbs or "fish 0" in verbs:
                    return await self._choose_and_play(player, verbs, pause)
            await asyncio.sleep(0.02)

    async def _choose_and_play(self, player, verbs, pause):
        # A press that changes nothing is answered with nothing, so none is made.
        if "ask" in verbs:
            presses = ["down", "down"] * (sum(x.startswith("target") for x in verbs) > 1)
        else:
            presses = ["right", "right"] * ("fish 1" in verbs)
        waits = []
        for does in presses:
            waits.append(await player.press(does))
            await asyncio.sleep(pause)
        return [*waits, await player.press("ask" if "ask" in verbs else "fish 0")]
