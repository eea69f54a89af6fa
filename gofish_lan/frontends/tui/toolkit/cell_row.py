"""The painter puts a row of the screen together cell by cell, to compare it with another."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from gofish_lan.frontends.tui.toolkit.canvas import Stroke
from gofish_lan.frontends.tui.toolkit.looks import Ink, Palette

_WORTH_A_JUMP = 8
"""Unchanged cells at the start of a span are skipped if there are at least this many."""


class Row:
    """A row has the character and the ink of each cell, once later strokes have covered earlier.

    Its `edges` are the columns at which a stroke starts or ends, so no ink changes between two.
    """

    __slots__ = ("cells", "edges", "inks")

    def __init__(self, strokes: Iterable[Stroke], columns: int) -> None:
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

    def spans(
        self, palette: Palette, before: "Row | None" = None, left: int = 0, right: int = 0
    ) -> Iterator[tuple[int, int, str, Ink]]:
        """Yield the start, end, text and ink of each run of cells between two edges.

        What looks the same in `before` is left out. Given `right`, so is all outside the columns
        from `left` to there.
        """
        cells = self.cells
        inks = self.inks
        pens = palette.pens
        columns = len(self.cells)
        edges = sorted(self.edges | before.edges if before else self.edges)
        if right:
            # Half of a wide character cannot be painted.
            if not cells[left]:
                left -= 1
            if right < columns and not cells[right]:
                right += 1
            edges = [left, *(edge for edge in edges if left < edge < right), right]
        if "" in cells:  # A row with wide characters is painted without comparing.
            edges = [edge for edge in edges if edge == columns or cells[edge]]
            before = None
        for start, end in pairwise(edges):
            span, ink = cells[start:end], inks[start]
            if before:
                was, pen, old_pen = before.cells, pens[ink], pens[before.inks[start]]
                if span == was[start:end]:
                    is_blank = span.count(" ") == len(span)
                    if pen is old_pen or (is_blank and pen.blanks_like(old_pen)):
                        continue
                elif pen is old_pen:  # The ends of the span that have not changed are trimmed.
                    first = start
                    while cells[end - 1] == was[end - 1]:
                        end -= 1
                    while cells[first] == was[first]:
                        first += 1
                    if first - start >= _WORTH_A_JUMP or not span[0].isascii():
                        start = first
                    span = cells[start:end]
            yield start, end, "".join(span), ink

    def _blank_wide_characters_at(self, *edges: int) -> None:
        """Blank any wide character that one of these edges would cut in two."""
        cells = self.cells
        for edge in edges:
            if edge < len(cells) and not cells[edge]:
                first = last = edge
                while not cells[first]:
                    first -= 1
                while last < len(cells) and not cells[last]:
                    last += 1
                cells[first:last] = " " * (last - first)
