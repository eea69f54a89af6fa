"""25 pupils, four shared tablets and a console do everything at random, across restarts.

For a long run: MONKEY_STEPS=200000 MONKEY_SEED=7 uv run pytest --slow -n0 tests/e2e/test_monkeys.py
"""

import csv
import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from gofish_lan.cli.main import main
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.frontends.text.announcer import announce
from gofish_lan.frontends.text.interpreter import Interpreter
from gofish_lan.frontends.text.usage import COMMANDS
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.service.session import HostSession
from tests.e2e.promises import Promises
from tests.e2e.tablet_monkeys import SharedTablet
from tests.frontends.explorers import ARGUMENTS, show, window_of

PUPILS = 25
TABLETS = 4
STEPS = int(os.getenv("MONKEY_STEPS", "1500"))
SEEDS = [int(os.getenv("MONKEY_SEED", "1")), 2]
RUDE = ("shit", "sh1t", "s h i t", "f.u.c.k", "FUCK", "b1tch")
KEYS = ("enter",) * 8 + ("escape", "up", "down", "left", "right", "tab", *"?/sbnrhiywolcxq7")
WINDOWS = ((80, 24), (80, 24), (120, 36))
MARKED = re.compile(r"zaq[a-j]+z|" + "|".join(map(re.escape, RUDE)), re.IGNORECASE)


class Overheard(HostSession):
    """Checks everything that the host gives to the front end."""

    forbidden = frozenset()

    def update(self):
        before, update = getattr(self, "snapshot", None), super().update()
        if update.snapshot is not before:
            now = update.snapshot
            table = now.table and now.table._replace(view=None)
            told = repr((now._replace(table=table, me=None), update.news))
            assert not self.forbidden & {word.lower() for word in MARKED.findall(told)}
            codes = {player.code for player in self._state.host.roster.players.values()}
            assert not codes.intersection(re.findall(r"\w{8}", told.upper()))
        return update


class Pupil:
    """A third press keys in the app, and a third type in text mode."""

    def __init__(self, zoo, number):
        self.zoo, self.number, self.code, self.session = zoo, number, None, None

    @property
    def connected(self):
        return self.session is not None and self.session.farewell is None

    def connect(self):
        key = f"key {self.number}".encode() if self.number % 2 else None
        self.session = Overheard(self.zoo.room.host, Device("student", "127.0.0.1", key))
        self.session.forbidden, self.window = self.zoo.forbidden, None
        self.session.on_change = self.listen
        if self.number % 3 == 0:
            self.window = window_of(self.session, Terminal("256", "unicode"))

    def listen(self):
        now, news = self.session.update()
        for each in news:
            list(map(self.session.language.say, announce(each, now, self.session.language)))

    async def act(self):
        random, session = self.zoo.random, self.session
        if not self.connected:
            return self.connect()
        now = session.snapshot
        self.code = now.me.code if now.me else self.code
        if random.random() < 0.01:
            return session.dismiss("The line went dead.")
        session.touch()
        if now.me and self.window and random.random() < 0.4:
            show(self.window, random.choice(WINDOWS))
            return await self.window.press(random.choice(KEYS))
        with suppress(Refusal):
            if now.me and self.number % 3 == 1 and random.random() < 0.2:
                word = random.choice([each for each in COMMANDS if each not in ("quit", "name")])
                Interpreter(session).obey(f"{word} {random.choice(ARGUMENTS)}")
            else:
                session.do(self.choose(now))
            await self.zoo.room.wait_for(session)
        return None

    def choose(self, now):
        random, host = self.zoo.random, self.zoo.room.host
        if now.prompt:
            known = host.roster.with_code(self.code or "")
            name = f"Pupil {self.zoo.letters()}" if random.random() < 0.8 else random.choice(RUDE)
            ways = [c.Enter(self.code if known and not known.removed else name)] * 6
            return random.choice([*ways, c.Enter("Ben"), c.AskToBeLetIn(), c.ConfirmName()])
        if (move := self.move()) and random.random() < 0.9:
            return move
        if random.random() < 0.3:
            return random.choice([c.Say, c.Rename, c.Join])(self.words(now))
        other = random.choice(list(host.roster.players.values())).name
        code = random.choice(["REEF", "KELP", *host.lobby.tables])
        return random.choice(
            [
                *(c.Join(code), c.Join(code), c.Deal(), c.Deal(), c.PlayAgain(), c.AddBot()),
                *(c.PlaySolo(), c.Watch(code), c.Watch(), c.Invite(other), c.AcceptInvitation()),
                *(c.SayPhrase(1), c.Mute(other), c.ReplaceIdler(), c.Reopen(), c.RemoveBot()),
                *(c.SitOut(random.random() < 0.2), c.GetHistory(), c.GetReview(), c.GetHint()),
                c.Configure(rules=random.choice(list(PRESETS.values()))),
                c.Configure(slow=random.random() < 0.2, private=random.random() < 0.2),
                random.choice([c.Leave(), c.Resign(), c.Quit(), c.ReplaceCode()]),
            ]
        )

    def move(self):
        now = self.session.snapshot
        if not (self.connected and (now.allows(c.AskFor) or now.allows(c.TakeCard))):
            return None
        view = now.table.view
        if view.fishing:
            return c.TakeCard(now.table.game, view.step)
        ask = self.zoo.random.choice(view.legal_asks())
        return c.AskFor(now.table.game, view.step, ask.target, ask.rank)

    def words(self, now):
        if self.zoo.random.random() < 0.3:
            return self.zoo.random.choice([*RUDE, now.me.code, f"Mia{now.me.code.lower()}"])
        word = f"zaq{self.zoo.letters()}z"
        muted = any(x.muted and x.id == now.me.id for x in self.zoo.room.overview().players)
        if muted or now.room.chat != "free":
            self.zoo.forbidden.add(word)
        return word


