"""This module holds what the console knows and decides about the network."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol


class Page(Protocol):
    """The page for browsers is served by a transport, and the console controls it through this."""

    can_turn_on: bool

    async def turn(self, on: bool) -> None: ...

    async def projector_link(self) -> str:
        """Return a secret address that lets one browser on this machine watch."""


@dataclass
class Network:
    """The network is a notice board: transports keep it up to date, and the console reads it."""

    addresses: dict[str, str] = field(default_factory=dict)
    """These are this machine's addresses, best first, each with the name of its interface."""
    chosen: str | None = None
    """This address is shown instead of the best, whenever the machine has it."""
    on_choice: Callable[[], None] = lambda: None
    on_visit: Callable[[str], None] = lambda address: None
    checklist: str | None = None
    """While nobody gets through, this says what to check."""
    page: Page | None = None
    turned_away: deque[str] = field(default_factory=lambda: deque(maxlen=100))
    """Visitors from these networks have been turned away. The latest comes last."""

    @property
    def how_to_allow(self) -> str | None:
        if not self.turned_away:
            return None
        return (
            "Somebody outside this network was turned away. To let them in, start the host with "
            f"--allow {self.turned_away[-1]}"
        )
