"""A rectangle of a window."""

from functools import lru_cache
from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int


class Box(NamedTuple):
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
        """A negative number counts from the bottom."""
        return Box(self.x, (self.y if number >= 0 else self.bottom) + number, self.width, height)

    def below(self, rows: int) -> "Box":
        return Box(self.x, self.y + rows, self.width, max(0, self.height - rows))

    def inset(self, columns: int, rows: int = 0) -> "Box":
        width = self.width - 2 * columns
        height = self.height - 2 * rows
        return Box(self.x + columns, self.y + rows, width, height)

    def centred(self, width: int, height: int) -> "Box":
        """No larger than this one."""
        width = min(width, self.width)
        height = min(height, self.height)
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Box(x, y, width, height)

    def split(self, columns: int, gap: int = 2) -> tuple["Box", "Box"]:
        """The right part is this wide."""
        left = self._replace(width=self.width - columns - gap)
        return left, self._replace(x=self.right - columns, width=columns)


@lru_cache(maxsize=256)
def rows_of(box: Box) -> tuple[Box, ...]:
    return tuple(box.row(y) for y in range(box.height))
