"""The session of whoever runs the host. It sees all that is public, and never a hand."""

from typing import NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.host.api.admin_actions import carry_out
from gofish_lan.host.api.checking import checked
from gofish_lan.host.api.orders import Order
from gofish_lan.host.api.session import Purpose, Session, Visitor
from gofish_lan.host.api.snapshots import Newcomers
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.requests import Request
from gofish_lan.store import groups


class PlayerLine(NamedTuple):
    id: str
    name: str
    is_program: bool
    away: bool
    muted: bool
    removed: bool
    table: str | None
    full_name: str | None


class RequestLine(NamedTuple):
    number: int
    name: str
    is_new: bool
    origin: str
    """The login name and the address."""
    in_use: bool
    """Somebody is playing under that name at this moment."""


class Overview(NamedTuple):
    """What the console knows beyond the projector's snapshot."""

    players: tuple[PlayerLine, ...]
    """Those who are connected first."""
    log: tuple[str, ...]
    games: int
    attended_games: int
    folder_is_gone: bool
    requests: tuple[RequestLine, ...]
    groups: tuple[str, ...]
    """The one in use first."""
    newcomers: Newcomers


class AdminSession(Session):
    """Only a transport that has checked who is there makes one."""

    def __init__(self, host: Host, visitor: Visitor) -> None:
        super().__init__(host, visitor, Purpose.WATCH)
        self._caller.sees_private = True

    def overview(self) -> Overview:
        return self._runtime.progress.shared(_overview, self._caller.host)

    def order(self, order: Order) -> str:
        """Returns a line that says what came of it."""
        if self.farewell is not None:
            raise Refusal(self.farewell)
        if self._runtime.switching:
            raise Refusal("One moment: the group is being switched.")
        if type(order) not in carry_out.registry.keys() - {object}:
            raise Refusal("That is no order.")
        return str(self._carry_out(lambda: carry_out(checked(order), self._caller.host)))

    def take_seat(self) -> Session:
        """A player's session beside this one."""
        return Session(self._caller.host, self._caller.visitor)


def _overview(host: Host) -> Overview:
    lines = [_line(host, player) for player in host.roster.players.values()]
    playing = [table for table in host.lobby.tables.values() if table.playing]
    return Overview(
        tuple(sorted(lines, key=lambda line: (line.away, line.name.casefold()))),
        tuple(host.journal.lines),
        len(playing),
        sum(table.attended for table in playing),
        host.runtime.folder_is_gone,
        tuple(_request_line(host, *each) for each in host.requests.waiting.items()),
        tuple(group.name for group in groups.every(host.runtime.database)),
        host.runtime.switches.newcomers,
    )


def _line(host: Host, player: Player) -> PlayerLine:
    table = host.lobby.table_of(player)
    return PlayerLine(
        player.id,
        player.name,
        player.kind == "program",
        host.attendance.is_away(player),
        player.muted,
        player.removed,
        table.code if table else None,
        player.full_name,
    )


def _request_line(host: Host, number: int, request: Request) -> RequestLine:
    origin = f"{clip(clean(request.visitor.login), 16)}@{request.visitor.address}"
    in_use = request.player in host.attendance.present
    return RequestLine(number, request.name, request.player is None, origin, in_use)
