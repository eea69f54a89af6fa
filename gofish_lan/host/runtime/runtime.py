"""The runtime is what every part of a host shares."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from gofish_lan.common.messages import Message, _
from gofish_lan.decks.shelf import Shelf
from gofish_lan.host.runtime.broadcast import Broadcast
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.learning import Learning
from gofish_lan.host.runtime.load import Load
from gofish_lan.host.runtime.remembered_settings import (
    at_start,
    made,
    merged,
    standing,
    with_choice,
)
from gofish_lan.host.runtime.scheduler import Scheduler
from gofish_lan.host.settings import HostSettings
from gofish_lan.language.catalogues import Catalogues, Language
from gofish_lan.store import games, groups
from gofish_lan.store.database import open_for_reading, open_for_writing
from gofish_lan.store.writer import Writer
from gofish_lan.values.group_settings import Choices, Switches

_CANNOT_SAVE = _("The host cannot save (is its disk full?). Games wait until it can.")
_PAUSED = _("The host has paused all games.")


class Runtime:
    """The runtime holds the clock, chance, the database, and the settings of the group in use.

    Changes go to `writer`, which stores them on its own thread, and reads go to `database`.
    """

    def __init__(self, path: Path, settings: HostSettings, clock: Clock, chance: Chance) -> None:
        self._started_with = settings
        self.settings = settings
        """These are the settings that are in force for the group in use."""
        self.limits = settings.limits
        self.shelf = Shelf(settings.decks, path.with_name("decks"), settings.encoding)
        self.catalogues = Catalogues([path.with_name("languages"), *settings.catalogue_folders])
        self.clock = clock
        self.chance = chance
        self.scheduler = Scheduler(clock)
        self.load = Load(clock)
        self.lobby_news = Broadcast(clock, self.scheduler, 0.3)
        """This tells of who sits where, the ladder and the lobby's chat.

        A move is not news here.
        """
        self.progress = Broadcast(clock, self.scheduler, 0.5)
        """This tells of the lobby's news and of every move, for the console and the projector."""
        self.switching = False
        """The host is changing from one group to another."""
        self.closing = False
        self.folder_is_gone = False
        self._paused_at: float | None = None
        self._seconds_paused = 0.0
        chosen = None if settings.group is None else groups.checked_name(settings.group)
        connection = open_for_writing(path)
        if chosen:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                groups.use(chosen, clock.wall())(connection)
        self.game_ids = count(games.next_id(connection))
        self.writer = Writer(connection)
        self.database = open_for_reading(path)
        """This connection only reads, and shows what the writer has stored so far."""
        self._starting_group = groups.current(self.database).id
        self.read_group()
        if (switches := at_start(self.switches, settings)) != self.switches:
            self.switch(switches)

    @property
    def switches(self) -> Switches:
        return self.group.switches

    @property
    def is_class(self) -> bool:
        return bool(self.switches.is_class)

    @property
    def has_ladder(self) -> bool:
        return self.switches.shows_ladder or not self.is_class

    @property
    def is_open(self) -> bool:
        """Return whether anybody may come in by typing a name."""
        switches = self.switches
        return switches.newcomers in ("open", "made-up") and not switches.door_closed

    @property
    def halt(self) -> Message | None:
        """Return why no move can be made just now, or None if games may go on."""
        if self.writer.trouble:
            return _CANNOT_SAVE
        return _PAUSED if self.group.switches.paused else None

    @property
    def common_language(self) -> str:
        """Return the code of the language that has been set for everybody, or else ""."""
        return self._choices.language or ""

    def language(self, of_device: str | None = None) -> Language:
        """Return the language for somebody who has not chosen one."""
        return self.catalogues.language(self.common_language or of_device or self.settings.language)

    def time_in_play(self) -> float:
        """Return the time on a clock that stands still while the games are paused."""
        now = self.clock.now() if self._paused_at is None else self._paused_at
        return now - self._seconds_paused

    def read_group(self) -> None:
        """Take up the group that the database has in use."""
        self.group = groups.current(self.database)
        stored = self.switches
        self._put_in_force(stored)
        if self.switches != stored:
            self.switch(self.switches)
        self.learning = Learning(self.database, self.group.id, self.scheduler)
        self.read_seasons()

    def read_seasons(self) -> None:
        self.seasons = [season for season, _began in groups.seasons(self.database, self.group.id)]
        self.group = self.group._replace(season=self.seasons[-1])

    def switch(self, switches: Switches) -> None:
        """Put these switches in force for the group, and store them."""
        self._put_in_force(switches)
        self.writer.save(groups.set_switches(self.group.id, self.switches))

    def choose(self, change: Choices) -> None:
        """Make a change of settings the group's own, so that it outlasts a restart."""
        self.switch(with_choice(self.switches, change, self._flags))

    def post_news(self) -> None:
        self.lobby_news.post()
        self.progress.post()

    def _put_in_force(self, switches: Switches) -> None:
        filed, flags = self._started_with.given, standing(self._flags, switches)
        self._choices = merged(filed, switches.chosen, flags)
        given = merged(filed, self._flags)
        self.settings = replace(self._started_with, given=given, **made(self._choices))
        switches = replace(switches, host_language=flags.language or filed.language)
        self.group = self.group._replace(switches=switches)
        if self._paused_at is not None:
            self._seconds_paused += self.clock.now() - self._paused_at
        self._paused_at = self.clock.now() if switches.paused else None

    @property
    def _flags(self) -> Choices:
        """Return the flags that speak for the group in use, which only the first group has."""
        return self._started_with.flags if self.group.id == self._starting_group else Choices()
