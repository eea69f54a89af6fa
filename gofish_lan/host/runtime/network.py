"""What the console knows and decides about the network. Whoever listens keeps it up to date."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol


class Page(Protocol):
    """The page for browsers."""

    can_turn_on: bool

    async def turn(self, on: bool) -> None: ...

    async def projector_link(self) -> str:
        """An address that lets one browser on this machine watch. It is a secret."""


@dataclass
class Network:
    addresses: dict[str, str] = field(default_factory=dict)
    """This machine's, best first, each with the name of its interface."""
    chosen: str | None = None
    """Shown instead of the best, whenever the machine has it."""
    on_choice: Callable[[], None] = lambda: None
    on_visit: Callable[[str], None] = lambda address: None
    checklist: str | None = None
    """What to check, while nobody gets through."""
    page: Page | None = None
    turned_away: deque[str] = field(default_factory=lambda: deque(maxlen=100))
    """The networks that the host has been told of, the latest last."""

    @property
    def how_to_allow(self) -> str | None:
        if not self.turned_away:
            return None
        return (
            "Somebody outside this network was turned away. To let them in, start the host with "
            f"--allow {self.turned_away[-1]}"
        )
