"""The pond is water in a rim of sand, with its cards face down."""

from functools import lru_cache
from typing import NamedTuple

from gofish_lan.frontends.tui.art.cards import TOKEN, back_pixels, draw_back
from gofish_lan.frontends.tui.art.pixels import Pixels, draw_pixels, drawing, paste
from gofish_lan.frontends.tui.toolkit.box import Box, Size
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture

# Each size of card comes with the steps across and down from one card to the next.
_SPACINGS = (
    (TOKEN, 8, 4),
    (TOKEN, 6, 4),
    (Size(3, 3), 4, 3),
    (Size(3, 2), 5, 3),
    (Size(3, 2), 4, 2),
    (Size(2, 2), 3, 2),
    (Size(2, 1), 4, 2),
    (Size(2, 1), 3, 1),
    (Size(1, 1), 2, 1),
    (Size(1, 1), 1, 1),
)
_ROUNDNESS = 2.6
_SHALLOW_ROWS, _SHALLOW_ROUNDNESS = 9, 6
"""A shallow pond is squarer, to leave room for its cards."""
_ROWS_FOR_PLANTS = 11
_SEA, _SAND, _WATER = "", "sand", "pond"


class Spread(NamedTuple):
    """A spread is the size and the places of the pond's cards."""

    size: Size
    places: tuple[tuple[int, int], ...]
    """The places go row by row. There are fewer than cards only if not all can be shown."""

    def neighbour(self, position: int, step: int) -> int:
        """Return the nearest card in the row above or below, going round at the top and bottom."""
        if position >= len(self.places):
            return position
        x, y = self.places[position]
        rows = sorted({row for _x, row in self.places})
        wanted = rows[(rows.index(y) + step) % len(rows)]
        in_row = (at for at, place in enumerate(self.places) if place[1] == wanted)
        return min(in_row, key=lambda at: abs(self.places[at][0] - x))


@lru_cache(maxsize=1024)
def spread(columns: int, rows: int, count: int, most: int, in_water: bool) -> Spread:
    """Lay out `count` cards, in a size that suits the `most`, so that they keep their places."""
    size, places = _places(columns, rows, most, in_water)
    return Spread(size, tuple(sorted(places[:count], key=lambda place: place[::-1])))


@picture(kept=256)
def pond_picture(sheet: Canvas, cards: Spread) -> None:
    if not sheet.has_pictures:
        for x, y in cards.places:
            draw_back(sheet, Box(x, y, *cards.size))
        return
    pixels = [list(row) for row in _scenery(*sheet.size)]
    for x, y in cards.places:
        paste(pixels, x, 2 * y + (cards.size.width < TOKEN.width), back_pixels(cards.size))
    draw_pixels(sheet, 0, 0, pixels)


@picture(kept=32)
def chosen_card(sheet: Canvas) -> None:
    sheet.fill(Box(0, 0, *sheet.size), "due")
    sheet.centre(sheet.height // 2, "?", "due")


@lru_cache(maxsize=16)
def _scenery(columns: int, rows: int) -> Pixels:
    """Return the empty pond, with its ripples and plants."""
    ground = _ground(columns, rows)
    pixels = [list(row) for row in ground]
    for y in range(1, rows, 2):
        for x in range(y * 11 % 23, columns, 23):
            if _is_water(ground, Box(x, y, 4, 1)):
                paste(pixels, x, 2 * y + 1, [["blue"] * 3])
    if rows >= _ROWS_FOR_PLANTS:
        paste(pixels, columns // 12, rows + 1, drawing("lily").pixels)
        paste(pixels, columns - 9, 1, drawing("reeds").pixels)
    return pixels


@lru_cache(maxsize=256)
def card_boxes(box: Box, cards: Spread) -> tuple[Box, ...]:
    return tuple(Box(box.x + x, box.y + y, *cards.size) for x, y in cards.places)


@lru_cache(maxsize=16)
def _ground(columns: int, rows: int) -> list[list[str]]:
    """Return the pixels of the water and the sand, in the shape of a squarish ellipse."""
    roundness = _SHALLOW_ROUNDNESS if rows < _SHALLOW_ROWS else _ROUNDNESS

    def is_within(x: int, y: int, inset: float) -> bool:
        across = abs(x + 0.5 - columns / 2) / (columns / 2 - 1.4 * inset)
        down = abs(y + 0.5 - rows) / max(1, rows - inset)
        return bool(across**roundness + down**roundness <= 1)

    def colour(x: int, y: int) -> str:
        if is_within(x, y, 2 if rows > 12 else 1):
            return _WATER
        return _SAND if is_within(x, y, 0) else _SEA

    return [[colour(x, y) for x in range(columns)] for y in range(2 * rows)]


def _is_water(ground: list[list[str]], box: Box) -> bool:
    rows = ground[2 * box.y : 2 * box.bottom]
    return all(row[box.x : box.right] == [_WATER] * box.width for row in rows)


@lru_cache(maxsize=128)
def _places(
    columns: int, rows: int, most: int, in_water: bool
) -> tuple[Size, list[tuple[int, int]]]:
    """Return the largest size at which `most` cards fit, and their places from the middle out."""
    rows = max(1, rows)
    is_shallow = in_water and rows < _SHALLOW_ROWS
    rows_of_shore = 2 if in_water else 0
    for size, across, down in _SPACINGS[:-1] if is_shallow else _SPACINGS:
        lines = (rows - rows_of_shore - size.height) // down + 1
        stagger = across // 2 if in_water else 0
        top = (rows - (lines - 1) * down - size.height) // 2
        places = [
            (x, top + line * down)
            for line in range(lines)
            for x in range(stagger if line % 2 else 0, columns - size.width + 1, across)
        ]
        if in_water:
            ground = _ground(columns, rows)
            places = [x for x in places if _is_water(ground, Box(*x, *size).inset(-1))]
        if len(places) >= most:
            break

    def distance(place: tuple[int, int]) -> float:
        x, y = place[0] + size.width / 2, place[1] + size.height / 2
        return (x / columns - 0.5) ** 2 + (y / rows - 0.5) ** 2 * (1 if in_water else 0.2)

    return size, sorted(places, key=distance)
