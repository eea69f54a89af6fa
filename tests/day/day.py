"""One day: it picks the steps, lets them act, and runs the checks."""

from random import Random

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.service.session_state import Purpose
from tests.day import cast, registry
from tests.day.book import Book
from tests.day.registry import NotNow
from tests.day.room import Room
from tests.day.stored import Stored
from tests.support.databases import database_in

SHORT_RULES = (
    Rules(ranks=6),
    Rules(ranks=6, set_size=2),
    Rules(ranks=7, set_size=2, goal="most-sets"),
    Rules(ranks=6, play_for_places=True),
    Rules(ranks=6, pond="stack", pond_empty="draw"),
    Rules(ranks=6, hand_size=2, pond_empty="most-sets"),
)
_PROJECTORS_KEY = b"projector"
_STEPS_BETWEEN_COSTLY_CHECKS = 250
_FAVOUR_FOR_NEW_STEPS = 10
_DIARY_LINES_SHOWN = 60
_MOST_COMMITS_IN_A_STEP = 5000


class Day:
    def __init__(self, folder, seed, crashes, happened):
        """`happened` counts steps and crossings by their functions, and days may share it."""
        folder.mkdir()
        self.seed = seed
        self.random = Random(seed)
        self.room = Room(folder, Chance(seed), pace=1, rules=SHORT_RULES[0])
        self.stored = Stored(database_in(folder))
        self.cast = cast.everybody()
        self.book = Book(self.room, self.stored, self.cast)
        self.crashes = crashes
        self.projector = None
        self.watcher = None
        """It has no name, and sees what the projector does until a step sends it to a table."""
        self.stranger = None
        """They watch all day, and nobody has let them in."""
        self.marks = []
        """The answers that a player has been told were right or wrong."""
        self.results_at_last_start = 0
        """How many the host stored as it started, since the one before it could not."""
        self.last_step = None
        self._happened = happened
        self._diary = []
        self._seen = set()
        self._failures = []
        self._commits_in_step = 0
        self.room.on_write = self.book.catch_up
        self.room.on_commit = self._note_commit

    async def run(self, steps):
        try:
            await self._open()
            for number in range(1, steps + 1):
                await self._take_a_step()
                self._check(costly=number == steps or number % _STEPS_BETWEEN_COSTLY_CHECKS == 0)
        except Exception as error:
            story = "\n".join(self._diary[-_DIARY_LINES_SHOWN:])
            error.add_note(f"The day with seed {self.seed} ended like this:\n{story}")
            raise
        finally:
            self.stored.close()
            self.room.kill()

    # Who is here

    @property
    def here(self):
        return [actor for actor in self.cast if actor.is_here]

    @property
    def people(self):
        return [actor for actor in self.here if not actor.is_program]

    @property
    def programs(self):
        return [actor for actor in self.here if actor.is_program]

    @property
    def screens(self):
        """The clients of all who are looking, with a name or without."""
        clients = [actor.client for actor in self.here]
        return [*clients, self.projector, self.watcher, self.room.console]

    @property
    def event(self):
        """The status of the tournament or the lesson that is running."""
        status = self.room.console.snapshot.room.event
        return status if status and not status.over else None

    # For steps

    def one_of(self, choices):
        if not (choices := list(choices)):
            raise NotNow
        return self.random.choice(choices)

    def somebody_who_may(self, command):
        return self.one_of(actor for actor in self.people if actor.may(command))

    def chance(self, share):
        return self.random.random() < share

    async def do(self, actor, command, note=None):
        """`note` writes in the book, once the host has taken the command and before it stores."""
        answer = self.begin(actor, command, note)
        await self._finish(actor.client)
        return answer

    def begin(self, actor, command, note=None):
        """Give a command, and leave the host no time to store it."""
        self.tell(f"  {actor} at {actor.table and actor.table.code}: {command}")
        self.book.catch_up()
        actor.client.session.touch()
        answer = actor.client.session.do(command)
        if note:
            note()
        return answer

    async def order(self, order, note=None):
        self.tell(f"  The console: {order}")
        self.book.catch_up()
        self.room.console.session.order(order)
        if note:
            note()
        await self._finish(self.room.console)

    async def wait(self, seconds):
        self.tell(f"  {seconds} seconds pass.")
        await self.room.advance(seconds)

    async def come_in(self, actor, link=None):
        """`link` is the code of a table that they connect to."""
        purpose = Purpose.PROGRAM if actor.is_program else Purpose.PLAY
        actor.client = self.connect(purpose, link)
        actor.client.session.answers_by_hand = actor.name in cast.PUPILS
        if not actor.is_program:
            await self.do(actor, c.Enter(actor.code or actor.name))
        elif actor.code:
            await self.do(actor, c.EnterAsProgram(rejoin=actor.code))
        else:
            await self.do(actor, c.EnterAsProgram(actor.name))
        actor.id, actor.code = actor.client.me.id, actor.client.me.code

    def connect(self, purpose, table=None, key=None):
        client = self.room.connect(purpose, table, key=key)
        client.session.on_change = lambda: self._look(client)
        return client

    async def start_again(self, were_here):
        """Call this once the host has stopped. Most of those who were here come back."""
        results = len(self.stored.games)
        for actor in self.cast:
            actor.client = None
        self.book.note_restart()
        await self._start_host()
        self.results_at_last_start = len(self.stored.games) - results
        for actor in were_here:
            if self.chance(0.85):
                await self.come_in(actor)

    def tell(self, line):
        self._diary.append(line)

    # For checks

    def is_new(self, *key):
        """True once for each key, and once more after each restart."""
        key = (self.book.restarts, *key)
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    # Running

    async def _open(self):
        await self._start_host()
        for actor in self.cast:
            await self.come_in(actor)

    async def _start_host(self):
        await self.room.start()
        self.room.host.projectors.let_in(Device("", "", _PROJECTORS_KEY))
        self.projector = self.connect(Purpose.WATCH, key=_PROJECTORS_KEY)
        self.watcher = self.connect(Purpose.WATCH, key=_PROJECTORS_KEY)
        self.stranger = self.room.connect(Purpose.WATCH)

    async def _take_a_step(self):
        self._commits_in_step = 0
        while True:
            steps = list(registry.STEPS)
            (step,) = self.random.choices(steps, map(self._weight, steps))
            lines = len(self._diary)
            self.tell(f"{self.room.clock.now():.1f} {step.__name__}")
            try:
                await step(self)
            except NotNow:
                if len(self._diary) == lines + 1:
                    self._diary.pop()
                    continue
                self.last_step = None
            except Refusal as refusal:
                self.tell(f"  Refused: {refusal}")
                self.last_step = None
            else:
                self._happened[step] += 1
                self.last_step = step
            return

    def _weight(self, step):
        usual, on_a_full_disk = registry.STEPS[step]
        weight = on_a_full_disk if self.room.cannot_save else usual
        return weight if self._happened[step] else weight * _FAVOUR_FOR_NEW_STEPS

    async def _finish(self, client):
        try:
            await self.room.wait_for(client.session)
        finally:
            await self.room.settle()
            self._look(client)

    def _look(self, client):
        before = client.snapshot
        client.look()
        if client.snapshot is before:
            return
        try:
            for check in registry.SIGHT_CHECKS:
                check(self, client.snapshot)
        except AssertionError as failure:
            # The host would take this for the crash of one screen, and carry on.
            self._failures.append(failure)

    def _check(self, costly):
        self.book.catch_up()
        for client in self.screens:
            self._look(client)
        if self._failures:
            raise self._failures[0]
        for check in (*registry.CHECKS, *(registry.COSTLY_CHECKS if costly else ())):
            check(self)
        self._happened.update(each for each in registry.CROSSINGS if each(self))

    def _note_commit(self):
        self.stored.note_commit()
        self.book.note_commit()
        self._commits_in_step += 1
        if self._commits_in_step > _MOST_COMMITS_IN_A_STEP:
            # Only a halt lets the step return.
            self.room.fill_disk()
            self._failures.append(AssertionError("The host never comes to rest."))
