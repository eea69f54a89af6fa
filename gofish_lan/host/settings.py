"""What whoever runs the host can choose."""

from dataclasses import dataclass, field
from pathlib import Path

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.rules import Rules
from gofish_lan.store.shapes import ChatMode as ChatMode
from gofish_lan.store.shapes import Choices, Newcomers

CHAT_MODES: tuple[ChatMode, ...] = ("free", "phrases", "off")
LATE_ANSWERS = 3
"""After this many in a row, a program is no longer waited for until it speaks."""


@dataclass(frozen=True)
class Limits:
    """Each is explained in docs/limits.md, and can be set in the configuration file."""

    connections: int = 2000
    channels: int = 10
    login_seconds: float = 90
    keepalive_seconds: float = 14
    tables: int = 2500
    """More than `connections`, so that tables with somebody at them cannot use them all up."""
    names: int = 10_000
    connection_names: int = 10
    connection_tables: int = 30
    line_length: int = 1000
    input_burst_bytes: int = 2 * 2**20
    input_bytes_per_second: int = 256 * 2**10
    output_bytes: int = 256 * 2**10
    window_columns: int = 300
    window_rows: int = 100
    grace_seconds: float = 20
    idle_seconds: float = 45
    expiry_seconds: float = 2 * 3600
    slow_seconds: float = 7 * 24 * 3600


@dataclass(frozen=True)
class HostSettings:
    rules: Rules = field(default_factory=Rules)
    pace: float = 1.2
    turn_seconds: float = 0
    bot_seconds: float = 5
    chat: ChatMode = "free"
    deck: str = PLAYING_CARDS.name
    practice: bool = False
    given: Choices = field(default_factory=Choices)
    """Those of the above that were asked for, and are not just defaults."""
    group: str | None = None
    newcomers: Newcomers | None = None
    """Where these two are None, what was stored decides."""
    motion: bool = True
    filters: bool = True
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    decks: tuple[Deck, ...] = ()
    """Read from files that were named, and are not in the data folder."""
    language: str = "en"
    catalogue_folders: tuple[Path, ...] = ()
    alone: bool = False
    """For playing with no network, where codes and chat would mean nothing."""
