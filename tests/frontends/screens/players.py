"""A player who uses the screens' models alone, with no terminal or browser."""

import asyncio
from functools import partial

from gofish_lan.frontends.screens.actions import with_id, with_key
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.host.api import commands as c
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from tests.support.direct import Client


class Player(Client):
    def __init__(self, room, navigator=StageNavigator, table=None, purpose=Purpose.PLAY, key=None):
        self.session = HostSession(room.host, Device("student", "127.0.0.1", key), purpose, table)
        self.navigator = navigator(self.session)
        self.navigator.start()
        self._room = room
        room.clients.append(self)

    @property
    def snapshot(self):
        return self.session.snapshot

    @property
    def front(self):
        return self.navigator.front

    @property
    def notice(self):
        return self.says(self.navigator.notice)

    @property
    def offered(self):
        return [action.id for action in self.navigator.actions() if action.offered]

    def says(self, text):
        return self.navigator.language.say(text)

    async def do(self, command):
        await self._perform(partial(self.session.do, command))

    async def press(self, *keys):
        for key in keys:
            await self._take(with_key(self.navigator.actions(), key))

    async def tap(self, *action_ids):
        for action_id in action_ids:
            action = with_id([*self.navigator.actions(), *self.front.targets()], action_id)
            assert action, f"{action_id} is not among {self.offered}"
            await self._take(action)

    async def submit(self, text):
        self.front.text_box.text = text
        await self.tap("submit")

    async def _take(self, action):
        await self._perform(partial(self.navigator.take, action, self.navigator.shown()))

    async def _perform(self, effect):
        performing = asyncio.create_task(self.navigator.perform(effect))
        await self._room.wait_for(self.session)
        await performing
        await self._room.settle()


async def player_of(room, name, table=None, **options):
    player = Player(room, table=table, **options)
    await player.submit(name)
    return player


async def players_at_table(room, *names, navigator=StageNavigator, **settings):
    """The first has dealt."""
    players = [await player_of(room, name, "REEF", navigator=navigator) for name in names]
    await players[0].do(c.Configure(**settings))
    await players[0].tap("deal")
    return players
