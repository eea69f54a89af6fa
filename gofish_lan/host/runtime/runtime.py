"""What every part of a host shares."""

import sqlite3
from itertools import count
from pathlib import Path

from gofish_lan.common.messages import Message, _
from gofish_lan.host.runtime.broadcast import Broadcast
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.scheduler import Scheduler
from gofish_lan.host.settings import HostSettings
from gofish_lan.store import games, groups
from gofish_lan.store.database import open_for_writing
from gofish_lan.store.shapes import Switches
from gofish_lan.store.writer import Writer

_CANNOT_SAVE = _("The host cannot save (is its disk full?). Games wait until it can.")
_PAUSED = _("The host has paused all games.")


class Runtime:
    def __init__(self, path: Path, settings: HostSettings, clock: Clock, chance: Chance) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.clock = clock
        self.chance = chance
        self.scheduler = Scheduler(clock)
        self.lobby_news = Broadcast(clock, self.scheduler, 0.3)
        """Who sits where, the ladder and the lobby's chat. A move is not news here."""
        self.progress = Broadcast(clock, self.scheduler, 0.5)
        """All of that and every move, for the console and the projector."""
        self.chat = settings.chat or "free"
        self.closing = False
        self.folder_is_gone = False
        self.database: sqlite3.Connection = open_for_writing(path)
        """To be read only before the first change is saved. It is then the writer's."""
        self.group = groups.current(self.database)
        self.game_ids = count(games.next_id(self.database))
        self.writer = Writer(self.database)

    @property
    def switches(self) -> Switches:
        return self.group.switches

    @property
    def halt(self) -> Message | None:
        """Why no move can be made just now."""
        if self.writer.trouble:
            return _CANNOT_SAVE
        return _PAUSED if self.group.switches.paused else None

    def switch(self, switches: Switches) -> None:
        self.group = self.group._replace(switches=switches)
        self.writer.save(groups.set_switches(self.group.id, switches))

    def post_news(self) -> None:
        self.lobby_news.post()
        self.progress.post()
