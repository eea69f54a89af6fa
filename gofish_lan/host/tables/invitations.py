"""Invitations say who has been asked to come to a table."""

from itertools import count
from typing import NamedTuple

from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.table import Table


class Invited(NamedTuple):
    number: int
    by: Player
    table: Table


class Invitations:
    """An invitation holds until the deal, as long as its sender stays at the table."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._open: dict[Player, list[Invited]] = {}

    def add(self, guest: Player, by: Player, table: Table) -> None:
        self.drop(guest, table)
        # This is the moment to forget everybody's invitations that have lapsed.
        self._open = {each: held for each in self._open if (held := self.of(each))}
        self._open[guest] = [Invited(next(self._numbers), by, table), *self.of(guest)]

    def of(self, guest: Player | None) -> list[Invited]:
        """Return the invitations that a guest can accept, the latest first."""
        if guest is None:
            return []
        return [each for each in self._open.get(guest, ()) if self._holds(guest, each)]

    def guests_of(self, table: Table) -> list[Player]:
        """Return those who are invited to a table, and have not come yet."""
        return [guest for guest in self._open if any(x.table is table for x in self.of(guest))]

    def drop(self, guest: Player, table: Table) -> None:
        self._open[guest] = [each for each in self.of(guest) if each.table is not table]

    def drop_all_to(self, table: Table) -> None:
        """End a table's invitations for good, so that they do not come back after its game."""
        for guest in self._open:
            self.drop(guest, table)

    def _holds(self, guest: Player, invited: Invited) -> bool:
        table = invited.table
        return invited.by in table.members and guest not in table.members and not table.playing
