"""The app's windows on a `direct` host: a manual clock, and no terminal or SSH in between."""

import math
from functools import partial

from gofish_lan.frontends.tui.toolkit.canvas import FRAME_SECONDS
from gofish_lan.frontends.tui.toolkit.cell_row import Row
from gofish_lan.host.api import commands as c
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.explorers import WINDOW, show, window_of
from tests.support.direct import Client


def cells_on(canvas):
    rows = [canvas.row(y) for y in range(canvas.window_rows)]
    for box, picture in canvas.sprites_at(canvas.now):
        for y, strokes in enumerate(picture.rows, box.y):
            rows[y] += [(box.x + x, cells, ink) for x, cells, ink in strokes]
    return [Row(strokes, canvas.width).cells for strokes in rows]


def text_of(canvas):
    return "\n".join(map("".join, cells_on(canvas)))


def until_next_frame(canvas):
    until_redraw = math.inf if canvas.again_in is None else canvas.again_in
    return min(until_redraw, FRAME_SECONDS if canvas.film else math.inf)


class App(Client):
    """A client whose snapshots and news go to a window."""

    def __init__(self, room, purpose=Purpose.PLAY, table=None, size=WINDOW):
        self.session = HostSession(room.host, Device("student", "127.0.0.1"), purpose, table)
        self.window = window_of(self.session)
        self.size, self._room = size, room
        room.clients.append(self)

    @property
    def snapshot(self):
        return self.session.snapshot

    @property
    def text(self):
        return text_of(self.show())

    def show(self):
        return show(self.window, self.size)

    async def do(self, command):
        await self.window.navigator.perform(partial(self.session.do, command))
        await self._room.settle()

    async def press(self, *keys):
        for key in keys:
            self.show()
            await self.window.press(key)
            await self._room.settle()

    async def frames(self):
        """Each that the app's timer would draw, until it sets none."""
        drawn = [self.show()]
        while (wait := until_next_frame(drawn[-1])) < math.inf:
            assert len(drawn) < 100, "The screen never comes to rest."
            await self._room.advance(wait)
            drawn.append(self.show())
        return drawn


async def app_of(room, name, table=None, size=WINDOW):
    app = App(room, table=table, size=size)
    await app.do(c.Enter(name))
    return app


async def apps_at_table(room, *names, size=WINDOW, **settings):
    """The first has dealt."""
    apps = [await app_of(room, name, "REEF", size) for name in names]
    await apps[0].do(c.Configure(**settings))
    await apps[0].do(c.Deal())
    return apps
