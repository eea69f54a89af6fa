"""A host with no SSH and no real time, for testing its rules through sessions.

    room = await direct("Q 7 3 | K 2 4", grace_seconds=20)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.drop()
    await room.advance(20)
    assert ben.on_turn

Whatever is awaited here returns once the host has nothing left to do at that instant.
"""

import asyncio
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from functools import partial
from heapq import heappop, heappush
from itertools import count
from random import Random

from gofish_lan.engine.cards import parse_rank
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.api.news import Notice
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.service.admin_session import HostAdminSession
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.host.settings import HostSettings
from tests.support.databases import database_in

START = datetime(2030, 3, 14, 9)
USUAL_HANDS = "Q Q 2 3 4 5 6 | Q Q 7 8 9 J K"
"""Of a size that is rated. The first seat's ask for queens makes a set."""
_LOOP_TURNS = 6
"""More than it takes a change to pass through the scheduler and reach every session."""


@dataclass(order=True)
class _Timer:
    when: float
    number: int
    action: object = field(compare=False)

    def cancel(self):
        self.action = None


class ManualClock(Clock):
    """Stands still until it is advanced."""

    def __init__(self):
        self.sleepers = 0
        self._now = self._busy = 0.0
        self._timers, self._numbers = [], count()

    def now(self):
        return self._now

    def busy(self):
        return self._busy

    def wall(self):
        return START.timestamp() + self._now

    def call_later(self, seconds, action):
        timer = _Timer(self._now + seconds, next(self._numbers), action)
        heappush(self._timers, timer)
        return timer

    async def sleep(self, seconds):
        self.sleepers += 1
        try:
            await super().sleep(seconds)
        finally:
            self.sleepers -= 1

    def work(self, seconds):
        """Time passes with the event loop busy, so no timer fires."""
        self._now += seconds
        self._busy += seconds

    async def advance(self, seconds, settle=None):
        """Fire the timers in order, each at its own time, and await `settle` after each."""
        settle, end = settle or turn_loop, self._now + seconds
        await settle()
        while self._timers and self._timers[0].when <= end:
            timer = heappop(self._timers)
            if timer.action:
                self._now = max(self._now, timer.when)
                timer.action()
                await settle()
        self._now = max(self._now, end)


async def turn_loop():
    for _ in range(_LOOP_TURNS):
        await asyncio.sleep(0)


async def finish_work(host):
    writer, saves = host.runtime.writer, None
    while saves != writer.saves:
        saves = writer.saves
        await writer.stored()
        await turn_loop()


class Client:
    """The least that a front end is: it looks only when it has acted, or is told to."""

    def __init__(self, room, session):
        self.session = session
        self.news = []
        self._room = room
        session.on_change = self.look
        self.look()

    def look(self):
        self.snapshot, news = self.session.update()
        self.news += news

    @property
    def me(self):
        return self.snapshot.me

    @property
    def stage(self):
        return self.snapshot.stage

    @property
    def table(self):
        return self.snapshot.table

    @property
    def prompt(self):
        return self.snapshot.prompt

    @property
    def view(self):
        return self.table and self.table.view

    @property
    def on_turn(self):
        return self.connected and any(map(self.snapshot.allows, (c.AskFor, c.TakeCard)))

    @property
    def connected(self):
        return self.session.farewell is None

    @property
    def notices(self):
        return [str(each.text) for each in self.news if isinstance(each, Notice)]

    def heard(self, kind):
        return [each for each in self.news if isinstance(each, kind)]

    def seat(self, name):
        return self.table.seats[self.table.names.index(name)]

    async def do(self, command):
        """Returns the answer. The clock moves only if the command itself is made to wait."""
        self.session.touch()
        answer = self.session.do(command)
        await self._room.wait_for(self.session)
        await self._room.settle()
        self.look()
        return answer

    async def ask(self, name, rank):
        target = self.table.names.index(name)
        await self.do(c.AskFor(self.table.game, self.view.step, target, parse_rank(rank)))

    def any_move(self):
        at = self.table.game, self.view.step
        if self.view.fishing:
            return c.TakeCard(*at)
        ask = self._room.random.choice(self.view.legal_asks())
        return c.AskFor(*at, ask.target, ask.rank)

    async def move(self):
        await self.do(self.any_move())

    async def drop(self):
        """Lose the connection. To leave on purpose, do `Quit`."""
        self.session.dismiss("The line went dead.")
        await self._room.settle()


