"""The tuned drawing: a Textual screen that sends only the spans that have changed.

Textual paints the whole screen, through the line API, at the start and after a resize. Every
other change is written straight to the terminal, with no layout, message or timer in between.

A tile whose picture is the same object as before costs nothing, and the difference between two
pictures is worked out once for all players. Only a row on which strokes or the tiles' places have
changed is put together and compared cell by cell.
"""

from collections.abc import Iterable
from functools import lru_cache

from rich.segment import Segment
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Picture
from gofish_lan.frontends.tui.toolkit.looks import Palette
from gofish_lan.frontends.tui.toolkit.pens import Pen, Plot
from gofish_lan.frontends.tui.toolkit.rows import Row

_Span = tuple[int, int, int, str, Pen]
"""A row, the first column and the one after the last, and what to write there."""


class PaintedScreen(Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Canvas, Palette] | None = None

    def changes_for(self, canvas: Canvas, palette: Palette) -> str:
        """Take this frame as shown, and return the escape codes that make it so."""
        shown, self._shown, plot = self._shown, (canvas, palette), Plot()
        if shown and shown[1] is palette and shown[0].size == canvas.size:
            _plot_changes(plot, shown[0], canvas, palette)
        else:
            for y in range(canvas.size[1]):
                for start, end, text, ink in Row(canvas.row(y), canvas.width).spans(palette):
                    plot.add(y, start, end, text, palette.pens[ink])
        return plot.codes()

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if self._shown is None or y >= self._shown[0].size[1]:
            return Strip([])
        canvas, palette = self._shown
        spans = Row(canvas.row(y), canvas.width).spans(palette)
        return Strip(Segment(text, palette.styles[ink]) for _, _, text, ink in spans)


def _plot_changes(plot: Plot, old: Canvas, new: Canvas, palette: Palette) -> None:
    add, were, stroked = plot.add, old.tiles, old.strokes.keys() | new.strokes.keys()
    redone: dict[int, list[int]] = {
        y: [] for y in stroked if old.strokes.get(y) != new.strokes.get(y)
    }
    """For each row to be put together, the columns that a changed tile covers."""
    moved, staying = [], 0
    for box, picture in new.tiles.items():
        if (was := were.get(box)) is None:
            moved.append(box)
            continue
        staying += 1
        if was is not picture:
            x, top, width, _height = box
            differ = _line_difference if was.is_line and picture.is_line else _difference
            for row, start, end, text, pen in differ(was, picture, width, palette):
                if top + row in stroked:
                    redone.setdefault(top + row, []).extend((x, x + width))
                else:
                    add(top + row, x + start, x + end, text, pen)
    if staying < len(were):
        moved += [box for box in were if box not in new.tiles]
    for box in moved:
        for y in range(box.y, box.bottom):
            redone.setdefault(y, []).extend((box.x, box.right))
    for y, edges in redone.items():
        _plot_row(plot, y, edges, old, new, palette)


def _plot_row(
    plot: Plot, y: int, edges: list[int], old: Canvas, new: Canvas, palette: Palette
) -> None:
    for canvas in (old, new):
        for x, cells, _ink in canvas.strokes.get(y, ()):
            edges += x, x + len(cells)
    left, right = min(edges), max(edges)
    before, after = (_reached(canvas.tiles, y, left, right) for canvas in (old, new))
    for box in (*before, *after):
        left, right = min(left, box[0]), max(right, box[0] + box[2])
    was, row = Row(old.row(y, before), new.width), Row(new.row(y, after), new.width)
    for start, end, text, ink in row.spans(palette, was, left, right):
        plot.add(y, start, end, text, palette.pens[ink])


def _reached(tiles: Iterable[Box], y: int, left: int, right: int) -> list[Box]:
    return [x for x in tiles if x[1] <= y < x[1] + x[3] and x[0] < right and left < x[0] + x[2]]


@lru_cache(maxsize=4096)
def _difference(old: Picture, new: Picture, width: int, palette: Palette) -> tuple[_Span, ...]:
    spans = []
    for y in range(max(len(old.rows), len(new.rows))):
        if (before := old.row(y)) != (after := new.row(y)):
            for start, end, text, ink in Row(after, width).spans(palette, Row(before, width)):
                spans.append((y, start, end, text, palette.pens[ink]))
    return tuple(spans)


def _line_difference(old: Picture, new: Picture, width: int, palette: Palette) -> list[_Span]:
    """The new line, with blanks over what it leaves of the old."""
    blank, spans, start, end = palette.pens["text"], [], 0, 0
    if new.rows:
        start, cells, ink = new.rows[0][0]
        end = start + len(cells)
        spans.append((0, start, end, "".join(cells), palette.pens[ink]))
    if old.rows:
        first, cells, _ink = old.rows[0][0]
        last = first + len(cells)
        for left, right in ((max(first, end), last), (first, min(last, start))):
            if left < right:
                spans.append((0, left, right, " " * (right - left), blank))
    return spans
