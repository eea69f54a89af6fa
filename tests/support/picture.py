"""Emulated screens as an animated SVG picture.

A screen is cut into small pieces, and each is written once, with the times at which it shows.
Blocks and lines are shapes and every letter has its own place, so any font will do.
"""

from collections import defaultdict
from html import escape
from itertools import groupby
from typing import NamedTuple

_WIDTH, _HEIGHT, _MARGIN = 10, 20, 10
_FRONT, _BACK = "e5e5e5", "000000"
_PAPER, _BLOCK, _LINE, _LETTERS = range(4)
_BLOCKS = {"█": (0, 20), "▀": (0, 10), "▄": (10, 10), "▒": (2, 16)}
"""The top and the height."""
_RULES = {"─": 1}
_LINES = {
    # From the middle of the cell, and how thick.
    "│": ("m0-10v20", 1),
    "╭": ("m0 10v-5q0-5 5-5", 1),
    "╮": ("m0 10v-5q0-5-5-5", 1),
    "╰": ("m0-10v5q0 5 5 5", 1),
    "╯": ("m0-10v5q0 5-5 5", 1),
    "┌": ("m0 10v-10h5", 1),
    "┐": ("m0 10v-10h-5", 1),
    "└": ("m0-10v10h5", 1),
    "┘": ("m0-10v10h-5", 1),
    "┬": ("m-5 0h10m-5 0v10", 1),
    "┴": ("m-5 0h10m-5 0v-10", 1),
}


class Piece(NamedTuple):
    layer: int
    colour: str
    weight: int
    drawing: str


def pieces_of(emulator):
    """Of a screen in true colour."""
    found = set()
    for y in range(emulator.lines):
        cells = [emulator.buffer[y][x] for x in range(emulator.columns)]
        top = y * _HEIGHT
        for left, run, back in _runs(cells, lambda cell: _inks(cell)[1]):
            found.add(Piece(_PAPER, back, 0, _rectangle(left, top, len(run), _HEIGHT)))
        for left, run, (kind, front, bold) in _runs(cells, _stroke):
            if kind != " ":
                found.add(_piece(left, top, run, kind, front, bold))
    return frozenset(found)


def as_svg(frames, seconds, size, still):
    """`frames` are (time, pieces). Whoever has asked for less motion sees the time `still`."""
    switches, before = defaultdict(list), frozenset()
    for time, pieces in frames:
        for piece in pieces ^ before:
            switches[piece].append(round(100 * time / seconds, 2))
        before = pieces
    groups = defaultdict(list)
    for piece, times in sorted(switches.items()):
        groups[piece.layer, tuple(times)].append(piece)
    names = {times: f"k{n}" for n, times in enumerate(sorted({times for _, times in groups}))}
    layers = [""] * 4
    for (layer, times), pieces in groups.items():
        layers[layer] += f'<g style="animation-name:{names[times]}">{_drawn(pieces)}</g>'
    width, height = size[0] * _WIDTH + 2 * _MARGIN, size[1] * _HEIGHT + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-_MARGIN} {-_MARGIN} {width} {height}"><style>'
        "text{font-family:DejaVu Sans Mono,Menlo,Consolas,monospace;font-size:16px;"
        "text-anchor:middle}"
        f"g[style]{{visibility:hidden;animation:{seconds:.2f}s step-end infinite}}"
        "@media(prefers-reduced-motion){"
        f"g[style]{{animation-play-state:paused;animation-delay:-{still:.2f}s}}}}"
        f"{''.join(_keyframes(name, times) for times, name in names.items())}</style>"
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" height="{height}" rx="8"/>'
        f'<g shape-rendering="crispEdges">{layers[_PAPER]}{layers[_BLOCK]}</g>'
        f'<g fill="none">{layers[_LINE]}</g><g>{layers[_LETTERS]}</g></svg>\n'
    )


def _runs(cells, key):
    left = 0
    for shared, run in groupby(cells, key):
        run = list(run)
        yield left, run, shared
        left += len(run) * _WIDTH


def _inks(cell):
    front = _FRONT if cell.fg == "default" else cell.fg
    back = _BACK if cell.bg == "default" else cell.bg
    return (back, front) if cell.reverse else (front, back)


def _stroke(cell):
    is_shape = any(cell.data in shapes for shapes in (_BLOCKS, _RULES, _LINES))
    kind = cell.data if is_shape else "letters" if cell.data.strip() else " "
    return kind, _inks(cell)[0], cell.bold


def _piece(left, top, run, kind, colour, bold):
    middles = [left + n * _WIDTH + _WIDTH // 2 for n in range(len(run))]
    y = top + _HEIGHT // 2
    if kind in _BLOCKS:
        colour += "88" * (kind == "▒")  # Half seen through.
        down, height = _BLOCKS[kind]
        return Piece(_BLOCK, colour, 0, _rectangle(left, top + down, len(run), height))
    if kind in _RULES:
        return Piece(_LINE, colour, _RULES[kind], f"M{left} {y}h{len(run) * _WIDTH}")
    if kind in _LINES:
        path, weight = _LINES[kind]
        return Piece(_LINE, colour, weight, "".join(f"M{x} {y}{path}" for x in middles))
    places, text = " ".join(map(str, middles)), escape("".join(cell.data for cell in run))
    return Piece(_LETTERS, colour, bold, f'<text x="{places}" y="{y + 5}">{text}</text>')


def _rectangle(left, top, columns, height):
    return f"M{left} {top}h{columns * _WIDTH}v{height}H{left}z"


def _drawn(pieces):
    parts = []
    for (layer, colour, weight), alike in groupby(pieces, lambda piece: piece[:3]):
        drawing = "".join(piece.drawing for piece in alike)
        if layer == _LETTERS:
            bold = ' font-weight="bold"' * weight
            parts.append(f'<g fill="#{colour}"{bold}>{drawing}</g>')
        elif layer == _LINE:
            parts.append(f'<path stroke="#{colour}" stroke-width="{weight + 0.3}" d="{drawing}"/>')
        else:
            parts.append(f'<path fill="#{colour}" d="{drawing}"/>')
    return "".join(parts)


def _keyframes(name, times):
    """A piece appears at the first of the times, goes at the second, and so on."""
    states = ("visible", "hidden")
    steps = "".join(f"{time:g}%{{visibility:{states[n % 2]}}}" for n, time in enumerate(times))
    return f"@keyframes {name}{{{steps}}}"
