"""A host whose disk can fill up, and which can be killed."""

from unittest.mock import patch

from gofish_lan.host.tables.table import State
from gofish_lan.store.writer import Writer
from tests.support.direct import DirectHost

_TURNS_TO_WRITE = 3
"""In this many turns of the event loop, a screen has time to show something too early."""


class SteadyWriter(Writer):
    """It writes on the event loop and not in its thread, so a seed always gives the same day."""

    def __init__(self, connection, room):
        super().__init__(connection)
        self._room = room

    def write_now(self):
        """What fails stays where it is, and later changes queue up behind it."""
        if self._closing.is_set() or not self._this_turn:
            return
        self._room.before_write()
        outcome = self._write(self._this_turn)
        if isinstance(outcome, Exception):
            self._report_trouble(outcome)
            return
        self._this_turn = []
        self._room.on_commit()
        self._report_stored(self.saves, outcome)

    def _submit(self, turns=_TURNS_TO_WRITE):
        if turns:
            self._loop.call_soon(self._submit, turns - 1)
        else:
            self.write_now()


class Room(DirectHost):
    def __init__(self, folder, *arguments, **settings):
        super().__init__(folder, *arguments, **settings)
        self.on_write = lambda: None
        self.on_commit = lambda: None
        self.fills_when = None
        """The disk fills at the first write for which this function is true."""

    async def start(self):
        self.fills_when = None
        with patch("gofish_lan.host.runtime.runtime.Writer", lambda x: SteadyWriter(x, self)):
            return await super().start()

    @property
    def writer(self):
        return self.host.runtime.writer

    @property
    def cannot_save(self):
        return self.writer.trouble is not None

    def awaits_a_result(self):
        """A game's last move is stored, and its result is not."""
        return any(table.state is State.ENDING for table in self.tables.values())

    def before_write(self):
        self.on_write()
        if self.fills_when and self.fills_when():
            self.fill_disk()

    def fill_disk(self):
        self.fills_when = None
        self.writer._connection.execute("PRAGMA query_only = ON")

    async def free_disk(self):
        self.fills_when = None
        self.writer._connection.execute("PRAGMA query_only = OFF")
        self.writer.write_now()
        await self.settle()

    def kill(self):
        """Nothing more is stored, shown or timed."""
        self.host.runtime.closing = True
        self.writer.abandon()
        self.host.runtime.database.close()
        self.clock._timers.clear()
        for client in (*self.clients, self.console):
            client.session.on_change = lambda: None
