"""Speech bubbles."""

from functools import lru_cache

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import clip, width
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import line


def draw_bubble(canvas: Canvas, room: Box, x: int, words: Text, ink: Ink, up: bool) -> None:
    """In three rows, with its tail at column `x`, pointing up or down."""
    text = clip(canvas.say(words), room.width - 4, "…")
    columns = width(text) + 4
    left = max(room.x, min(x - columns // 2, room.right - columns))
    canvas.box(left, room.y, columns, 3, ink)
    canvas.put(left + 2, room.y + 1, text, ink)
    canvas.put(
        min(max(x, left + 1), left + columns - 2),
        room.y + (0 if up else 2),
        "▲" if up else "▼",
        ink,
    )


def place_small_bubble(canvas: Canvas, row: Box, x: int, words: Text, ink: Ink) -> None:
    """In one row, beneath whoever says it."""
    canvas.tiles[row] = _small_bubble(row, canvas.lettering, x, words, ink)


@lru_cache(maxsize=4096)
def _small_bubble(row: Box, lettering: Lettering, x: int, words: Text, ink: Ink) -> Picture:
    text = lettering.language.say(words)
    end = x - row.x + width(text) + 4
    said = f" ▲ {text} " if end <= row.width + 1 else f" {text} ▲ "
    left = x - row.x - 1 if end <= row.width + 1 else x - row.x + 2 - width(said)
    return line(row.width, lettering, said, ink, max(0, left))
