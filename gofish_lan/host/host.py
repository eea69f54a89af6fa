"""This module puts the parts of a host together, and starts and stops them.

Almost everything that a host knows is stored as it happens, so starting is the same as restoring
after a restart. `Host._load_group` reads the group in use in the order in which its parts need each
other: the players, the ladder, the latest event with its scores, and last the tables. Each table
plays its stored moves again to get its cards back, and then its timer carries on.

Some things are not stored: who is connected, the chat, invitations, and requests to be let in.
After a restart everybody counts as cut off since the start. Only a slow table goes on while nobody
is at it, and an event's clock stands still until one of its players is back. The clock for a turn
begins again, and so does the week of a slow table.

Switching to another group is a restart of this kind within one process. Everybody is signed out,
the timers stop, and once the writer has stored everything the new group is loaded.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from gofish_lan.common.messages import Text, _
from gofish_lan.host.advice import Advice
from gofish_lan.host.events.events import Events
from gofish_lan.host.ladder.ladder import Ladder
from gofish_lan.host.players.admission import Admission
from gofish_lan.host.players.attendance import Attendance, SessionHandle
from gofish_lan.host.players.codes import MISSES_A_SECOND
from gofish_lan.host.players.device_owners import DeviceOwners
from gofish_lan.host.players.inbox import Inbox
from gofish_lan.host.players.moderator import Moderator
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.projectors import Projectors
from gofish_lan.host.players.requests import Requests
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.players.throttle import Throttle
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.runtime.journal import Journal
from gofish_lan.host.runtime.network import Network
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.settings import HostSettings
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.spotlight import Spotlight
from gofish_lan.host.tables.table import Table
from gofish_lan.store import erasures, groups

Departure = Literal["cut off", "signed out", "quit"]

log = logging.getLogger(__name__)


_WRONG_PASSWORDS_A_SECOND = 20
_MOVED_ON = _("The host has moved on to other players. Your game is kept for next time.")


class Host:
    """A host is one running server of games, with all its players, tables and events.

    Some parts last as long as the host, such as `runtime`, `attendance` and the throttles. Those
    that `_load_group` makes, such as `roster`, `lobby` and `events`, belong to the group in use and
    are replaced when it is switched, so a session must not hold on to them.

    The host's own methods are for what concerns several parts at once, such as an arrival or a
    result. Front ends never see a host: they hold a session, which `service` connects to it.
    """

    def __init__(
        self,
        database: Path,
        settings: HostSettings,
        clock: Clock | None = None,
        chance: Chance | None = None,
    ) -> None:
        """Take up everything that the database holds, or raise if it makes no sense."""
        self.runtime = runtime = Runtime(database, settings, clock or Clock(), chance or Chance())
        self.attendance = Attendance(runtime.clock)
        self.throttle = Throttle(runtime.clock, _WRONG_PASSWORDS_A_SECOND)
        self.code_throttles = {
            length: Throttle(runtime.clock, rate) for length, rate in MISSES_A_SECOND.items()
        }
        self.journal = Journal(runtime.progress)
        self.join_commands: tuple[str, ...] = ()
        self.web_addresses: tuple[str, ...] = ()
        self.network = Network()
        runtime.writer.on_trouble = self.refresh_everyone
        self.requests = Requests(runtime)
        self.projectors = Projectors(runtime.clock)
        self.spotlight = Spotlight(runtime)
        self._groups = groups.count(runtime.database)
        try:
            self._load_group()
        except Exception:
            runtime.closing = True
            runtime.learning.clear()
            runtime.database.close()
            runtime.writer.abandon()
            raise

    def switch_group(self, name: str) -> None:
        """Send everyone back to the name prompt. The old group's games wait where they are."""
        runtime = self.runtime
        runtime.switching = True
        self._sign_everyone_out()
        self.events.store()
        self._stop_timers()
        runtime.writer.save(groups.use(name, runtime.clock.wall()))
        self._when_quiet(self._finish_switch)

    def start_season(self) -> None:
        """Begin a new season. Its empty ladder is shown once that is stored."""

        def take_up() -> None:
            self.runtime.read_seasons()
            self.ladder = Ladder(self.runtime, self.roster, self.runtime.group.season)
            self.runtime.post_news()

        change = groups.start_season(self.runtime.group.id, self.runtime.clock.wall())
        self.runtime.writer.save(change, then=take_up)

    def take_up_imports(self) -> None:
        """Catch up with class lists and groups that have changed in the database.

        Another process, such as `gofish-lan players import`, may have changed them.
        """
        pupils = None if self.runtime.switching else self.roster.take_up_imports(self._send_away)
        if pupils:
            self._close_to_all_but(pupils)
        if pupils is not None:
            log.info("The class list has changed.")
            if erasures.pending(self.runtime.database):
                self.runtime.writer.scrub()
            self.runtime.post_news()
        before = self._groups
        self._groups = groups.count(self.runtime.database)
        if before != self._groups:
            self.runtime.progress.post()

    def arrive(self, player: Player, handle: SessionHandle) -> None:
        """Note that a player has come in. This connection takes over from any older one."""
        if older := self.attendance.arrive(player, handle):
            older.dismiss(_("You have rejoined from somewhere else, so this window is closing."))
        self.events.programs.discard(player)
        self.moderator.review_name(player)
        self.lobby.note_sign_of_life(player)
        self.inbox.deliver(player)
        if watched := self.lobby.last_watched.get(player):
            self.lobby.watch(handle, watched.code)
        self._attendance_changed(player)

    def depart(self, player: Player, how: Departure) -> None:
        """Note that a player has gone.

        A seat in a game or at a slow table is kept. Any other is kept for a person who has not
        quit, and for a program only if it is the host that is closing.
        """
        self.attendance.depart(player, on_purpose=how != "cut off")
        self.events.programs.discard(player)
        log.info("%s left.", player.public_name)
        if how != "cut off":
            self.lobby.last_watched.pop(player, None)
        table = self.lobby.table_of(player)
        gives_up = how == "quit" or (player.kind == "program" and not self.runtime.closing)
        if table and gives_up:
            keeps_seat = table.seats.is_dealt_in(player) or table.mode.waits_for_the_absent
            if not keeps_seat:
                table.unseat(player)
        self._attendance_changed(player)

    def rename(self, player: Player, typed: str) -> None:
        self.roster.rename(player, typed)
        self.moderator.review_name(player)
        self.show_anew(player)

    def show_anew(self, player: Player) -> None:
        """Refresh everything that shows this player's name or creature."""
        for table in self.lobby.seats_of(player):
            table.changed()
        self.runtime.post_news()

    def refresh_everyone(self) -> None:
        """Have every table review its timer, and every session build a new snapshot."""
        for table in list(self.lobby.tables.values()):
            table.changed()
        self.attendance.review_prompts()
        for handle in self.attendance.sessions:
            handle.notify()
        self.runtime.post_news()

    async def close(self, farewell: Text) -> None:
        """End every session, and wait until everything is stored."""
        self.runtime.closing = True
        self.events.stop()
        self.events.store()
        for handle in list(self.attendance.sessions):
            handle.dismiss(farewell)
        await asyncio.sleep(0)  # The sessions hear of their end before the database closes.
        self.runtime.learning.clear()
        self.runtime.database.close()
        await self.runtime.writer.close()
        self._stop_timers()

    def _load_group(self) -> None:
        """Build the parts that belong to the group in use, from what is stored."""
        runtime, attendance = self.runtime, self.attendance
        self.devices = DeviceOwners(runtime)
        self.roster = Roster(runtime, self._is_busy, self._free_seats, self._forget)
        self.moderator = Moderator(runtime, attendance)
        self.admission = Admission(
            runtime, self.roster, self.devices, attendance, self.moderator, self._is_in_game
        )
        self.ladder = Ladder(runtime, self.roster, runtime.group.season)
        self.inbox = Inbox(runtime, self.roster, attendance)
        self.lobby = Lobby(
            runtime,
            self.roster,
            attendance,
            self.inbox,
            self._note_deal,
            self._note_result,
            self.ladder.strength_of,
        )
        self.events = Events(runtime, self.roster, attendance, self.lobby)
        self.lobby.restore()
        self.advice = Advice(runtime, self.roster, self.events)

    def _finish_switch(self) -> None:
        self._stop_timers()
        self.attendance.start_afresh()
        self.journal.lines.clear()
        self.runtime.learning.clear()
        self.runtime.read_group()
        self._load_group()
        self.runtime.switching = False
        self._sign_everyone_out()
        self.runtime.post_news()
        log.info("The group is now %s.", self.runtime.group.name)

    def _when_quiet(self, action: Callable[[], None]) -> None:
        """Run the action once everything is stored, and storing it has led to no more saves."""
        writer = self.runtime.writer

        def check() -> None:
            self._stop_timers()
            if writer.saves != saves:
                self._when_quiet(action)
            elif not self.runtime.closing:
                action()

        writer.save(then=check)
        saves = writer.saves  # This is read last, so that the save above is not taken for more.

    def _sign_everyone_out(self) -> None:
        self.requests.clear()
        self.projectors.clear()
        for handle in list(self.attendance.sessions):
            handle.sign_out(_MOVED_ON, programs_too=True)

    def _stop_timers(self) -> None:
        self.events.stop()
        for table, timer in self.lobby.timers.items():
            table.quiz.stop()
            timer.stop()

    def _is_busy(self, player: Player) -> bool:
        """Return whether a player is connected, holds a seat, or has been challenged."""
        is_expected = self.lobby.seats_of(player) or self.lobby.challenges_to(player)
        return player in self.attendance.present or bool(is_expected)

    def _free_seats(self, player: Player) -> bool:
        """Close an absent player's tables if all are abandoned, and return whether they were."""
        tables = self.lobby.seats_of(player)
        if player in self.attendance.present or not all(map(self.lobby.is_abandoned, tables)):
            return False
        for table in list(tables):
            table.close()
        return True

    def _forget(self, player: Player) -> None:
        """Drop from every part a player whom the roster has let go."""
        self.moderator.forget(player)
        self.runtime.learning.forget(player.id)
        self.devices.forget(player)
        self.admission.release_those_held_for(player)
        self.ladder.relist(player)
        self.inbox.forget(player)
        self.attendance.forget(player)
        self.attendance.review_prompts()

    def _close_to_all_but(self, pupils: list[Player]) -> None:
        """Make the room a class with a list, and sign out the pupils who are new on that list.

        Whoever had typed a pupil's name before the import may have been anybody.
        """
        self.runtime.switch(self.runtime.switches.with_class_list())
        for pupil in (each for each in pupils if each.last_device):
            pupil.signed_out = True
            self.roster.store(pupil)
            self.devices.disown(pupil, but=None)
            if handle := self.attendance.present.get(pupil):
                handle.sign_out(_("This name now has a slip. Type its code, or ask the host."))
        self.refresh_everyone()

    def _send_away(self, player: Player) -> None:
        self.lobby.unseat(player)
        if handle := self.attendance.present.get(player):
            handle.sign_out(_("The host has taken your name off the list. Please come in again."))

    def _is_in_game(self, player: Player) -> bool:
        return any(table.seats.is_dealt_in(player) for table in self.lobby.seats_of(player))

    def _note_deal(self, game: LiveGame) -> None:
        """Pass a deal on to `events`, which does not exist yet when the lobby is made."""
        self.events.note_deal(game)

    def _note_result(self, table: Table, game: LiveGame) -> None:
        """Save all that follows from a result: ratings, scores, and word to those who left."""
        self.ladder.note_result(game)
        self.events.note_result(table, game)
        for player in game.seats:
            player.games += 1
            if game.is_among_people and not table.mode.is_hosted:
                player.preferences = replace(player.preferences, last_game=game.rules.preset)
                if player.kind == "person" and not table.seats.is_at(player):
                    self.inbox.add(player, "result", game=game.id)
            self.roster.store(player)

    def _attendance_changed(self, player: Player) -> None:
        player.seen_at = self.runtime.clock.wall()
        self.roster.store(player)
        self.runtime.post_news()
        for table in self.lobby.seats_of(player):
            table.changed()
