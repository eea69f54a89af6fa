"""Who has been asked to come to a table. An invitation holds until the deal."""

from itertools import count
from typing import NamedTuple

from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.table import Table


class Invited(NamedTuple):
    number: int
    by: Player
    table: Table


class Invitations:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._open: dict[Player, list[Invited]] = {}

    def add(self, guest: Player, by: Player, table: Table) -> None:
        self.drop(guest, table)
        self._open = {each: held for each in self._open if (held := self.of(each))}
        self._open[guest] = [Invited(next(self._numbers), by, table), *self.of(guest)]

    def of(self, guest: Player | None) -> list[Invited]:
        """The latest first."""
        return [x for x in self._open.get(guest, ()) if self._holds(guest, x)] if guest else []

    def guests_of(self, table: Table) -> list[Player]:
        """Those who are invited, and have not come yet."""
        return [guest for guest in self._open if any(x.table is table for x in self.of(guest))]

    def drop(self, guest: Player, table: Table) -> None:
        self._open[guest] = [each for each in self.of(guest) if each.table is not table]

    def _holds(self, guest: Player, invited: Invited) -> bool:
        table = invited.table
        return invited.by in table.members and guest not in table.members and not table.playing
