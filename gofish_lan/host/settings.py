"""The host's settings are what whoever runs it can choose."""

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
    """These settings come from the configuration file and the flags.

    `runtime/remembered_settings.py` says how they combine with a group's own choices.
    """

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
    """These are the settings above that were asked for, and are not just defaults."""
    flags: Choices = field(default_factory=Choices)
    """The flags speak for the group that the host starts with, and for no other."""
    group: str | None = None
    is_class: bool | None = None
    newcomers: Newcomers | None = None
    """Where `group`, `is_class` or `newcomers` is None, what was stored decides."""
    motion: bool = True
    filters: bool = True
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    allow: tuple[IpNetwork, ...] = ()
    """These networks are served as well as private addresses and this machine's own networks."""
    limits: Limits = field(default_factory=Limits)
    decks: tuple[Deck, ...] = ()
    """These decks were read from files that were named, and are not in the data folder."""
    encoding: str | None = None
    language: str = "en"
    catalogue_folders: tuple[Path, ...] = ()
    alone: bool = False
    """One person plays with no network, so rejoin codes and chat would mean nothing."""
