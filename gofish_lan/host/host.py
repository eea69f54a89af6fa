"""The host: all of its parts, put together."""

import asyncio
import logging
from pathlib import Path

from gofish_lan.common.messages import Text, _
from gofish_lan.engine.view import Outcome
from gofish_lan.host.league.ladder import Ladder
from gofish_lan.host.league.tournaments import Tournaments
from gofish_lan.host.players.admission import Admission
from gofish_lan.host.players.attendance import Attendance, Presence
from gofish_lan.host.players.marks import Marks
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.players.throttle import Throttle
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.journal import Journal
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.settings import HostSettings
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import Table
from gofish_lan.language.catalogues import Catalogues

log = logging.getLogger(__name__)


class Host:
    def __init__(
        self,
        database: Path,
        settings: HostSettings,
        clock: Clock | None = None,
        chance: Chance | None = None,
    ) -> None:
        """Take up everything that the database holds. Raises if it makes no sense."""
        self.runtime = runtime = Runtime(database, settings, clock or Clock(), chance or Chance())
        self.catalogues = Catalogues(settings.catalogue_folders)
        self.attendance = Attendance(runtime.clock)
        self.throttle = Throttle(runtime.clock)
        self.journal = Journal(runtime.progress)
        self.join_commands: tuple[str, ...] = ()
        runtime.writer.on_trouble = self.refresh_everyone
        try:
            self.marks = Marks(runtime)
            self.roster = Roster(runtime, self._is_busy, self._forget)
            self.admission = Admission(runtime, self.roster, self.marks, self._is_busy)
            self.ladder = Ladder(runtime, self.roster)
            self.lobby = Lobby(runtime, self.attendance, self._note_result)
            self.tournaments = Tournaments(runtime, self.roster, self.attendance, self.lobby)
            self.lobby.restore(self.roster)
        except Exception:
            runtime.closing = True
            runtime.writer.abandon()
            raise

    def arrive(self, player: Player, presence: Presence) -> None:
        if older := self.attendance.arrive(player, presence):
            older.dismiss(_("You have rejoined from somewhere else, so this window is closing."))
        self.tournaments.programs.discard(player)
        if table := self.lobby.table_of(player):
            table.members[player].handed_over = False
        self._attendance_changed(player)

    def depart(self, player: Player, on_purpose: bool) -> None:
        """A seat in a game is kept. Between games, only a person who was cut off keeps theirs."""
        self.attendance.depart(player, on_purpose)
        self.tournaments.programs.discard(player)
        log.info("%s left.", player.name)
        table = self.lobby.table_of(player)
        gives_up = on_purpose or (player.kind == "program" and not self.runtime.closing)
        if table and gives_up and not table.playing:
            table.unseat(player)
        self._attendance_changed(player)

    def rename(self, player: Player, typed: str) -> None:
        self.roster.rename(player, typed)
        if table := self.lobby.table_of(player):
            table.changed()
        self.runtime.post_news()

    def refresh_everyone(self) -> None:
        for table in list(self.lobby.tables.values()):
            table.changed()
        self.runtime.post_news()

    async def close(self, farewell: Text) -> None:
        self.runtime.closing = True
        self.tournaments.stop()
        self.tournaments.store()
        for presence in list(self.attendance.connections):
            presence.dismiss(farewell)
        await asyncio.sleep(0)
        await self.runtime.writer.close()
        for timer in self.lobby.timers.values():
            timer.stop()

    def _is_busy(self, player: Player) -> bool:
        return player in self.attendance.present or self.lobby.table_of(player) is not None

    def _forget(self, player: Player) -> None:
        self.marks.forget(player)
        self.ladder.relist(player)
        self.attendance.forget(player)

    def _note_result(self, table: Table, match: Match, outcome: Outcome) -> None:
        self.ladder.note_result(match.seats, outcome)
        self.tournaments.note_result(table, match, outcome)
        for player in match.seats:
            player.games += 1
            self.roster.store(player)

    def _attendance_changed(self, player: Player) -> None:
        player.seen_at = self.runtime.clock.wall()
        self.roster.store(player)
        self.runtime.progress.post()
        if table := self.lobby.table_of(player):
            self.runtime.lobby_news.post()
            table.changed()
