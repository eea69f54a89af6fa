"""What whoever runs the host can choose."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.rules import Rules
from gofish_lan.host.api.limits import Limits
from gofish_lan.values.group_settings import ChatMode, Choices, Newcomers
from gofish_lan.values.table_settings import Direction, Questions

IpNetwork = IPv4Network | IPv6Network


@dataclass(frozen=True)
class HostSettings:
    rules: Rules = field(default_factory=Rules)
    pace: float = 1.2
    turn_seconds: float = 0
    bot_seconds: float = 5
    chat: ChatMode = "free"
    deck: str = PLAYING_CARDS.name
    practice: bool = False
    questions: Questions = "pick"
    direction: Direction = "forward"
    given: Choices = field(default_factory=Choices)
    """Those of the above that were asked for, and are not just defaults."""
    flags: Choices = field(default_factory=Choices)
    """What was asked for the group that the host starts with, and for no other."""
    group: str | None = None
    is_class: bool | None = None
    newcomers: Newcomers | None = None
    """Where these three are None, what was stored decides."""
    motion: bool = True
    filters: bool = True
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    allow: tuple[IpNetwork, ...] = ()
    """Served as well as private addresses and this machine's own networks."""
    limits: Limits = field(default_factory=Limits)
    decks: tuple[Deck, ...] = ()
    """Read from files that were named, and are not in the data folder."""
    encoding: str | None = None
    language: str = "en"
    catalogue_folders: tuple[Path, ...] = ()
    alone: bool = False
    """For playing with no network, where codes and chat would mean nothing."""
