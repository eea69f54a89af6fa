"""The tuned drawing: a Textual screen that sends only the spans that have changed.

Textual paints the whole screen, through the line API, at the start and after a resize. Every
other change is written straight to the terminal, with no layout, message or timer in between.
"""

from collections.abc import Iterator
from itertools import pairwise

from rich.segment import Segment
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Stroke
from gofish_lan.frontends.tui.toolkit.looks import Ink, Palette
from gofish_lan.frontends.tui.toolkit.pens import Plot


class PaintedScreen(Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self._shown: list[_Row] = []
        self._palette: Palette | None = None

    def changes_for(self, canvas: Canvas, palette: Palette) -> str:
        """Take this frame as shown, and return the escape codes that make it so."""
        blank = _Row([], canvas.width)
        whole = palette is not self._palette or not self._has_shape_of(canvas)
        if whole:
            self._shown, self._palette = [blank] * len(canvas.rows), palette
        plot, pens = Plot(), palette.pens
        add = plot.add
        for y, strokes in enumerate(canvas.rows):
            before = self._shown[y]
            if whole or strokes != before.strokes:
                row = self._shown[y] = _Row(strokes, canvas.width)
                for start, end, text, ink in row.spans(None if whole else before, palette):
                    add(y, start, end, text, pens[ink])
        return plot.codes()

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= len(self._shown) or self._palette is None:
            return Strip([])
        spans = self._shown[y].spans(None, self._palette)
        return Strip(Segment(text, self._palette.styles[ink]) for _, _, text, ink in spans)

    def _has_shape_of(self, canvas: Canvas) -> bool:
        return len(self._shown) == len(canvas.rows) and len(self._shown[0].cells) == canvas.width


class _Row:
    __slots__ = ("cells", "edges", "inks", "strokes")

    def __init__(self, strokes: list[Stroke], columns: int) -> None:
        self.strokes = strokes
        self.cells = cells = [" "] * columns
        self.inks: list[Ink] = ["text"] * columns
        self.edges = edges = {0, columns}
        for start, text, ink in strokes:
            end = start + len(text)
            if not cells[start] or (end < columns and not cells[end]):
                self._blank_wide_characters_at(start, end)
            cells[start:end] = text
            self.inks[start:end] = [ink] * len(text)
            edges.add(start)
            edges.add(end)

    def spans(self, before: "_Row | None", palette: Palette) -> Iterator[tuple[int, int, str, Ink]]:
        """Runs of one ink, leaving out those that look the same in `before`."""
        cells, inks, columns = self.cells, self.inks, len(self.cells)
        edges = sorted(self.edges | before.edges if before else self.edges)
        if "" in cells:
            edges = [edge for edge in edges if edge == columns or cells[edge]]
            before = None
        for start, end in pairwise(edges):
            span, ink = cells[start:end], inks[start]
            if before and span == before.cells[start:end]:
                if ink is before.inks[start]:
                    continue
                pen, old_pen = palette.pens[ink], palette.pens[before.inks[start]]
                if pen == old_pen or (span.count(" ") == len(span) and pen.blanks_like(old_pen)):
                    continue
            yield start, end, "".join(span), ink

    def _blank_wide_characters_at(self, *edges: int) -> None:
        cells = self.cells
        for edge in edges:
            if edge < len(cells) and not cells[edge]:
                first = last = edge
                while not cells[first]:
                    first -= 1
                while last < len(cells) and not cells[last]:
                    last += 1
                cells[first:last] = " " * (last - first)
