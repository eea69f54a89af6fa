"""Real sessions on a real host, in every situation that a front end has to present.

To add one, write a function that brings `scene.me` there, and mark it with `@situation`.
"""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from gofish_lan.engine.cards import parse_rank
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.admin import AdminSession
from gofish_lan.host.api.checking import checked
from gofish_lan.host.api.session import GOODBYE, Purpose, Session, Visitor
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.host import Host
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.settings import HostSettings
from tests.support.decks import Rigged

RULES = Rules(hand_size=4)
_HANDS = "Q Q Q 2 | Q 3 3 4"
_QUESTIONS = (c.ListTables, c.ListStandings, c.ListNeighbours, c.GetHint, c.GetReview)


class StillClock(Clock):
    """Moves only when it is told to."""

    def __init__(self):
        self.timers = {}
        self._now = 1000.0

    def now(self):
        return self._now

    def busy(self):
        return 0

    def call_later(self, seconds, action):
        key = object()
        self.timers[key] = self._now + seconds, action
        return SimpleNamespace(cancel=lambda: self.timers.pop(key, None))

    def advance(self, seconds):
        self._now += seconds
        for key, (when, action) in list(self.timers.items()):
            if when <= self._now and self.timers.pop(key, None):
                action()


class RecordedSession(Session):
    """In a rehearsal, the host checks a command but does not act, so the situation lasts."""

    def __init__(self, *arguments):
        self.rehearsing = False
        self.sent = []
        super().__init__(*arguments)

    def do(self, command):
        if self.rehearsing and not isinstance(command, _QUESTIONS):
            self.check(type(checked(command)))
            answer = "Ben" if hasattr(command, "name") else None
        else:
            answer = super().do(command)
        self.sent.append(command)
        return answer

    def touch(self):
        if not self.rehearsing:
            super().touch()

    def dismiss(self, farewell):
        if not self.rehearsing:
            super().dismiss(farewell)
        elif self.snapshot.me is None:
            self.sent.append(c.Quit())  # With no name there is no seat, so it is all the same.


class Scene:
    """`me` is the session under test. Ben is in the lobby from the start."""

    def __init__(self, host, purpose):
        self.host = host
        self.purpose = purpose
        self.me = RecordedSession(host, Visitor("ada", "127.0.0.1"), purpose)
        self.ben = self.connect()
        self._admin = AdminSession(host, Visitor("", "the console"))

    def connect(self):
        login = str(len(self.host.attendance.connections))
        return Session(self.host, Visitor(login, "127.0.0.1"))

    async def do(self, session, *commands):
        for command in commands:
            session.do(command)
            await session.settle()
            await self.wait()

    async def order(self, order):
        self._admin.order(order)
        await self.wait()

    async def wait(self, seconds=0):
        """Until all that falls due is done, stored and told."""
        runtime, saves = self.host.runtime, None
        runtime.clock.advance(seconds)
        while saves != runtime.writer.saves:
            saves = runtime.writer.saves
            await runtime.writer.stored()
            for _turn in range(5):
                await asyncio.sleep(0)

    async def ask(self, session, rank):
        table = session.update().snapshot.table
        await self.do(
            session, c.AskFor(table.game, table.view.step, 1 - table.me, parse_rank(rank))
        )

    def id_of(self, name):
        return self.host.roster.named(name).id


@asynccontextmanager
async def empty_scene(purpose=Purpose.PLAY, chance=None, **settings):
    with TemporaryDirectory() as folder:
        chosen = replace(HostSettings(rules=RULES), **settings)
        host = Host(Path(folder) / "host.db", chosen, StillClock(), chance or Rigged(_HANDS))
        host.join_commands = ("ssh -p 2222 192.168.1.20",)
        scene = Scene(host, purpose)
        try:
            await scene.do(scene.ben, c.Enter("Ben"))
            yield scene
        finally:
            scene.me.rehearsing, scene.me.on_change = False, lambda: None
            await host.close(GOODBYE)


SITUATIONS = {}


def situation(stage, purpose=Purpose.PLAY, **settings):
    def register(arrange):
        SITUATIONS[arrange.__name__] = arrange, stage, purpose, settings
        return arrange

    return register


@asynccontextmanager
async def rehearsal(name, attach=None, **more_settings):
    """`attach` may give the scene a front end, to follow the way into the situation."""
    arrange, stage, purpose, settings = SITUATIONS[name]
    async with empty_scene(purpose, **settings, **more_settings) as scene:
        if attach:
            await attach(scene)
        await arrange(scene)
        assert scene.me.update().snapshot.stage is stage
        scene.me.rehearsing = True
        yield scene


