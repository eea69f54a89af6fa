"""The players' creatures, and the scenery."""

from random import Random

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import BADGE_INKS, Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture

FISH, FISH_LEFT = "><(((°>", "<°)))><"
CREATURES = ("><°>", "}°°{", "_@_/", ">-*<", "==:>", "(°°)", "~~~°", "(#)°")
"""A fish, a crab, a snail, a starfish, a squid, a puffer, an eel and a turtle."""
CREATURE_COLUMNS = 4


def draw_badge(canvas: Canvas, x: int, y: int, badge: int) -> int:
    """Returns the column for a name to start at."""
    return canvas.put(x, y, CREATURES[badge], BADGE_INKS[badge]) + 1


def draw_title(canvas: Canvas, box: Box) -> None:
    """The game's name over a line of waves, in the last row."""
    draw_large(canvas, box._replace(height=box.height - 1), _("GO FISH!"), "accent")
    waves = box.centred(10 * box.height + 6, 1)._replace(y=box.bottom - 1)
    canvas.put(waves.x, waves.y, "≈" * waves.width, "water")
    canvas.put(waves.x + 4, waves.y, f" {FISH} ", BADGE_INKS[0])
    canvas.put(waves.right - 13, waves.y, f" {FISH_LEFT} ", BADGE_INKS[1])


def place_seabed(canvas: Canvas, top: int) -> None:
    """In the rows that the page has left below `top`, if they are enough."""
    if (rows := min(10, canvas.height - top)) >= 3:
        box = Box(0, canvas.height - rows, canvas.width, rows)
        canvas.tiles[box] = _seabed(box.width, box.height, canvas.lettering)


@picture(kept=16)
def _seabed(sheet: Canvas) -> None:
    random = Random(7)
    floor = sheet.height - 1
    dunes = (random.choice("▄█") * random.randint(4, 11) for _dune in range(sheet.width // 4))
    sheet.put(0, floor, "".join(dunes), "shore")
    for patch, left in enumerate(range(2, sheet.width - 22, 24)):
        for x in range(left, left + 2 * random.randint(2, 3), 2):
            for rise in range(random.randint(floor // 2, floor)):
                sheet.put(x, floor - 1 - rise, "()"[rise % 2], "chat")
        if patch % 2 or floor < 4:
            draw_badge(sheet, left + random.randint(9, 16), floor - 1, 1 + patch % 3)
        if floor >= 4:
            y = random.randint(1, floor - 3)
            ink = _ink(patch)
            sheet.put(left + 10, y, FISH if patch % 3 else FISH_LEFT, ink)
            sheet.put(left + (18 if patch % 3 else 8), y - 1, "°", "water")


def _ink(number: int) -> Ink:
    return BADGE_INKS[number * 3 % len(BADGE_INKS)]