class Zoo:
    def __init__(self, room, seed):
        self.room, self.random, self._numbers = room, Random(seed), count()
        self.forbidden = {word.lower() for word in RUDE}
        self.pupils = [Pupil(self, number) for number in range(PUPILS)]
        self.tablets = [SharedTablet(self, number, Overheard) for number in range(TABLETS)]
        self.promises = Promises(room)
        self.let_in = set()
        """The sessions that were waiting when the teacher last said yes to somebody."""
        self.checked_rows = 0

    async def run(self, steps, monkeys):
        for step in range(1, steps + 1):
            await self.random.choice(monkeys).act()
            self.check()
            await self.room.advance(self.random.choice([0, 0, 0, 0.5]) if step % 200 else 50)
            if step % 15 == 0:
                await self.teach()
                self.check_tables()
            if step % 700 == 0:
                await self.restart()
            self.check()

    def check(self):
        self.promises.check()
        for tablet in self.tablets:
            tablet.check()

    async def put_tablets_away(self):
        for tablet in self.tablets:
            for page in tablet.pages:
                await page.sleep()

    def letters(self):
        return "".join(chr(ord("a") + int(digit)) for digit in str(next(self._numbers)))

    async def teach(self):
        random, overview = self.random, self.room.overview()
        player = random.choice([each.id for each in overview.players] or ["nobody"])
        plan = replace(overview.tournament_plan, rounds=2, round_seconds=240, break_seconds=5)
        remedies = [x.order for each in overview.concerns for x in (each.yes, each.no)]
        usual = [
            *(o.Pause(False), o.CloseDoor(False), o.SetChat("free"), o.SetNewcomers("open")),
            *(replace(plan, break_off=random.random() < 0.5), o.SeatEveryone(), o.Announce("Hi")),
            *(o.MutePlayer(player, random.random() < 0.5), o.Readmit(player), o.LetBotPlay(player)),
        ]
        rare = [
            *(o.Pause(True), o.CloseDoor(True), o.SetChat(random.choice(["off", "phrases"]))),
            *(o.EndGames(), o.EndEvent(), o.ClearRoom(), o.StartSeason()),
            *(o.SignEveryoneOut(), o.SetNewcomers("ask")),
            *(o.RemovePlayer(player), o.ErasePlayer(player), o.GiveNewCode(player)),
            *(o.GiveMadeUpName(player), o.MovePlayer(player, random.choice(["", "REEF"]))),
            o.SetDefaults(random.choice(list(PRESETS.values())), pace=random.random()),
        ]
        order = random.choice(random.choice([usual, usual, rare, remedies or rare]))
        self.promises.note_order(order)
        if isinstance(order, o.Answer):
            sessions = self.room.host.attendance.sessions
            self.let_in = {x for x in sessions if x.snapshot.prompt and x.snapshot.prompt.asked_as}
        with suppress(Refusal):
            await self.room.order(order)
            if isinstance(order, o.SignEveryoneOut):
                for tablet in self.tablets:
                    tablet.signed_in.clear()

    def check_tables(self):
        """Whatever a game waits for comes by itself, or the console has been told of it."""
        host, stuck = self.room.host, " ".join(x.text for x in self.room.concerns("stuck"))
        for table, timer in host.lobby.timers.items():
            if (
                table.playing
                and table.seats.attended
                and not host.runtime.halt
                and not timer._timer
            ):
                waved_away = f"stuck:{table.game.id}:{table.game.step}" in host.advice.dismissed
                alone = table.seats.has_only_bots_beside(table.game.mover)
                assert f"Table {table.code} " in stuck or waved_away or alone

    async def check_export(self):
        latest, file = self.room.host.events.latest, self.room.folder.with_suffix(".csv")
        if latest is None:
            return
        main(["export", "--csv", "--data-dir", str(self.room.folder), "--output", str(file)])
        points, games = Counter(), Counter()
        for row in csv.DictReader(file.read_text("utf-8-sig").splitlines()):
            if row["tournament"].lstrip("'") == latest.id:
                # An id that happens to look like a number is marked as text.
                player = row["player_id"].lstrip("'")
                points[player] += float(row["exact_points"])
                games[player] += 1
        for row in await self.room.standings("tournament"):
            assert (row.points, row.games) == (int(points[row.id] + 0.5001), games[row.id])
            self.checked_rows += bool(row.points)

    async def restart(self):
        await self.check_export()
        before = self.room.host.events.standings()
        await self.put_tablets_away()
        await self.room.restart()
        self.promises.note_order(None)
        assert self.room.host.events.standings() == before

    async def bring_latecomers(self):
        """Chance may have left nobody signed in, or nobody who spoke when they must not."""
        for order in o.Pause(False), o.CloseDoor(False), o.SetNewcomers("open"), o.SetChat("off"):
            await self.room.order(order)
        for number in range(PUPILS, PUPILS + 3):
            self.pupils.append(pupil := Pupil(self, number))
            pupil.connect()
            pupil.session.do(c.Enter(f"Late {self.letters()}"))
            await self.room.wait_for(pupil.session)
            self.forbidden.add(word := f"zaq{self.letters()}z")
            with pytest.raises(Refusal):
                pupil.session.do(c.Say(word))

    async def hold_tournament(self):
        """The console's own whims may have cut every other one short."""
        await self.room.order(o.ClearRoom())
        await self.bring_latecomers()
        await self.room.order(replace(self.room.overview().tournament_plan, rounds=1))
        await self.room.advance(1)
        await self.finish()

    async def finish(self):
        """Once everybody who is there plays, every game that is attended ends."""
        await self.room.order(o.Pause(False))
        host = self.room.host
        for _step in range(20_000):
            games = [x for x in host.lobby.tables.values() if x.playing and not x.settings.slow]
            if not any(table.seats.attended for table in games):
                return
            for pupil in self.pupils:
                if move := pupil.move():
                    with suppress(Refusal):
                        pupil.session.do(move)
            await self.room.advance(2)
        pytest.fail("A table is stuck.")


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.timeout(600 + STEPS / 20)
async def test_monkeys(direct, seed):
    room = await direct(chance=Chance(seed), pace=0.5)
    zoo = Zoo(room, seed)
    await zoo.run(STEPS, zoo.pupils + 3 * zoo.tablets)
    await zoo.put_tablets_away()
    await zoo.finish()
    await zoo.check_export()
    await zoo.hold_tournament()
    await zoo.check_export()
    assert zoo.checked_rows, "No tournament got far enough to be checked."


async def test_monkeys_at_shared_tablets(direct):
    room = await direct(chance=Chance(SEEDS[0]), pace=0.5)
    zoo = Zoo(room, SEEDS[0])
    for name in ("Amy", "Bo"):
        room.host.roster.enrol(name, "person").full_name = f"{name} Lee"
    rex = await zoo.tablets[0].player("Rex")
    zoo.tablets[0].note(rex)
    zoo.check()
    await room.order(o.MutePlayer(rex.me.id, True))
    await zoo.tablets[0].comes_back_as("Rufus")
    zoo.check()
    await zoo.run(max(400, STEPS // 4), zoo.pupils[:3] + 3 * zoo.tablets)
    await zoo.put_tablets_away()
    assert zoo.promises.times_held
    assert zoo.promises.seats_kept
