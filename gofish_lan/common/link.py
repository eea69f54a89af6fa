"""A two-way stream to one client, as the front ends see it."""

from collections.abc import Callable
from typing import Protocol


class Link(Protocol):
    size: tuple[int, int]
    """The window's columns and rows, within the host's limits."""
    on_resize: Callable[[], None]
    on_drained: Callable[[], None]

    @property
    def congested(self) -> bool:
        """The client has fallen behind. `on_drained` is called when it has caught up."""

    @property
    def slow(self) -> bool:
        """Output has lately taken long to arrive."""

    async def read(self) -> bytes:
        """What has arrived, waiting if nothing has. Empty once the input has ended."""

    def write(self, data: bytes) -> None:
        """Never waits. A client with too much left unread is dropped."""
