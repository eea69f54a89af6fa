"""These frozen values are what goes into the database and comes out of it."""

from typing import Literal, NamedTuple

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.record import Record
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import Rules
from gofish_lan.values.group_settings import Switches
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.results import EventKind, EventStage, RatingChange
from gofish_lan.values.table_settings import Direction, Match, Questions, TableSettings

Kind = Literal["person", "program", "bot"]

FIRST_GROUP = 1
"""This is the id of `main`, which every database starts with."""

ERASED_NAME = "(erased)"
REMOVED_NAME = "(removed)"
BOT_PREFIX = "bot:"
"""A built-in bot has no row of its own. It stands as `bot:LEVEL:NUMBER` in place of an id."""


class GroupRow(NamedTuple):
    id: int
    name: str
    switches: Switches
    season: int
    """This is the id of the group's current season."""


class PlayerRow(NamedTuple):
    id: str
    name: str
    kind: Kind
    code: str
    preferences: Preferences
    has_muted: tuple[str, ...]
    muted: bool
    removed: bool
    sits_out: bool
    origin: str | None
    games: int
    seen_at: float
    full_name: str | None = None
    """Only those on a class list have a full name, and only the teacher sees it."""
    name_locked: bool = False
    """The console chose the name, so only the console may change it."""
    last_device: str | None = None
    """This is the device on which they signed in last. Only a tab there comes back by itself."""
    signed_out: bool = False
    held_for: str | None = None
    """This name was made on the device of that muted or removed player, and cannot speak yet."""
    own_list: str | None = None
    """This names the deck that the teacher has given them in place of the class's."""


class RatingRow(NamedTuple):
    player: str
    mean: float
    deviation: float
    games: int
    wins: int


class Round(NamedTuple):
    """A round says which part of which event a game belongs to. A lesson has only one."""

    event: str
    number: int
    kind: EventKind = "tournament"


class EventRow(NamedTuple):
    id: str
    kind: EventKind
    rules: Rules
    rounds: int
    round_seconds: float
    break_seconds: float
    round: int
    stage: EventStage
    seconds_left: float
    ended_at: float | None
    turn_seconds: float = 0
    deck: Deck = PLAYING_CARDS
    practice: bool = False
    table_size: int = 4
    own_lists: bool = False
    questions: Questions = "pick"
    direction: Direction = "forward"


class EntrantRow(NamedTuple):
    player: str
    team: str | None = None
    """In a lesson, this is the code of the table for which they earn pearls."""
    seconds_late: float = 0
    """So much of the round had gone by when they came."""


class RoundGame(NamedTuple):
    """A round's game is a finished game of an event. An erased player stands as None."""

    players: tuple[str | None, ...]
    kinds: tuple[Kind, ...]
    round: int
    result: Result


class MemberRow(NamedTuple):
    id: str
    state: str
    """The state is one of those in `host/tables/seats.py`."""
    stepped_out: bool = False


class TableRow(NamedTuple):
    code: str
    settings: TableSettings
    match: Match
    members: tuple[MemberRow, ...]
    game: int | None
    round: Round | None


class GameRow(NamedTuple):
    id: int
    table: str
    record: Record
    """The record is read back with the names that the players have today."""
    players: tuple[str | None, ...]
    """Each seat has its player's id, or None once that player is erased or forgotten."""
    kinds: tuple[Kind, ...]
    round: Round | None
    finished_at: float | None
    forced: frozenset[int] = frozenset()
    """These are the numbers of the moves that a bot or the clock made for a person or a program."""
    gave_up: tuple[int, ...] = ()
    """These are the seats that were given up, earliest first."""
    ratings: tuple[tuple[int, RatingChange], ...] = ()
    """Each seat that was rated is listed with the change in its rating."""
    deck: Deck = PLAYING_CARDS

    @property
    def result(self) -> Result | None:
        """A game has a result once it is finished."""
        return self.record.stored_result
