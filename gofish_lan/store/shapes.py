"""The declared shape of everything that is stored as a msgpack map.

A field's name is part of the format. A new field needs a default, which older rows then get.
"""

from dataclasses import dataclass, field
from typing import Literal

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import Rules

Aid = Literal["none", "hints", "memory"]
DealPasses = Literal["left", "winner"]
Tempo = Literal["relaxed", "usual", "quick"]
ChatMode = Literal["free", "phrases", "off"]
Newcomers = Literal["open", "ask", "list", "made-up"]


@dataclass(frozen=True, slots=True)
class Preferences:
    """A player's own choices. None leaves it to the front end."""

    look: str | None = None
    ascii: bool | None = None
    bell: bool = True
    text_bell: bool = False
    level: str | None = None
    """Of the bots that they add."""
    motion: bool | None = None
    language: str | None = None
    brief: bool | None = None
    """Text mode's shorter sentences. None until they have been offered."""


@dataclass(frozen=True, slots=True)
class TableSettings:
    rules: Rules
    turn_seconds: float = 0
    first_dealer: str = "random"
    """`random`, `birthday` or a player's id."""
    deal_passes: DealPasses = "left"
    aid: Aid = "none"
    deals_at: int | None = None
    """At a table opened by a program: how many seats must be taken for the deal."""
    private: bool = False
    slow: bool = False
    alias: str | None = None
    """The digest of a code that leads here too, but that nobody may be shown."""
    tempo: Tempo = "usual"
    by_hand: bool = True
    """Whoever is asked gives the answer themselves."""
    deck: Deck = PLAYING_CARDS
    practice: bool = False

    @property
    def dealt_rules(self) -> Rules:
        return faces_of(self.deck).fitted(self.rules)

    @property
    def practises(self) -> bool:
        return self.practice and faces_of(self.deck).can_be_practised


@dataclass(frozen=True, slots=True)
class Series:
    """What carries over from one game at a table to the next. Players stand as their ids."""

    games: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    left_of_dealer: tuple[str, ...] = ()
    """The last game's players in turn, ending with its dealer."""
    last_winners: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Choices:
    """Settings of the host that a group can have of its own. None is no choice."""

    rules: Rules | None = None
    pace: float | None = None
    turn_seconds: float | None = None
    chat: ChatMode | None = None
    deck: str | None = None
    practice: bool | None = None
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Switches:
    """What the console has set for a group."""

    paused: bool = False
    door_closed: bool = False
    newcomers: Newcomers = "open"
    chosen: Choices = field(default_factory=Choices)
    flags: Choices = field(default_factory=Choices)
    """What the host's flags said at its last start with this group."""
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    cleared_podium: str | None = None
    """The id of a tournament that is no longer news."""
