"""What the console knows and decides about the network. Whoever listens keeps it up to date."""

from collections.abc import Callable
from dataclasses import dataclass, field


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
