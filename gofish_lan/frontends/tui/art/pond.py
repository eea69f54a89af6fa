"""The pond: water in a rim of sand, with its cards face down."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gofish_lan.frontends.tui.art.cards import TOKEN, Size, draw_back
from gofish_lan.frontends.tui.art.sea import FISH, FISH_LEFT
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture

# Each size of card, with the steps across and down from one to the next.
_SPACINGS = (
    (TOKEN, 8, 4),
    (TOKEN, 6, 3),
    (Size(3, 3), 4, 3),
    (Size(3, 2), 5, 3),
    (Size(3, 2), 4, 2),
    (Size(2, 1), 4, 2),
    (Size(2, 1), 3, 1),
    (Size(1, 1), 2, 1),
    (Size(1, 1), 1, 1),
)
_ROUNDNESS = 2.6
# By what the upper and the lower half of a cell are: 0 is sea, 1 sand and 2 water.
_CELLS: dict[tuple[int, int], tuple[str, Ink]] = {
    (0, 0): (" ", "text"),
    (0, 1): ("▄", "shore"),
    (1, 0): ("▀", "shore"),
    (1, 1): ("·", "sand"),
    (1, 2): ("▀", "shallows"),
    (2, 1): ("▄", "shallows"),
    (2, 2): (" ", "pond"),
}


class Spread(NamedTuple):
    size: Size
    places: tuple[tuple[int, int], ...]
    """Row by row. There are fewer than cards only if they cannot all be shown."""

    def neighbour(self, position: int, step: int) -> int:
        """The nearest card in the row above or below, going round."""
        if position >= len(self.places):
            return position
        x, y = self.places[position]
        rows = sorted({row for _x, row in self.places})
        wanted = rows[(rows.index(y) + step) % len(rows)]
        in_row = (at for at, place in enumerate(self.places) if place[1] == wanted)
        return min(in_row, key=lambda at: abs(self.places[at][0] - x))


@lru_cache(maxsize=1024)
def spread(columns: int, rows: int, count: int, most: int, in_water: bool) -> Spread:
    """The size suits the `most` that this pond has held, so that its cards keep their places."""
    size, places = _places(columns, rows, most, in_water)
    return Spread(size, tuple(sorted(places[:count], key=lambda place: place[::-1])))


@picture(kept=256)
def pond_picture(sheet: Canvas, count: int, most: int) -> None:
    sheet.stamp(0, 0, _water(*sheet.size, sheet.lettering))
    size, places = spread(*sheet.size, count, most, True)
    for x, y in places:
        draw_back(sheet, x, y, size)
    for across, down, fish in ((0.09, 0.5, FISH), (0.72, 0.78, FISH_LEFT)):
        at = Box(int(sheet.width * across), int(sheet.height * down), len(fish), 1)
        covered = any(
            at.x - size.width < x < at.right and 0 <= at.y - y < size.height for x, y in places
        )
        if sheet.height > 10 and not covered and _is_water(_ground(*sheet.size), at):
            sheet.put(at.x, at.y, fish, "goldfish")


@picture(kept=32)
def back_picture(sheet: Canvas, picked: bool) -> None:
    draw_back(sheet, 0, 0, Size(*sheet.size), picked)


@lru_cache(maxsize=256)
def card_boxes(box: Box, cards: Spread) -> tuple[Box, ...]:
    return tuple(Box(box.x + x, box.y + y, *cards.size) for x, y in cards.places)


@picture(kept=16)
def _water(sheet: Canvas) -> None:
    ground = _ground(*sheet.size)
    for y in range(sheet.height):
        x = 0
        for halves, run in groupby(zip(ground[2 * y], ground[2 * y + 1], strict=True)):
            letter, ink = _CELLS.get(halves, _CELLS[1, 1])
            x = sheet.put(x, y, letter * len(list(run)), ink)
        for x in range(y * 7 % 11, sheet.width, 11):
            if _is_water(ground, Box(x, y, 2, 1)):
                sheet.put(x, y, "≈≈" if (x + y) % 3 else "~", "pond")


@lru_cache(maxsize=16)
def _ground(columns: int, rows: int) -> list[list[int]]:
    def is_within(x: int, y: int, inset: float) -> bool:
        across = abs(x + 0.5 - columns / 2) / (columns / 2 - 1.4 * inset)
        down = abs(y + 0.5 - rows) / (rows - inset)
        return bool(across**_ROUNDNESS + down**_ROUNDNESS <= 1)

    rim = 2 if rows > 8 else 1
    return [
        [is_within(x, y, 0) + is_within(x, y, rim) for x in range(columns)] for y in range(2 * rows)
    ]


def _is_water(ground: list[list[int]], box: Box) -> bool:
    rows = ground[2 * box.y : 2 * box.bottom]
    return all(row[box.x : box.right] == [2] * box.width for row in rows)


@lru_cache(maxsize=128)
def _places(
    columns: int, rows: int, most: int, in_water: bool
) -> tuple[Size, list[tuple[int, int]]]:
    """The nearest to the middle first."""
    rows = max(1, rows)
    for size, across, down in _SPACINGS[: -1 if in_water and rows < 9 else None]:
        lines = (rows - 2 * in_water - size.height) // down + 1
        top = (rows - (lines - 1) * down - size.height) // 2
        places = [
            (x, top + line * down)
            for line in range(lines)
            for x in range(line % 2 * in_water * across // 2, columns - size.width + 1, across)
        ]
        if in_water:
            ground = _ground(columns, rows)
            places = [x for x in places if _is_water(ground, Box(*x, *size).inset(-1))]
        if len(places) >= most:
            break

    def distance(place: tuple[int, int]) -> float:
        x, y = place[0] + size.width / 2, place[1] + size.height / 2
        return (x / columns - 0.5) ** 2 + in_water * (y / rows - 0.5) ** 2

    return size, sorted(places, key=distance)
