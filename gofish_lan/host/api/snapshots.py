"""What one person sees of a table, built field by field."""

from enum import Enum, auto
from typing import NamedTuple

from gofish_lan.engine.view import WATCHER, View
from gofish_lan.host.players.player import Player
from gofish_lan.host.settings import TableSettings
from gofish_lan.host.tables.table import Table
from gofish_lan.language.story import last_round_start


class Phase(Enum):
    WAITING = auto()
    PLAYING = auto()
    OVER = auto()


class Seat(NamedTuple):
    id: str
    name: str
    tag: str
    """`bot`, `away`, `left`, `idle` or nothing."""
    stand_in: bool
    wins: int
    ready: bool
    gave_birthday: bool

    @property
    def label(self) -> str:
        return f"{self.name} ({self.tag})" if self.tag else self.name

    @property
    def is_house_bot(self) -> bool:
        return self.id.startswith("bot:")


class Sight(NamedTuple):
    code: str
    settings: TableSettings
    phase: Phase
    seats: tuple[Seat, ...]
    me: int
    owner: str | None
    in_charge: bool
    game: int
    view: View | None
    games_played: int
    deadline: float | None
    idler: str | None
    """The player on turn, once they have been idle so long that a bot may be given their seat."""
    round: int | None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def log_start(self) -> int:
        """The first event that the log may show."""
        hides = self.settings.aid == "memory" and self.phase is Phase.PLAYING
        return last_round_start(self.view) if hides and self.view else 0


def look_at(table: Table, player: Player | None) -> Sight:
    match = table.match
    if match and player in table.members and player not in match.seats:
        match = None  # Sat down after the last game, and waits for the next.
    seated = player if player in table.members else None
    players = match.seats if match else table.members
    owner = None if table.round else table.owner
    mover = match.mover if match else None
    idle = mover and table.umpire.mover_is_idle and not mover.handed_over and mover is not seated
    return Sight(
        code=table.code,
        settings=table.settings,
        phase=Phase.WAITING if not match else Phase.OVER if match.outcome else Phase.PLAYING,
        seats=tuple([_seat(table, each) for each in players]),
        me=players.index(seated) if seated else WATCHER,
        owner=owner.name if owner else None,
        in_charge=owner is not None and owner is player,
        game=match.id if match else 0,
        view=match.view(seated) if match else None,
        games_played=table.series.games,
        deadline=table.umpire.deadline,
        idler=mover.name if mover and idle else None,
        round=table.round.number if table.round else None,
    )


def _seat(table: Table, player: Player) -> Seat:
    if player.kind == "bot":
        tag = "bot"
    elif player.table is not table:
        tag = "left"
    elif player.presence is None:
        tag = "away"
    else:
        tag = "bot" if player.kind == "program" else "idle" if player.handed_over else ""
    return Seat(
        player.id,
        player.name,
        tag,
        bool(tag) and table.umpire.stands_in_for(player),
        table.series.wins.get(player.id, 0),
        player in table.ready,
        player.id in table.series.birthdays,
    )
