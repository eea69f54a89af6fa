"""What whoever runs the host may ask of it. Each is answered with a line of English."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from gofish_lan.engine.rules import Rules
from gofish_lan.host.api.checking import Checked
from gofish_lan.host.api.commands import Seconds, Typed, Word
from gofish_lan.host.api.snapshots import ChatMode


class Order(Checked):
    pass


@dataclass(frozen=True)
class SeatEveryone(Order):
    """Deal everyone in the lobby into balanced tables."""

    with_bots: bool = False


@dataclass(frozen=True)
class Pause(Order):
    paused: bool


@dataclass(frozen=True)
class CloseDoor(Order):
    closed: bool


@dataclass(frozen=True)
class SetChat(Order):
    mode: ChatMode


@dataclass(frozen=True)
class Announce(Order):
    words: Typed


@dataclass(frozen=True)
class EndGames(Order):
    pass


@dataclass(frozen=True)
class StartTournament(Order):
    rules: Rules
    rounds: Annotated[int, Field(ge=1, le=100)]
    round_seconds: Seconds
    break_seconds: Seconds = 15


@dataclass(frozen=True)
class EndTournament(Order):
    pass


@dataclass(frozen=True)
class MovePlayer(Order):
    """To the table with this code, or with no code to the lobby."""

    player: Word
    code: Typed


@dataclass(frozen=True)
class RenamePlayer(Order):
    player: Word
    name: Typed


@dataclass(frozen=True)
class MutePlayer(Order):
    player: Word
    muted: bool


@dataclass(frozen=True)
class ShowCode(Order):
    player: Word


@dataclass(frozen=True)
class RemovePlayer(Order):
    player: Word


@dataclass(frozen=True)
class Readmit(Order):
    player: Word


@dataclass(frozen=True)
class ErasePlayer(Order):
    player: Word


@dataclass(frozen=True)
class EraseEverything(Order):
    pass
