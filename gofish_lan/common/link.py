"""A link is a two-way stream to one client, as the front ends see it."""

from collections.abc import Callable
from typing import Protocol


class Link(Protocol):
    size: tuple[int, int]
    """The size is the window's columns and rows, kept within the host's limits."""
    on_resize: Callable[[], None]
    on_drained: Callable[[], None]

    @property
    def congested(self) -> bool:
        """Return whether the client has fallen behind.

        `on_drained` is called when it has caught up.
        """

    @property
    def slow(self) -> bool:
        """Return whether output has lately taken long to arrive."""

    async def read(self) -> bytes:
        """Return what has arrived, waiting if nothing has.

        The result is empty once the input has ended.
        """

    def write(self, data: bytes) -> None:
        """Send the data without waiting. A client with too much left unread is dropped."""
