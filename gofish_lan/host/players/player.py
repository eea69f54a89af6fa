"""Whoever can hold a seat: a person, a pupil's program, or one of our bots."""

import time
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import TYPE_CHECKING, Literal, Protocol

from gofish_lan.store.documents import Document

if TYPE_CHECKING:
    from gofish_lan.host.tables.table import Table

Kind = Literal["person", "program", "bot"]

_STORED = (
    *("name", "kind", "code", "preferences", "ignores", "muted", "removed", "barred"),
    *("origin", "games", "rated_games", "rated_wins", "skill", "seen_at", "sits_out"),
)


class Presence(Protocol):
    """A connection, as far as a table needs to know it."""

    def notify(self) -> None: ...
    def tell(self, notice: str) -> None: ...
    def dismiss(self, farewell: str) -> None: ...


@dataclass(eq=False, slots=True)
class Player:
    id: str
    name: str
    kind: Kind
    code: str = field(default="", repr=False)
    preferences: dict[str, str] = field(default_factory=dict)
    ignores: list[str] = field(default_factory=list)
    muted: bool = False
    removed: bool = False
    barred: list[str] = field(default_factory=list)
    """After a removal: the marks from which nobody new may come in."""
    origin: str | None = None
    """The mark of the address and login name last used, unless that login is generic."""
    games: int = 0
    rated_games: int = 0
    rated_wins: int = 0
    skill: list[float] | None = None
    """The mean and deviation of the rating."""
    seen_at: float = field(default_factory=time.time)
    sits_out: bool = False

    presence: Presence | None = None
    table: "Table | None" = None
    away_since: float = field(default_factory=time.monotonic)
    handed_over: bool = False
    """A bot plays this seat without waiting, until the player does something."""

    @classmethod
    def bot(cls, level: str, number: int) -> "Player":
        # Letters, because "ask Perch 2" would be ambiguous.
        name = level.title() + (f" {ascii_uppercase[number - 1]}" if number > 1 else "")
        return cls(f"bot:{level}:{number}", name, "bot")

    @property
    def level(self) -> str:
        return self.id.split(":")[1]

    @property
    def away(self) -> bool:
        return self.presence is None and self.kind != "bot"

    def tell(self, notice: str) -> None:
        if self.presence:
            self.presence.tell(notice)

    def notify(self) -> None:
        if self.presence:
            self.presence.notify()

    def to_document(self) -> Document:
        return {name: getattr(self, name) for name in _STORED}
