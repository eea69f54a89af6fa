"""An emulated screen as an SVG picture."""

from html import escape
from itertools import groupby

_CELL_WIDTH, _CELL_HEIGHT, _MARGIN = 10, 20, 10
_NAMED = {
    "black": "000000",
    "red": "cd0000",
    "green": "00cd00",
    "brown": "cdcd00",
    "blue": "0000ee",
    "magenta": "cd00cd",
    "cyan": "00cdcd",
    "white": "e5e5e5",
    "brightwhite": "ffffff",
    "brightbrown": "ffff00",
    "brightyellow": "ffff00",
}
_BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5)}


def as_svg(emulator):
    width = emulator.columns * _CELL_WIDTH + 2 * _MARGIN
    height = emulator.lines * _CELL_HEIGHT + 2 * _MARGIN
    shapes, letters = [], []
    for y in range(emulator.lines):
        cells = [(x, emulator.buffer[y][x]) for x in range(emulator.columns)]
        for (front, back, bold), run in groupby(cells, key=lambda cell: _ink(cell[1])):
            run = list(run)
            shapes.append(_rectangle(run[0][0], y, len(run), 1, back))
            for x, cell in run:
                if cell.data in _BLOCKS:
                    top, rows = _BLOCKS[cell.data]
                    shapes.append(_rectangle(x, y + top, 1, rows, front))
                elif cell.data.strip():
                    letters.append(_letter(x, y, cell.data, front, bold))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">'
        f'<rect width="{width}" height="{height}" rx="8" fill="#000"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">'
        f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>'
        '<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.7">'
        f"{''.join(letters)}</g></g></svg>\n"
    )


def _ink(cell):
    if cell.data == " " and not cell.reverse:
        cell = cell._replace(fg="default", bold=False)
    front = "e5e5e5" if cell.fg == "default" else _NAMED.get(cell.fg, cell.fg)
    back = "000000" if cell.bg == "default" else _NAMED.get(cell.bg, cell.bg)
    return (back, front, cell.bold) if cell.reverse else (front, back, cell.bold)


def _rectangle(x, y, columns, rows, colour):
    return (
        f'<rect x="{x * _CELL_WIDTH}" y="{y * _CELL_HEIGHT:g}" width="{columns * _CELL_WIDTH}" '
        f'height="{rows * _CELL_HEIGHT:g}" fill="#{colour}"/>'
    )


def _letter(x, y, letter, colour, bold):
    weight = ' font-weight="bold"' * bold
    place = f'x="{x * _CELL_WIDTH}" y="{y * _CELL_HEIGHT + 15}"'
    return f'<text {place} fill="#{colour}"{weight}>{escape(letter)}</text>'
