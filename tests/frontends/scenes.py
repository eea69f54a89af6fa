"""Real sessions on a real host with no real time, which can rehearse a command."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish_lan.engine.cards import parse_rank
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import GOODBYE
from gofish_lan.host.api.snapshots import Person
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.quota import Quota
from gofish_lan.host.service.admin_session import HostAdminSession
from gofish_lan.host.service.checking import checked
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.host.settings import HostSettings
from gofish_lan.values.results import Answer
from tests.support.databases import database_in
from tests.support.decks import Rigged
from tests.support.direct import ManualClock

RULES = Rules(hand_size=4)
ADA = Device("ada", "127.0.0.1", key=b"her own")
_HANDS = "Q Q Q 2 | Q 3 3 4"
_QUESTIONS = (
    c.ListTables,
    c.ListStandings,
    c.ListNeighbours,
    c.GetHint,
    c.ChooseCard,
    c.GetReview,
    c.ListPeople,
    c.GetWords,
    c.ListColleagues,
    c.ListWinners,
    c.GetHistory,
    c.ReviewPast,
)


class RecordedSession(HostSession):
    """In a rehearsal, the host checks a command but does not act, so the situation lasts."""

    def __init__(self, *arguments):
        self.rehearsing = False
        self.sent = []
        super().__init__(*arguments)

    def do(self, command):
        if self.rehearsing and not isinstance(command, _QUESTIONS):
            self.check(type(checked(command)))
            named = hasattr(command, "name") or isinstance(command, c.ReplaceCode)
            answer = "Ben" if named else None
            if isinstance(command, c.Invite):
                answer = Person("Ben", playing=False, creature="crab")
            if isinstance(command, c.AskWith | c.AnswerQuestion):
                answer = Answer(0, "", "fractions", "2/4", "1/2", "1/2", "right")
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
        self.me = RecordedSession(host, replace(ADA, quota=Quota()), purpose)
        self.ben = self.connect()
        host.projectors.let_in(ADA)
        self._admin = HostAdminSession(host, Device("", "the console"))

    def connect(self, device=None):
        login = str(len(self.host.attendance.sessions))
        return HostSession(self.host, replace(device or Device(login, "127.0.0.1"), quota=Quota()))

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
        await self.host.runtime.clock.advance(seconds, self._settle)

    async def _settle(self):
        runtime, saves = self.host.runtime, None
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

    async def first_move(self):
        """Somebody plays, so that a tournament has points to give."""
        snapshots = {each: each.update().snapshot for each in self.host.attendance.sessions}
        mover = next(each for each, now in snapshots.items() if now.allows(c.AskFor))
        table = snapshots[mover].table
        ask = table.view.legal_asks()[0]
        await self.do(mover, c.AskFor(table.game, table.view.step, ask.target, ask.rank))

    def id_of(self, name):
        return self.host.roster.named(name).id


@asynccontextmanager
async def empty_scene(purpose=Purpose.PLAY, chance=None, hands=_HANDS, **settings):
    with TemporaryDirectory() as folder:
        chosen = replace(HostSettings(rules=RULES), **settings)
        host = Host(database_in(Path(folder)), chosen, ManualClock(), chance or Rigged(hands))
        host.join_commands = ("ssh -p 2222 192.168.1.20",)
        scene = Scene(host, purpose)
        try:
            await scene.do(scene.ben, c.Enter("Ben"))
            yield scene
        finally:
            scene.me.rehearsing, scene.me.on_change = False, lambda: None
            await host.close(GOODBYE)
