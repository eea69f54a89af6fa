"""What the owner of a table has chosen, and what carries over between its games."""

from dataclasses import dataclass, field
from typing import Literal

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import Rules

MemoryAid = Literal["none", "hints", "memory"]
DealPasses = Literal["left", "winner"]
Questions = Literal["pick", "type", "mixed"]
Direction = Literal["forward", "reverse", "both"]
Pace = Literal["relaxed", "usual", "quick"]


@dataclass(frozen=True, slots=True)
class TableSettings:
    rules: Rules
    turn_seconds: float = 0
    first_dealer: str = "random"
    """`random`, `birthday` or a player's id."""
    deal_passes: DealPasses = "left"
    memory_aid: MemoryAid = "none"
    deals_at: int | None = None
    """At a table opened by a program: how many seats must be taken for the deal."""
    private: bool = False
    slow: bool = False
    alias: str | None = None
    """The digest of a code that leads here too, but that nobody may be shown."""
    pace: Pace = "usual"
    answers_by_hand: bool = True
    """Whoever is asked gives the answer themselves."""
    deck: Deck = PLAYING_CARDS
    practice: bool = False
    questions: Questions = "pick"
    direction: Direction = "forward"
    """Forward shows a card, and asks for its family."""
    challenged: str | None = None
    """The id of the player for whom a slow table waits. It deals when they sit down."""
    wins_needed: int = 3
    """To win a match. With 0, the wins are just counted."""

    @property
    def dealt_rules(self) -> Rules:
        return faces_of(self.deck).fitted(self.rules)

    @property
    def practises(self) -> bool:
        return self.practice and faces_of(self.deck).can_be_practised


@dataclass(frozen=True, slots=True)
class Party:
    """What the tables that came from one table share. Each of them keeps a copy."""

    id: str
    wins: dict[str, int]
    """At all of its tables, by the player's id."""
    finalists: tuple[str, ...] = ()
    """The ids of those who may sit at this table, if it is the one for the final."""


@dataclass(frozen=True, slots=True)
class Match:
    """The score at a table, and who is next to deal. Players stand as their ids."""

    games: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    played: dict[str, int] = field(default_factory=dict)
    """How many of the games each has played."""
    left_of_dealer: tuple[str, ...] = ()
    """The last game's players in turn, ending with its dealer."""
    last_winners: tuple[str, ...] = ()
    won_as_a_side: bool = False
    """The last winners were partners."""
    sides: dict[str, int] = field(default_factory=dict)
    """In teams: the side that each has picked, or last played on."""
    party: Party | None = None
