"""What a page would show, worked out from the host's frames with no browser."""

import asyncio
import json
import re

from gofish_lan.frontends.web.conversation import Conversation
from tests.support.waiting import until
from tests.support.web import Browser

_MARKS = re.compile("[\u2068\u2069]")


def patched(old, change):
    if not isinstance(change, dict):
        return change
    tag, attributes, *children = old
    children = change.get("t", children)
    for at, each in change.get("c", {}).items():
        children += [None] * (int(at) + 1 - len(children))
        children[int(at)] = patched(children[int(at)], each)
    return [tag, change.get("a", attributes), *children[: change.get("n")]]


def elements(tree):
    if isinstance(tree, list):
        yield tree
        for child in tree[2:]:
            yield from elements(child)


def text_of(tree):
    if isinstance(tree, list):
        return " ".join(filter(None, map(text_of, tree[2:])))
    return _MARKS.sub("", tree or "")


class Shown:
    def __init__(self):
        self.tree = None
        self.frames = []
        self.kept = {}
        self.farewell = None

    def take(self, text):
        self.frames.append(text)
        frame = json.loads(text)
        self.tree = patched(self.tree, frame.get("tree", {})) if "tree" in frame else self.tree
        self.kept |= frame.get("keep", {})
        self.farewell = frame.get("farewell")

    @property
    def text(self):
        return text_of(self.tree)

    def controls(self):
        """Those of the sheet, if one is open."""
        return [x for x in elements(self.tree[3] or self.tree[2]) if "data-do" in x[1]]

    def offers(self, does):
        return any(x[1]["data-do"] == does for x in self.controls())

    def message(self, does, value=""):
        at = next((x[1]["data-at"] for x in elements(self.tree) if "data-at" in x[1]), 0)
        return {"do": does, "value": value, "at": int(at)}


class DirectTab(Shown):
    """On a session in this process. It is its own link."""

    congested = False

    def __init__(self, session, hello=None, device="device"):
        super().__init__()
        self.on_drained = lambda: None
        self.on_frame = lambda text: None
        self.inbox = asyncio.Queue()
        self._is_reading = asyncio.Event()
        self._conversation = Conversation(session, self, device)
        self._task = asyncio.create_task(self._conversation.converse())
        if hello is not False:
            self.inbox.put_nowait({"hello": hello or {}})

    async def __aenter__(self):
        await self._answered()
        return self

    async def __aexit__(self, *error):
        self.inbox.put_nowait(None)
        await self._task
        self._conversation.finish()

    async def read(self):
        if self.inbox.empty():
            self._is_reading.set()
        return await self.inbox.get()

    def write(self, text):
        self.take(text)
        self.on_frame(text)

    def say(self, notice):
        navigator = self._conversation._tab.navigator
        navigator.say(notice)
        navigator.on_change()

    async def press(self, does, value=""):
        await self.send(self.message(does, value))

    async def send(self, message):
        self._is_reading.clear()
        self.inbox.put_nowait(message)
        await self._answered()

    async def _answered(self):
        waiting = asyncio.create_task(self._is_reading.wait())
        await asyncio.wait([waiting, self._task], return_when=asyncio.FIRST_COMPLETED)
        waiting.cancel()
        if self._task.done():
            self._task.result()


class SocketTab(Shown):
    """Through the web port."""

    @classmethod
    async def open(cls, browser, query="", **hello):
        tab = cls()
        tab.socket = await browser.socket(query)
        tab.reader = asyncio.create_task(tab._read())
        await tab.socket.send_json({"hello": hello})
        await until(lambda: tab.frames)
        return tab

    async def _read(self):
        async for message in self.socket:
            self.take(message.data)

    async def sees(self, phrase):
        await until(lambda: phrase in self.text, lambda: self.text)

    async def does(self, does, value="", then=""):
        await until(lambda: self.offers(does), lambda: self.text)
        await self.socket.send_json(self.message(does, value))
        await self.sees(then)


class Devices:
    """Browsers with a cookie each."""

    def __init__(self):
        self._browsers = []

    async def new(self, host):
        self._browsers.append(browser := Browser(host))
        await browser.get("/")
        return browser

    async def player(self, host, name, table=None, browser=None):
        tab = await SocketTab.open(
            browser or await self.new(host), f"?table={table}" if table else ""
        )
        await tab.does("submit", name, then="Table")
        return tab

    async def close(self):
        for browser in self._browsers:
            await browser.close()
