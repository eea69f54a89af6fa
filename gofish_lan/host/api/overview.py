"""The overview is what the console knows beyond the projector. It has no hand or rejoin code."""

from typing import Literal, NamedTuple

from gofish_lan.host.api import orders as o
from gofish_lan.host.api.orders import StartLesson, StartTournament
from gofish_lan.host.api.snapshots import Progress
from gofish_lan.values.group_settings import Newcomers
from gofish_lan.values.table_settings import TableSettings


class Remedy(NamedTuple):
    """A remedy is an order that the console offers for a concern, with the words on its key."""

    label: str
    order: o.Order


class Concern(NamedTuple):
    """A concern is something that needs the teacher, with what they can do about it."""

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
    """This text is fit for the projector."""
    yes: Remedy
    no: Remedy
    other: Remedy | None = None
    private_text: str | None = None
    """This replaces the text once the teacher has asked to see what is hidden."""


class PlayerLine(NamedTuple):
    """A player's line is what the console's list says of them."""

    id: str
    name: str
    """A removed player's name, and any full name, are not for the projector."""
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
    """This code may be shown to the room.

    In a lesson it is their team's, even if they sit alone.
    """
    practises: bool = False
    """Their table has practice, so the projector must not show that a bot stands in for them."""
    own_list: str | None = None
    right: int = 0
    answers: int = 0
    """The counts are of the latest event. Neither they nor `own_list` are for the projector."""


class TableLine(NamedTuple):
    progress: Progress
    settings: TableSettings
    """A private table's code is not for the projector."""
    attended: bool
    round: int | None
    in_lesson: bool = False


class ChatLine(NamedTuple):
    when: float
    """This time is on the wall clock."""
    player: str
    name: str
    table: str | None
    words: str


class Overview(NamedTuple):
    """An overview is the whole room at one moment, as the console sees it."""

    concerns: tuple[Concern, ...]
    players: tuple[PlayerLine, ...]
    """These are all who are connected, and then the first of the others."""
    names: int
    """The group has this many players in all."""
    most_names: int
    tables: tuple[TableLine, ...]
    """The tables that somebody is at come first."""
    chat: tuple[ChatLine, ...]
    log: tuple[str, ...]
    attended_games: int
    has_class_list: bool
    folder_is_gone: bool
    groups: tuple[str, ...]
    """The group in use comes first."""
    newcomers: Newcomers
    pace: float
    turn_seconds: float
    blocked_words: tuple[str, ...]
    allowed_words: tuple[str, ...]
    tournament_plan: StartTournament
    lesson_plan: StartLesson
    """The forms for a tournament and a lesson start with these two plans."""
    encoding: str | None
    """Text files that are not Unicode are read in this encoding."""
    language: str
    """This is the code of the language for everybody. It is empty if none has been set."""
    addresses: tuple[tuple[str, str], ...]
    """These are this machine's addresses, best first, each with the name of its interface."""
    chosen_address: str | None
    can_turn_page_on: bool