class DirectHost:
    """Takes any field of `HostSettings` or `Limits`. Bots move at once unless given a `pace`."""

    def __init__(self, folder, chance=None, pace=0, **settings):
        limits = {each.name: settings.pop(each.name, each.default) for each in fields(Limits)}
        self.folder = folder
        self.settings = HostSettings(pace=pace, limits=Limits(**limits), **settings)
        self.clock = ManualClock()
        self.chance = chance or Chance(seed=1)
        self.random = Random(1)
        """For the clients' moves."""

    async def start(self):
        self.folder.mkdir(exist_ok=True)
        self.host = Host(database_in(self.folder), self.settings, self.clock, self.chance)
        self.clients = []
        self.console = Client(self, HostAdminSession(self.host, Device("", "the console")))
        await self.settle()
        return self

    async def stop(self):
        await self.host.close("The host has stopped.")

    async def restart(self, *clients, **settings):
        """Returns these players, back in by their rejoin codes."""
        await self.stop()
        self.settings = replace(self.settings, **settings)
        await self.start()
        return [await self.rejoin(client) for client in clients]

    async def advance(self, seconds):
        await self.clock.advance(seconds, partial(finish_work, self.host))

    async def settle(self):
        await self.advance(0)

    async def wait_for(self, session):
        settling = asyncio.create_task(session.settle())
        await self.settle()
        while self.clock.sleepers and not settling.done():
            await self.advance(0.25)
        await settling

    def connect(self, purpose=Purpose.PLAY, table=None, login="student", key=None, **more):
        """Unless told otherwise, every client is one of a class: one login, address and no key."""
        device = Device(login, "127.0.0.1", key, **more)
        self.clients.append(Client(self, HostSession(self.host, device, purpose, table)))
        return self.clients[-1]

    async def person(self, name, table=None, **login):
        client = self.connect(table=table, **login)
        await client.do(c.Enter(name))
        return client

    async def people(self, *names, table=None):
        return [await self.person(name, table) for name in names]

    async def table_of(self, *names, code="REEF"):
        """The first has dealt."""
        clients = await self.people(*names, table=code)
        await clients[0].do(c.Deal())
        return clients

    async def program(self, name, table=None, players=2):
        client = self.connect(Purpose.PROGRAM)
        await client.do(c.EnterAsProgram(name))
        if table:
            await client.do(c.JoinAsProgram(table, self.settings.rules, players))
        return client

    def watcher(self, table=None):
        """With no table, the projector. It has been let in, unlike a stranger who connects."""
        self.host.projectors.let_in(Device("", "", b"projector"))
        return self.connect(Purpose.WATCH, table, key=b"projector")

    async def rejoin(self, client):
        return await self.person(client.me.code)

    async def order(self, order):
        answer = self.console.session.order(order)
        await self.settle()
        return answer

    async def first_move(self):
        """Somebody plays, so that a tournament has points to give."""
        await next(each for each in self.clients if each.on_turn).move()

    async def play_out(self):
        """Everyone makes legal moves at random, until it is no client's turn."""
        while mover := next((each for each in self.clients if each.on_turn), None):
            await mover.move()

    async def beat(self, winner, loser):
        """One game with `USUAL_HANDS`, after which both are back in the lobby. Returns its id."""
        for client in (winner, loser):
            await client.do(c.Join("DUEL"))
        await winner.do(c.Deal())
        await winner.ask(loser.me.name, "Q")
        await self.order(orders.EndGames())
        game = winner.table.game
        for client in (winner, loser):
            await client.do(c.Leave())
        return game

    def concerns(self, kind):
        return [each for each in self.overview().concerns if each.kind == kind]

    def overview(self):
        return self.console.session.overview()

    async def standings(self, board):
        return (await self.console.do(c.ListStandings(board))).rows

    @property
    def tables(self):
        return self.host.lobby.tables

    def game(self, code="REEF"):
        """With nothing hidden."""
        return self.tables[code].game._cards
