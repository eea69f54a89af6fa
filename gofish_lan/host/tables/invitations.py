"""Who has been asked to come to a table. The latest invitation holds until the deal."""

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
        self._open: dict[Player, Invited] = {}

    def add(self, guest: Player, by: Player, table: Table) -> None:
        self._open = {key: each for key, each in self._open.items() if self._holds(key, each)}
        self._open[guest] = Invited(next(self._numbers), by, table)

    def of(self, guest: Player | None) -> Invited | None:
        invited = self._open.get(guest) if guest else None
        return invited if guest and invited and self._holds(guest, invited) else None

    def drop(self, guest: Player) -> None:
        self._open.pop(guest, None)

    def _holds(self, guest: Player, invited: Invited) -> bool:
        table = invited.table
        return invited.by in table.members and guest not in table.members and not table.playing
