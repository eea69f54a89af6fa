"""The painter turns each canvas into the escape codes that change the one before into it.

It keeps the canvas that the terminal shows. The first is painted whole, and so is any of another
size or palette. Textual paints nothing here, so no layout, message or timer of its own lies between
a key and its answer.

Otherwise a change takes one of two ways. The quick way is for tiles. A tile whose picture is the
same object as before is skipped, and the difference between two pictures is cached, and so worked
out once for all players. The slow way is for the rows in which strokes are involved, since those
may overlap anything: the old row and the new are put together and compared cell by cell.

Sprites are painted last, over all that. When one moves on, the cells that it covered are painted
again from the canvas, so a frame of a film needs neither a new canvas nor a comparison.
"""

from collections.abc import Iterable
from functools import lru_cache

from gofish_lan.frontends.tui.terminal.textual_internals import UnpaintedScreen
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Picture, Sprite
from gofish_lan.frontends.tui.toolkit.cell_row import Row
from gofish_lan.frontends.tui.toolkit.looks import Palette
from gofish_lan.frontends.tui.toolkit.pens import Pen, Plot, Plotted
from gofish_lan.frontends.tui.toolkit.pictures import NOTHING

_Span = tuple[int, int, int, str, Pen]
"""A span is a row, the first column and the one after the last, and what to write there."""


class PaintedScreen(UnpaintedScreen):
    """This screen remembers what its terminal shows, and gives the codes that change it."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Canvas, Palette] | None = None
        self._sprites: list[Sprite] = []

    def forget(self) -> None:
        """Have the next canvas painted whole, because something else has used the terminal."""
        self._shown = None

    def changes_for(self, canvas: Canvas, palette: Palette) -> str:
        """Take this canvas as shown, and return the escape codes that make it so."""
        shown, self._shown = self._shown, (canvas, palette)
        if shown and shown[1] is palette and shown[0].size == canvas.size:
            changes = _changes(shown[0], canvas, palette)
        else:
            self._sprites, plot = [], Plot()
            for y in range(canvas.window_rows):
                for start, end, text, ink in Row(canvas.row(y), canvas.width).spans(palette):
                    plot.add(y, start, end, text, palette.pens[ink])
            changes = plot.codes()
        return changes + self.motion_until(canvas.now, paints_all=bool(changes))

    def motion_until(self, now: float, paints_all: bool = False) -> str:
        """Return the escape codes that move the sprites to where they are at this time.

        With `paints_all`, even those at rest are painted, since changes may have drawn over them.
        """
        assert self._shown is not None
        canvas, palette = self._shown
        were, sprites = self._sprites, canvas.sprites_at(now)
        self._sprites = sprites
        if not (were or sprites) or (were == sprites and not paints_all):
            return ""
        plot = Plot()
        for sprite in were:
            if sprite not in sprites:
                _uncover(plot, sprite.box, canvas, palette)
        # The sprites are painted one by one, since they may overlap.
        return plot.codes() + "".join([_sprite_codes(sprite, palette) for sprite in sprites])


def _uncover(plot: Plot, box: Box, canvas: Canvas, palette: Palette) -> None:
    """Paint what the canvas has in a box that a sprite has left."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    beneath = [
        Box(x, y, columns, rows)
        for x, y, columns, rows in canvas.tiles
        if y < bottom and top < y + rows and x < right and left < x + columns
    ]
    for y in range(top, bottom):
        row = Row(canvas.row(y, beneath), canvas.width)
        for start, end, text, ink in row.spans(palette, None, left, right):
            plot.add(y, start, end, text, palette.pens[ink])


@lru_cache(maxsize=8192)
def _sprite_codes(sprite: Sprite, palette: Palette) -> str:
    plot, (box, picture) = Plot(), sprite
    for y, strokes in enumerate(picture.rows, box.y):
        for start, end, text, ink in Row(strokes, box.width).spans(palette) if strokes else ():
            plot.add(y, box.x + start, box.x + end, text, palette.pens[ink])
    return plot.codes()


