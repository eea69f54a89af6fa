"""This module holds what a tournament and a lesson share in seating their players."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import replace

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import Message
from gofish_lan.decks.deck import Deck
from gofish_lan.host.events.event import Event
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.sharing_out import share_out
from gofish_lan.host.tables.space import add_bot
from gofish_lan.host.tables.table import Table
from gofish_lan.store import events
from gofish_lan.store.row_types import EntrantRow

_GRACES = 3
"""Whoever has been gone for this many grace times has left the event."""


class Seating(ABC):
    """A seating decides who takes part in an event, and at which table.

    It has no state of its own, so `Events` makes one whenever it needs one.
    """

    def __init__(
        self,
        event: Event,
        runtime: Runtime,
        roster: Roster,
        attendance: Attendance,
        lobby: Lobby,
        programs: Collection[Player],
    ) -> None:
        """Seat for this event. `programs` are the connected ones that have asked to take part."""
        self._event = event
        self._runtime = runtime
        self._roster = roster
        self._attendance = attendance
        self._lobby = lobby
        self._programs = programs

    @abstractmethod
    def prepare(self) -> None:
        """Refuse to start without enough players."""

    @abstractmethod
    def seat(self, players: list[Player]) -> None:
        """Put these players at new tables, and deal."""

    @abstractmethod
    def oversee(self) -> None:
        """Look after the tables. This is called several times a second during a round."""

    @abstractmethod
    def _takes_part(self, player: Player) -> bool: ...

    @abstractmethod
    def _welcome(self) -> Message:
        """Return what somebody is told who is fetched out of a game."""

    def tables(self) -> list[Table]:
        return [table for table in self._lobby.tables.values() if table.mode.is_hosted]

    def entrants(self) -> list[Player]:
        """Return who is to be seated, of those who are here or have only just been cut off."""
        known = self._roster.players
        earlier = [known[key] for key in self._event.scores.entrants if key in known]
        everyone = [*self._attendance.present, *filter(self._may_return, earlier)]
        willing = (player for player in everyone if not (player.sits_out or player.removed))
        return [x for x in willing if self._takes_part(x)]

    def is_deserted(self, table: Table) -> bool:
        """Return whether nobody is at a table, and nobody is likely to come back to it."""
        return not table.seats.attended and not any(map(self._may_return, table.members))

    def end_sitting_out(self) -> None:
        for player in self._roster.players.values():
            if player.sits_out:
                player.sits_out = False
                self._roster.store(player)

    def _fetched_in_order(self, players: Iterable[Player]) -> list[Player]:
        """Fetch these players, and return them with the leader first. Chance orders equals."""
        players = self._runtime.chance.shuffled([self._fetch(player) for player in players])
        return sorted(players, key=lambda player: -self._event.scores.points_of(player.id))

    def _deal_tables(self, players: list[Player], deck: Deck) -> None:
        """Open tables and deal.

        Neighbours in the list sit together, unless they have met before.
        """
        event, lobby = self._event, self._lobby
        settings = replace(event.table_settings, deck=deck)

        def meetings(one: Player, other: Player) -> int:
            return event.scores.meetings(one.id, other.id)

        most_seats = settings.dealt_rules.most_seats
        for party in share_out(players, most_seats, meetings, event.table_size):
            table = lobby.add(lobby.free_code(), settings, event.this_round)
            for player in party:
                table.seat(player)
            if len(party) == 1:
                add_bot(table, STAND_IN, self._runtime.language())
            table.deal()

    def _fetch(self, player: Player) -> Player:
        """Enter a player for the event if they are new to it, and take them from their table."""
        if player.id not in self._event.scores:
            seconds_late = self._event.round_seconds - self._event.seconds_left
            row = EntrantRow(player.id, None, seconds_late)
            self._event.scores.enter(row)
            self._runtime.writer.save(events.enter(self._event.id, row))
        table = self._lobby.table_of(player)
        if player.kind == "person" and table and table.playing:
            self._attendance.tell(player, self._welcome())
        self._lobby.release(player)
        return player

    def _may_return(self, player: Player) -> bool:
        """Return whether a player was cut off so lately that they may well come back."""
        absence = self._attendance.absence(player)
        if absence is None or absence.on_purpose:
            return False
        gone_for = self._runtime.clock.now() - absence.since
        return gone_for < _GRACES * self._runtime.limits.grace_seconds
