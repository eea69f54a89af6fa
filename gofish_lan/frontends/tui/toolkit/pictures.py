"""A picture is a part of a screen that is drawn once, and shared by all who see the same."""

from collections.abc import Callable
from functools import lru_cache
from typing import Concatenate, ParamSpec, cast

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import clip
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture
from gofish_lan.frontends.tui.toolkit.glyphs import cells_of
from gofish_lan.frontends.tui.toolkit.looks import Ink

P = ParamSpec("P")

NOTHING = Picture((), is_line=True)


def picture(
    kept: int,
) -> Callable[
    [Callable[Concatenate[Canvas, P], None]],
    Callable[Concatenate[int, int, Lettering, P], Picture],
]:
    """Turn a function that draws on a canvas into one that gives a picture of a width and height.

    It must depend on its arguments alone. The last `kept` pictures are remembered.
    """

    def remember(
        draw: Callable[Concatenate[Canvas, P], None],
    ) -> Callable[Concatenate[int, int, Lettering, P], Picture]:
        def drawn(
            columns: int, rows: int, lettering: Lettering, /, *args: P.args, **named: P.kwargs
        ) -> Picture:
            sheet = Canvas(columns, rows, lettering)
            draw(sheet, *args, **named)
            return Picture(tuple([tuple(sheet.strokes.get(y, ())) for y in range(rows)]))

        return cast(
            "Callable[Concatenate[int, int, Lettering, P], Picture]", lru_cache(kept)(drawn)
        )

    return remember


@lru_cache(maxsize=8192)
def line(columns: int, lettering: Lettering, text: Text, ink: Ink, x: int | None) -> Picture:
    """Return a picture of one line of text, which is centred unless it has a column to start at."""
    cells = cells_of(clip(lettering.language.say(text), columns - (x or 0), "…"), lettering.glyphs)
    x = (columns - len(cells)) // 2 if x is None else x
    return Picture((((x, cells, ink),),), is_line=True) if cells else NOTHING


def place_line(canvas: Canvas, box: Box, text: Text, ink: Ink, x: int | None = None) -> None:
    canvas.tiles[box] = line(box.width, canvas.lettering, text, ink, x)
