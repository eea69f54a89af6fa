"""A bubble shows what is said at the table, beneath whoever says it."""

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import width, wrap
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture

Bubbles = tuple[tuple[int, Text], ...]
"""Each bubble comes with the column at which it should start."""


@picture(kept=4096)
def bubbles_picture(sheet: Canvas, bubbles: Bubbles, ink: Ink) -> None:
    """Draw bubbles one beneath another. If they do not all fit, the latest are shown."""
    rows = [(x, row) for x, words in bubbles for row in wrap(sheet.say(words), sheet.width - 2)]
    for y, (x, row) in enumerate(rows[-sheet.height :]):
        sheet.put(min(x, sheet.width - width(row) - 2), y, f" {row} ", ink)
