"""A box is a rectangle of a window, measured in cells from the top left."""

from functools import lru_cache
from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int


class Box(NamedTuple):
    """A box has methods that cut smaller ones out of it. `right` and `bottom` lie just outside."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def middle(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def row(self, number: int, height: int = 1) -> "Box":
        """Return the rows from this one on. A negative number counts from the bottom."""
        return Box(self.x, (self.y if number >= 0 else self.bottom) + number, self.width, height)

    def below(self, rows: int) -> "Box":
        """Return what is left without this many rows at the top."""
        return Box(self.x, self.y + rows, self.width, max(0, self.height - rows))

    def inset(self, columns: int, rows: int = 0) -> "Box":
        """Return what is left within a margin on both sides, and at the top and the bottom."""
        width = self.width - 2 * columns
        height = self.height - 2 * rows
        return Box(self.x + columns, self.y + rows, width, height)

    def centred(self, width: int, height: int) -> "Box":
        """Return a box of this size in the middle, but no larger than this one."""
        width = min(width, self.width)
        height = min(height, self.height)
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Box(x, y, width, height)

    def split(self, columns: int, gap: int = 2) -> tuple["Box", "Box"]:
        """Return a left and a right part, of which the right is this many columns wide."""
        left = self._replace(width=self.width - columns - gap)
        return left, self._replace(x=self.right - columns, width=columns)


@lru_cache(maxsize=256)
def rows_of(box: Box) -> tuple[Box, ...]:
    return tuple(box.row(y) for y in range(box.height))
