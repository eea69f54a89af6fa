"""Say who is online and where, as anybody who sees names may know it."""

from typing import NamedTuple

from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player


class Whereabouts(NamedTuple):
    name: str
    table: str | None
    """The code is None in the lobby, and at a private table, where it would let anybody in."""
    is_private: bool = False


def of_everybody(host: Host) -> list[Whereabouts]:
    shown = (_of(host, player) for player in host.attendance.people() if not player.held_for)
    return sorted(shown, key=lambda each: each.name.casefold())


def _of(host: Host, player: Player) -> Whereabouts:
    lobby = host.lobby
    watched = lobby.watchers.get(host.attendance.present[player], "")
    table = lobby.table_of(player) or lobby.tables.get(watched)
    if table and table.settings.private:
        return Whereabouts(player.name, None, is_private=True)
    return Whereabouts(player.name, table.code if table else None)
