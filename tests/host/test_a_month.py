"""A month of an office: nine colleagues, slow games, and a tournament each Friday."""

from random import Random

import pytest

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from tests.bench.season import player_of_strength

NAMES = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hana", "Ivan")
"""The strongest comes first. The last goes on holiday after a week."""
DAY = 86_400


class Office:
    def __init__(self, room):
        self.room = room
        self.random = Random(1)
        self.codes = {}
        self.winners = []

    async def come_in(self, name):
        client = await self.room.person(self.codes.get(name, name))
        self.codes[name] = client.me.code
        if client.snapshot.allows(c.Leave):
            await client.do(c.Leave())
        return client

    async def take_turn(self, client):
        choose = player_of_strength(1 - NAMES.index(client.me.name) / 8, self.random)
        while client.on_turn:
            at = client.table.game, client.view.step
            if client.view.fishing:
                await client.do(c.TakeCard(*at))
            else:
                ask = choose(client.view)
                await client.do(c.AskFor(*at, ask.target, ask.rank))

    async def visit(self, name):
        client = await self.come_in(name)
        for row in client.snapshot.listings:
            if row.state in ("your move", "challenge", "over"):
                await client.do(c.Join(row.code))
                await self.take_turn(client)
                await client.do(c.Leave())
        others = await client.do(c.ListColleagues())
        if others and not any(x.state in ("yours", "challenged") for x in client.snapshot.listings):
            await client.do(c.Challenge(self.random.choice(others)))
        await client.do(c.Quit())

    async def tournament(self, names):
        clients = [await self.come_in(name) for name in names]
        await self.room.order(o.StartTournament(PRESETS["most-sets"], 3, 600, 1))
        while clients[0].stage is not Stage.PODIUM:
            for client in clients:
                await self.take_turn(client)
            await self.room.advance(0.5)
        self.winners.append(
            tuple(x.name for x in clients[0].snapshot.standings.rows if x.place == 1)
        )
        for client in clients:
            await client.do(c.Quit())

    async def month(self):
        for day in range(28):
            present = NAMES if day < 7 else NAMES[:-1]
            for name in present * 3 if day % 7 < 5 else ():
                await self.visit(name)
            if day % 7 == 4:
                await self.tournament(present)
            await self.room.advance(DAY)


@pytest.mark.slow
async def test_on_monday_the_office_remembers_its_month(direct):
    office = Office(await direct())
    await office.month()
    await office.room.restart()
    ivan = await office.come_in("Ivan")
    told = " ".join(str(each.text) for each in ivan.snapshot.missed)
    assert "waited a week for your move" in told
    assert "Your game against" in told
    ladder = await office.room.standings("ladder")
    assert {row.name for row in ladder if row.is_crowned} == set(office.winners[-1])
    assert [each.names for each in await ivan.do(c.ListWinners())] == office.winners[::-1]
    points = {row.name: row.points for row in ladder}
    assert sum(points[name] for name in NAMES[:4]) > sum(points[name] for name in NAMES[4:8])
