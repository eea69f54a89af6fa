"""This module draws a QR code in a terminal's cells, which are about twice as high as wide.

At scale 1 a cell holds two modules, one above the other. At an even scale no cell is split, so
coloured blanks are enough, and that is how an ASCII terminal gets its code.
"""

from itertools import groupby

from gofish_lan.common.qr import qr_modules
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture


def qr_size(canvas: Canvas, text: str, columns: int, rows: int) -> tuple[int, int] | None:
    """Return the columns and rows of the largest code that fits, with its margin, if any does."""
    side = len(qr_modules(text))
    scale = min(columns, 2 * rows) // side
    if canvas.glyphs == "ascii":
        scale -= scale % 2
    return (side * scale, (side * scale + 1) // 2) if scale > 0 else None


def place_qr(canvas: Canvas, box: Box, text: str) -> None:
    """Place the code for a text, in a box of a size that `qr_size` gave."""
    canvas.tiles[box] = _code(box.width, box.height, canvas.lettering, text)


@picture(kept=16)
def _code(canvas: Canvas, text: str) -> None:
    modules = qr_modules(text)
    scale = canvas.width // len(modules)
    widened = [[module for module in row for _ in range(scale)] for row in modules]
    halves = [row for row in widened for _ in range(scale)]
    halves.append(halves[-1])  # More margin fills the last row of cells.
    for y in range(canvas.height):
        x = 0
        # The upper half is the cell's background, which leaves no gap between lines as █ can.
        cells = zip(halves[2 * y], halves[2 * y + 1], strict=True)
        for is_dark, run in groupby(cells, lambda cell: cell[0]):
            blocks = "".join(" " if upper == lower else "▄" for upper, lower in run)
            x = canvas.put(x, y, blocks, "qr dark" if is_dark else "qr light")