def _changes(old: Canvas, new: Canvas, palette: Palette) -> str:
    were, tiles = old.tiles, new.tiles
    changed = [box for box, picture in tiles.items() if were.get(box) is not picture]
    gone = [box for box in were if box not in tiles]
    plot, mixed = Plot(), _mixed_with_strokes(old, new, changed, gone)
    for y, edges in _rows_to_compare(old, new, mixed).items():
        _plot_row(plot, y, edges, old, new, palette)
    for box in changed:
        if box not in mixed:
            plot.take(_painting(were.get(box, NOTHING), tiles[box], box, palette))
    wiped = [_wiping(were[box], box) for box in gone if box not in mixed]
    return plot.codes("".join(wiped), palette.pens["text"])


def _mixed_with_strokes(old: Canvas, new: Canvas, changed: list[Box], gone: list[Box]) -> set[Box]:
    """Return those of these tiles that cannot be painted by themselves, because of strokes."""
    stroked = old.strokes.keys() | new.strokes.keys()
    if not stroked:
        return set()
    boxes = [*gone, *changed]
    mixed = {box for box in boxes if not stroked.isdisjoint(range(box.y, box.bottom))}
    # A wipe must not cross a row that is compared cell by cell.
    return set(boxes) if gone and mixed else mixed


def _rows_to_compare(old: Canvas, new: Canvas, mixed: set[Box]) -> dict[int, list[int]]:
    """Return the rows whose strokes or mixed tiles have changed, with the edges of those tiles."""
    stroked = old.strokes.keys() | new.strokes.keys()
    rows: dict[int, list[int]] = {
        y: [] for y in stroked if old.strokes.get(y) != new.strokes.get(y)
    }
    for box in mixed:
        for y in range(box.y, box.bottom):
            rows.setdefault(y, []).extend((box.x, box.right))
    return rows


def _plot_row(
    plot: Plot, y: int, edges: list[int], old: Canvas, new: Canvas, palette: Palette
) -> None:
    """Compare a row of two canvases, as far as its strokes and these edges reach."""
    for canvas in (old, new):
        for x, cells, _ink in canvas.strokes.get(y, ()):
            edges += x, x + len(cells)
    left, right = min(edges), max(edges)
    before, after = (_reached(canvas.tiles, y, left, right) for canvas in (old, new))
    for box in (*before, *after):
        left, right = min(left, box.x), max(right, box.right)
    was = Row(old.row(y, before), new.width)
    row = Row(new.row(y, after), new.width)
    for start, end, text, ink in row.spans(palette, was, left, right):
        plot.add(y, start, end, text, palette.pens[ink])


def _reached(tiles: Iterable[Box], y: int, left: int, right: int) -> list[Box]:
    """Return the tiles that reach into these columns of a row."""
    return [box for box in tiles if box.y <= y < box.bottom and box.x < right and left < box.right]


@lru_cache(maxsize=8192)
def _painting(old: Picture, new: Picture, box: Box, palette: Palette) -> Plotted:
    """Return what to write so as to turn one picture into another, in this box."""
    plot, (x, y, width, _height) = Plot(), box
    differ = _line_difference if old.is_line and new.is_line else _difference
    for row, start, end, text, pen in differ(old, new, width, palette):
        plot.add(y + row, x + start, x + end, text, pen)
    return plot.plotted()


@lru_cache(maxsize=2048)
def _wiping(picture: Picture, box: Box) -> str:
    """Return the codes that write blanks over a picture."""
    wiped = []
    for y, strokes in enumerate(picture.rows, box.y + 1):
        if strokes:
            left = min(x for x, _cells, _ink in strokes)
            right = max(x + len(cells) for x, cells, _ink in strokes)
            wiped.append(f"\x1b[{y};{box.x + left + 1}H{' ' * (right - left)}")
    return "".join(wiped)


@lru_cache(maxsize=4096)
def _difference(old: Picture, new: Picture, width: int, palette: Palette) -> tuple[_Span, ...]:
    spans = []
    for y in range(max(len(old.rows), len(new.rows))):
        if (before := old.row(y)) != (after := new.row(y)):
            for start, end, text, ink in Row(after, width).spans(palette, Row(before, width)):
                spans.append((y, start, end, text, palette.pens[ink]))
    return tuple(spans)


def _line_difference(old: Picture, new: Picture, width: int, palette: Palette) -> list[_Span]:
    """Return the spans of the new line, and blanks over what it leaves of the old."""
    blank = palette.pens["text"]
    spans = []
    start = 0
    end = 0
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
