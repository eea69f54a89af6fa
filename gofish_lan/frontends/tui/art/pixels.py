"""Pixel art has two pixels in each cell, one above the other.

A file in `drawings/` has up to three parts, with a blank line between them: the pixels, a picture
in ASCII for terminals without colour, and a sign that fits on one row. Each pixel is a letter of
`_COLOURS`, and `s` takes the colour of the card's suit. A creature is 10 pixels wide and 8 high.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gofish_lan.frontends.tui.toolkit.canvas import Canvas

Pixels = Sequence[Sequence[str]]
"""Pixels are rows of colours. Where a colour is empty, what lies beneath shows."""

_COLOURS = {
    ".": "",
    "k": "black",
    "w": "white",
    "g": "grey",
    "h": "silver",
    "r": "red",
    "R": "dark red",
    "m": "coral",
    "o": "orange",
    "O": "dark orange",
    "y": "yellow",
    "e": "green",
    "E": "dark green",
    "l": "light green",
    "b": "blue",
    "c": "light blue",
    "p": "purple",
    "P": "dark purple",
    "i": "pink",
    "n": "brown",
    "t": "cream",
}
_SUIT = "s"


class Drawing(NamedTuple):
    """A drawing is one file of `drawings/`, in its three forms."""

    pixels: Pixels
    lines: Sequence[str]
    """These lines are for a terminal without colours or blocks."""
    sign: str
    """The sign is for where there is only one row."""


@cache
def drawing(name: str, suit: str = "") -> Drawing:
    text = (files(__package__) / "drawings" / f"{name}.txt").read_text(encoding="utf-8")
    grid, _gap, rest = text.partition("\n\n")
    lines, _gap, sign = rest.partition("\n\n")
    colours = _COLOURS | {_SUIT: suit}
    pixels = [[colours[letter] for letter in row] for row in grid.split()]
    return Drawing(pixels, lines.splitlines(), sign.strip())


def blank(columns: int, rows: int) -> list[list[str]]:
    """Return empty pixels that fill this many columns and rows of cells."""
    return [[""] * columns for _row in range(2 * rows)]


def paste(onto: list[list[str]], x: int, y: int, pixels: Pixels) -> None:
    """Copy pixels onto others at this place, leaving out what sticks out."""
    for row, colours in enumerate(pixels, y):
        for column, colour in enumerate(colours, x):
            if colour and 0 <= row < len(onto) and 0 <= column < len(onto[row]):
                onto[row][column] = colour


def enlarged(pixels: Pixels, times: int) -> Pixels:
    wide = [[colour for colour in row for _ in range(times)] for row in pixels]
    return [row for row in wide for _ in range(times)]


def mirrored(pixels: Pixels) -> Pixels:
    return [row[::-1] for row in pixels]


def stretched(pixels: Pixels, width: int, height: int) -> list[list[str]]:
    """Stretch pixels to a size. The edges stay one pixel thick, and the inside repeats."""

    def sources(had: int, wanted: int) -> list[int]:
        inside = [1 + at % (had - 2) for at in range(wanted - 2)]
        return [0, *inside, had - 1]

    columns = sources(len(pixels[0]), width)
    return [[pixels[y][x] for x in columns] for y in sources(len(pixels), height)]


def draw_pixels(canvas: Canvas, x: int, y: int, pixels: Pixels, ground: str = "") -> None:
    """Draw pixels. The upper is a cell's background, which leaves no gap between lines as ▀ can."""
    ground = ground or canvas.ground
    rows = [*pixels, [""] * len(pixels[0])]  # An odd last row needs one to pair with.
    for row, (uppers, lowers) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
        start, text, back, front = x, "", "", ""
        for upper, lower in zip(uppers, lowers, strict=True):
            upper, lower = upper or ground, lower or ground
            # A run of cells is one stroke, for as long as two colours are enough for it.
            needs_a_third_colour = front != back and lower not in (back, front)
            if upper != back or needs_a_third_colour:
                start = canvas.put(start, row, text, f"{front}/{back}")
                text, back, front = "", upper, upper
            if lower != back:
                front = lower
            text += " " if lower == back else "▄"
        canvas.put(start, row, text, f"{front}/{back}")
