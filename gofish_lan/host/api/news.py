"""News is what has just happened, as data. Each front end only stages it.

News is read beside the snapshot that it came with.
"""

from dataclasses import dataclass

from gofish_lan.common.messages import Text
from gofish_lan.host.api.snapshots import (
    Invitation,
    Question,
    Remark,
    Seat,
    TableView,
)


@dataclass(frozen=True)
class Entered:
    """The name or the rejoin code was accepted."""


@dataclass(frozen=True)
class PromptChanged:
    """The name prompt has something new to show, such as a claim or a request."""


@dataclass(frozen=True)
class Invited:
    invitation: Invitation


@dataclass(frozen=True)
class DueElsewhere:
    """A slow table has begun to wait for this player's move."""

    code: str


@dataclass(frozen=True)
class HappenedElsewhere:
    """Something happened to this player while they were away, such as the end of a slow game."""

    text: Text
    is_challenge: bool


@dataclass(frozen=True)
class Notice:
    """A notice is a line from the host for this session alone."""

    text: Text
    seconds: float | None = None
    """After this long the notice leaves the screen by itself."""


@dataclass(frozen=True)
class NoSeat:
    """The table that this connection came for is full or playing."""

    reason: Text
    code: str


@dataclass(frozen=True)
class HaltChanged:
    """The games have been halted, or may go on again."""


@dataclass(frozen=True)
class EventMoved:
    """A tournament or a lesson has begun, or has come to another round or stage."""


@dataclass(frozen=True)
class GoalReached:
    """The class has reached its goal in a lesson. This is news only away from the tables."""


@dataclass(frozen=True)
class Said:
    remark: Remark


@dataclass(frozen=True)
class CameToLobby:
    """The session has come to the lobby, or to another stage away from the tables."""


@dataclass(frozen=True)
class CameToWaitingRoom:
    pass


@dataclass(frozen=True)
class CameToGame:
    """Another game is on the screen. `new_table` is false if it follows one at the same table."""

    new_table: bool


@dataclass(frozen=True)
class SeatChanged:
    """A seat has changed. `before` is None if it was just taken, and `after` if it was left."""

    before: Seat | None
    after: Seat | None


@dataclass(frozen=True)
class SettingsChanged:
    before: TableView


@dataclass(frozen=True)
class OwnerChanged:
    pass


@dataclass(frozen=True)
class DozedOff:
    """The player on turn has been idle so long that a bot may be given their seat."""

    name: str


@dataclass(frozen=True)
class Played:
    """Moves have been made. The game's events from number `first` on are new."""

    first: int


@dataclass(frozen=True)
class MoveDue:
    """This player must ask or fish. `new_turn` is false while a turn goes on."""

    new_turn: bool


@dataclass(frozen=True)
class QuestionPut:
    question: Question


@dataclass(frozen=True)
class GameEnded:
    pass


News = (
    Entered
    | PromptChanged
    | Invited
    | DueElsewhere
    | HappenedElsewhere
    | Notice
    | NoSeat
    | HaltChanged
    | EventMoved
    | GoalReached
    | Said
    | CameToLobby
    | CameToWaitingRoom
    | CameToGame
    | SeatChanged
    | SettingsChanged
    | OwnerChanged
    | DozedOff
    | Played
    | QuestionPut
    | MoveDue
    | GameEnded
)