@situation(Stage.NAME)
async def at_the_prompt(scene):
    pass


@situation(Stage.LOBBY)
async def in_the_lobby(scene):
    await scene.do(scene.me, c.Enter("Ada"))
    await scene.do(scene.ben, c.SayPhrase(0), c.Join("REEF"))


@situation(Stage.LOBBY, chat="phrases")
async def with_phrases_only(scene):
    await in_the_lobby(scene)


@situation(Stage.LOBBY)
async def muted_by_the_host(scene):
    await in_the_lobby(scene)
    await scene.order(o.MutePlayer(scene.id_of("Ada"), muted=True))


@situation(Stage.PLAYING, alone=True)
async def alone_against_bots(scene):
    await scene.do(scene.me, c.Enter("Ada"), c.PlaySolo())


@situation(Stage.WAITING)
async def waiting_as_a_guest(scene):
    await in_the_lobby(scene)
    await scene.do(scene.me, c.Join("REEF"))
    await scene.do(scene.ben, c.Configure(first_dealer="birthday", aid="memory", turn_seconds=30))


@situation(Stage.WAITING)
async def waiting_in_charge(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.AddBot())


@situation(Stage.PLAYING)
async def about_to_ask(scene):
    await _sit_down(scene, scene.me, scene.ben)
    await scene.do(scene.me, c.Configure(aid="hints", turn_seconds=30), c.Deal())
    await scene.ask(scene.me, "Q")


@situation(Stage.PLAYING)
async def about_to_fish(scene):
    await about_to_ask(scene)
    await scene.ask(scene.me, "2")


@situation(Stage.PLAYING)
async def paused(scene):
    await about_to_ask(scene)
    await scene.order(o.Pause(paused=True))


@situation(Stage.PLAYING)
async def beside_an_idler(scene):
    await _sit_down(scene, scene.ben, scene.me)
    await scene.do(scene.ben, c.Deal())
    await scene.wait(scene.me.limits.idle_seconds)


@situation(Stage.PLAYING)
async def watching_a_game(scene):
    await scene.do(scene.ben, c.Join("REEF"), c.AddBot(), c.Deal())
    await scene.do(scene.me, c.Enter("Ada"), c.Watch("REEF"))


@situation(Stage.RESULT)
async def after_a_game(scene):
    await about_to_fish(scene)
    await scene.order(o.EndGames())
    await scene.do(scene.ben, c.PlayAgain())


@situation(Stage.LOBBY)
async def late_for_a_tournament(scene):
    await _begin_tournament(scene, scene.connect(), "Cy", rounds=2)
    await scene.do(scene.me, c.Enter("Ada"))
    await scene.do(scene.connect(), c.Enter("Di"), c.SayPhrase(0))


@situation(Stage.RESULT)
async def between_rounds(scene):
    await _begin_tournament(scene, scene.me, "Ada", rounds=2)
    await scene.order(o.EndGames())
    await scene.wait(1)


@situation(Stage.PODIUM)
async def on_the_podium(scene):
    await _begin_tournament(scene, scene.me, "Ada", rounds=1)
    await _end_tournament(scene)
    await scene.do(scene.ben, c.SayPhrase(0))


@situation(Stage.PROJECTOR, Purpose.WATCH)
async def projecting_a_tournament(scene):
    await _begin_tournament(scene, scene.connect(), "Cy", rounds=1)
    await scene.order(o.CloseDoor(closed=True))


@situation(Stage.PROJECTOR, Purpose.WATCH)
async def projecting_the_podium(scene):
    await projecting_a_tournament(scene)
    await _end_tournament(scene)


@situation(Stage.WAITING, Purpose.WATCH)
async def watching_without_a_name(scene):
    await scene.do(scene.me, c.Watch("REEF"))
    await scene.do(scene.ben, c.Join("REEF"))


@situation(Stage.RESULT, Purpose.WATCH)
async def watching_a_result(scene):
    await watching_without_a_name(scene)
    await scene.do(scene.ben, c.AddBot(), c.Deal())
    await scene.order(o.EndGames())


async def _sit_down(scene, *sessions):
    """The first is in charge, and moves first."""
    await scene.do(scene.me, c.Enter("Ada"))
    for session in sessions:
        await scene.do(session, c.Join("REEF"))


async def _begin_tournament(scene, rival, name, rounds):
    await scene.do(rival, c.Enter(name))
    await scene.order(o.StartTournament(RULES, rounds, round_seconds=600))
    await scene.wait(1)


async def _end_tournament(scene):
    await scene.order(o.EndGames())
    for seconds in (1, 15, 1):  # The round is closed, the break passes, and everyone is told.
        await scene.wait(seconds)
