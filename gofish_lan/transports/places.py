"""Who holds the host's places. A visit takes one, and so does a connection that makes none."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from gofish_lan.common.messages import Text
from gofish_lan.host.players.quota import Quota
from gofish_lan.host.service.session import HostSession


class Client(Protocol):
    def send_away(self, reason: Text) -> None:
        """Say why, and close the connection."""

    def abort(self) -> None:
        """Close the connection at once."""


@dataclass(eq=False)
class Holder:
    """A client that has logged in."""

    client: Client
    runs_the_room: bool = False
    """It has shown a console's key, and is never sent away."""
    quota: Quota = field(default_factory=Quota)
    places: list["Place"] = field(default_factory=list)
    """Never empty while it is admitted: with no visit, it holds a vacant one."""
    refused_until: float = 0


@dataclass(eq=False)
class Place:
    """A transport fills in what it learns of the visit."""

    holder: Holder
    send_away: Callable[[Text], None] | None = None
    """Ends this visit alone, and says why. None in a vacant place."""
    session: HostSession | None = None
    watching: bool = False
    has_typed: bool = False
    taken_at: float = field(default_factory=time.monotonic)
    active_at: float = field(default_factory=time.monotonic)

    @property
    def is_vacant(self) -> bool:
        return self.send_away is None

    @property
    def has_name(self) -> bool:
        session = self.session
        return session is not None and session.farewell is None and session.has_name

    @property
    def is_at_table(self) -> bool:
        return self.session is not None and self.session.snapshot.table is not None

    @property
    def held(self) -> int:
        """How many places its connection holds."""
        return len(self.holder.places)

    def note_input(self) -> None:
        self.has_typed, self.active_at = True, time.monotonic()
