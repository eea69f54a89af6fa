"""The sea creatures stand for the players, and fill a deck of their own."""

from gofish_lan.frontends.tui.art.pixels import draw_pixels, drawing, enlarged
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import on
from gofish_lan.frontends.tui.toolkit.pictures import picture

CREATURE_COLUMNS, CREATURE_ROWS = 10, 4


def colour_of(creature: str) -> str:
    """Return the name of a creature's colour, which in every look is the creature's own name."""
    return creature


def draw_creature(canvas: Canvas, box: Box, creature: str, ground: str = "") -> None:
    """Draw a creature in the middle of a box, as large as fits. A narrow box shows its middle."""
    pixels, lines, sign = drawing(creature)
    if canvas.has_pictures and box.height >= CREATURE_ROWS:
        times = max(1, min(box.width // CREATURE_COLUMNS, box.height // CREATURE_ROWS))
        place = box.centred(times * CREATURE_COLUMNS, times * CREATURE_ROWS)
        left = (times * CREATURE_COLUMNS - place.width) // 2
        shown = [row[left : left + place.width] for row in enlarged(pixels, times)]
        draw_pixels(canvas, place.x, place.y, shown, ground)
        return
    if len(lines) > box.height or max(map(len, lines)) > box.width:
        lines = [sign]
    place = box.centred(max(map(len, lines)), len(lines))
    ink = on("spade", ground) if ground else "text"
    for y, line in enumerate(lines, place.y):
        canvas.fit(place.x, y, line, place.width, ink)


def place_creature(canvas: Canvas, box: Box, creature: str) -> None:
    canvas.tiles[box] = _picture(box.width, box.height, canvas.lettering, creature)


def draw_dot(canvas: Canvas, x: int, y: int, creature: str) -> int:
    """Draw a dot in a creature's colour, and return the column for a name to start at."""
    has_dot = canvas.has_pictures and creature  # A table has no creature.
    return canvas.put(x, y, "●" if has_dot else " ", colour_of(creature) or "text") + 1


@picture(kept=128)
def _picture(sheet: Canvas, creature: str) -> None:
    draw_creature(sheet, Box(0, 0, *sheet.size), creature)
