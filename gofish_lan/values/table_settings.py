"""These values hold what a table's owner has chosen, and what carries over between games."""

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
    """A table's settings say what its next game is, and how the table is run."""

    rules: Rules
    turn_seconds: float = 0
    first_dealer: str = "random"
    """This is `random`, `birthday` or a player's id."""
    deal_passes: DealPasses = "left"
    memory_aid: MemoryAid = "none"
    deals_at: int | None = None
    """A table that a program has opened deals once this many seats are taken."""
    private: bool = False
    slow: bool = False
    alias: str | None = None
    """This is the digest of an earlier code, which still leads here but may not be shown."""
    pace: Pace = "usual"
    answers_by_hand: bool = True
    """Whoever is asked gives the answer themselves."""
    deck: Deck = PLAYING_CARDS
    practice: bool = False
    questions: Questions = "pick"
    direction: Direction = "forward"
    """A forward question shows a card, and asks for its family."""
    challenged: str | None = None
    """A slow table waits for the player with this id, and deals when they sit down."""
    wins_needed: int = 3
    """It takes this many wins to win a match. With 0, the wins are just counted."""

    @property
    def dealt_rules(self) -> Rules:
        """Return the rules, cut down to what the deck has cards for."""
        return faces_of(self.deck).fitted(self.rules)

    @property
    def practises(self) -> bool:
        """Return whether practice is on, and the deck has something to practise."""
        return self.practice and faces_of(self.deck).can_be_practised


@dataclass(frozen=True, slots=True)
class Party:
    """A party is what the tables that were split from one table share. Each keeps a copy."""

    id: str
    wins: dict[str, int]
    """These are the wins at all of the party's tables, by the player's id."""
    finalists: tuple[str, ...] = ()
    """At the table of the final, these are the ids of those who may sit there."""


@dataclass(frozen=True, slots=True)
class Match:
    """A match is the score at a table, and who is next to deal. It knows players by their ids."""

    games: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    played: dict[str, int] = field(default_factory=dict)
    """This counts how many of the games each player has played."""
    left_of_dealer: tuple[str, ...] = ()
    """These are the last game's players in the order of play, ending with its dealer."""
    last_winners: tuple[str, ...] = ()
    won_as_a_side: bool = False
    """The last winners were partners."""
    sides: dict[str, int] = field(default_factory=dict)
    """In teams, this has the side that each player has picked, or last played on."""
    party: Party | None = None
