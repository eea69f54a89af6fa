"""Tablets and phones whose tabs talk to a host in this process, as a page's script would."""

import asyncio
from contextlib import suppress

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.device import BROWSER_KEY, Device
from gofish_lan.host.service.session import HostSession
from tests.support.tabs import DirectTab


class Tablet:
    """One browser, and so one cookie."""

    def __init__(self, room, name="tablet", session_class=HostSession):
        self.room = room
        self.device = Device("", "127.0.0.1", BROWSER_KEY + name.encode())
        self.session_class = session_class
        self.pages = []

    async def open(self, table=None):
        """A new tab, as from the QR code."""
        self.pages.append(page := Page(self, table))
        await page.load()
        return page

    async def player(self, typed, table=None):
        page = await self.open(table)
        await page.press("submit", typed)
        return page


class Page:
    """A tab, through all its connections."""

    def __init__(self, tablet, table):
        self.tablet = tablet
        self.session = self.tab = None
        self.tickets = [None]
        """Each that it has been given. Back may bring any of them up again."""
        self._table = table
        self._room = tablet.room

    @property
    def snapshot(self):
        return self.session.snapshot

    @property
    def me(self):
        return self.snapshot.me if self.is_awake else None

    @property
    def is_awake(self):
        return self.tab is not None and self.session.farewell is None

    async def load(self, ticket=None):
        await self.sleep()
        tablet = self.tablet
        self.session = tablet.session_class(self._room.host, tablet.device, table=self._table)
        self.tab = DirectTab(self.session, {"ticket": ticket}, tablet.device.id)
        await self._answered(self.tab.__aenter__())

    async def sleep(self):
        """The phone is locked, or the tab is closed."""
        if self.tab:
            self._keep_ticket()
            self.session.dismiss("The line went dead.")
            await self.tab.__aexit__()
            self.tab = None
            await self._room.settle()

    async def wake(self):
        await self.sleep()
        await self.load(self.tickets[-1])

    async def press(self, does, value=""):
        await self._answered(self.tab.press(does, value))

    async def sign_out(self):
        if not self.tab.offers("sign_out"):
            await self.press("help")
        await self.press("sign_out")
        await self.press("yes")

    async def _answered(self, request):
        answering = asyncio.create_task(request)
        await self._room.settle()
        with suppress(Refusal):  # The tab shows it.
            await self._room.wait_for(self.session)
        await answering
        await self._room.settle()
        self._keep_ticket()

    def _keep_ticket(self):
        if (ticket := self.tab.kept.get("ticket")) != self.tickets[-1]:
            self.tickets.append(ticket)
