"""The scenery is the game's name and the seabed."""

from random import Random

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, draw_creature
from gofish_lan.frontends.tui.art.letters import capitals, draw_large, lettered
from gofish_lan.frontends.tui.art.pixels import blank, draw_pixels, drawing, mirrored, paste
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture

_TITLE = _("GO FISH!")
_SEABED_ROWS = range(5, 11)
_PATCH_COLUMNS = 26
_WALKERS = ("crab", "", "starfish", "snail", "")
_SWIMMERS = ("", "fish", "", "", "turtle", "", "jellyfish")


def place_title(canvas: Canvas, box: Box) -> None:
    canvas.tiles[box] = _title(box.width, box.height, canvas.lettering)


def place_seabed(canvas: Canvas, top: int) -> None:
    """Place the seabed in the rows that the layout has left below `top`, if they are enough."""
    rows = min(_SEABED_ROWS[-1], canvas.height - top)
    if canvas.has_pictures and rows in _SEABED_ROWS:
        box = Box(0, canvas.height - rows, canvas.width, rows)
        canvas.tiles[box] = _seabed(box.width, box.height, canvas.lettering)


@picture(kept=16)
def _title(sheet: Canvas) -> None:
    """Draw the game's name, between two creatures where there is room."""
    whole, words = Box(0, 0, *sheet.size), sheet.say(_TITLE)
    large = lettered(sheet, capitals(words), sheet.width, sheet.height)
    draw_large(sheet, whole, words, "title")
    times = sheet.height // CREATURE_ROWS
    columns = times * CREATURE_COLUMNS
    needed = width(large[0] if large else words) + 2 * (columns + 3)
    if needed <= sheet.width:
        row = whole.centred(needed, sheet.height)
        draw_creature(sheet, row._replace(width=columns), "fish")
        draw_creature(sheet, row.split(columns)[1], "whale")


@picture(kept=16)
def _seabed(sheet: Canvas) -> None:
    random, pixels = Random(7), blank(*sheet.size)
    floor = len(pixels) - 1

    def stand(name: str, x: int, bottom: int) -> None:
        if name:
            shape = drawing(name).pixels
            paste(pixels, x, bottom - len(shape), mirrored(shape) if x % 2 else shape)

    for patch, left in enumerate(range(1, sheet.width - 20, _PATCH_COLUMNS)):
        stand("weed", left, floor)
        stand(_WALKERS[patch % len(_WALKERS)] or "coral", left + random.randint(9, 12), floor)
        if floor >= 18:
            stand(_SWIMMERS[patch % len(_SWIMMERS)], left + random.randint(0, 9), 9)
    pixels[floor] = ["sand"] * sheet.width
    draw_pixels(sheet, 0, 0, pixels)
