"""What the console knows beyond the projector's snapshot. It holds no hand and no rejoin code."""

from typing import Literal, NamedTuple

from gofish_lan.host.api import orders as o
from gofish_lan.host.api.orders import StartLesson, StartTournament
from gofish_lan.host.api.snapshots import Progress
from gofish_lan.values.group_settings import Newcomers
from gofish_lan.values.table_settings import TableSettings


class Remedy(NamedTuple):
    label: str
    order: o.Order


class Concern(NamedTuple):
    id: str
    kind: Literal[
        "request",
        "stuck",
        "help",
        "flag",
        "dropped",
        "newcomers",
        "lesson",
        "deck",
        "network",
        "silent",
        "held",
        "group",
    ]
    text: str
    """Fit for the projector."""
    yes: Remedy
    no: Remedy
    other: Remedy | None = None
    private_text: str | None = None
    """In its place, once the teacher has asked to see what is hidden."""


class PlayerLine(NamedTuple):
    id: str
    name: str
    """A removed player's, and any full name, are not for the projector."""
    is_program: bool
    away: bool
    muted: bool
    removed: bool
    table: str | None
    full_name: str | None
    sits_out: bool
    in_game: bool
    stand_in: bool
    public_table: str | None = None
    """In a lesson it is their team's, even if they sit alone."""
    practises: bool = False
    """Then a stand-in is not for the projector."""
    own_list: str | None = None
    right: int = 0
    answers: int = 0
    """In the latest lesson. None of these three is for the projector."""


class TableLine(NamedTuple):
    progress: Progress
    settings: TableSettings
    """A private table's code is not for the projector."""
    attended: bool
    round: int | None
    in_lesson: bool = False


class ChatLine(NamedTuple):
    when: float
    """On the wall clock."""
    player: str
    name: str
    table: str | None
    words: str


class Overview(NamedTuple):
    concerns: tuple[Concern, ...]
    players: tuple[PlayerLine, ...]
    """All who are connected, and then the first of the others."""
    names: int
    """How many players there are in all."""
    most_names: int
    tables: tuple[TableLine, ...]
    """Those that somebody is at first."""
    chat: tuple[ChatLine, ...]
    log: tuple[str, ...]
    attended_games: int
    has_class_list: bool
    folder_is_gone: bool
    groups: tuple[str, ...]
    """The one in use first."""
    newcomers: Newcomers
    pace: float
    turn_seconds: float
    blocked_words: tuple[str, ...]
    allowed_words: tuple[str, ...]
    tournament_plan: StartTournament
    lesson_plan: StartLesson
    """What the two forms start with."""
    encoding: str | None
    """Of text files that are not Unicode."""
    language: str
    """The one for everybody, if there is one."""
    addresses: tuple[tuple[str, str], ...]
    """This machine's, best first, each with the name of its interface."""
    chosen_address: str | None
    can_turn_page_on: bool
