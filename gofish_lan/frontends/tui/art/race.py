"""A race shows each player's way towards the finish."""

from collections.abc import Sequence

from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.art.creatures import (
    CREATURE_COLUMNS,
    CREATURE_ROWS,
    colour_of,
    draw_creature,
)
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.narration.race import Race


def draw_lanes(
    canvas: Canvas, box: Box, race: Race, names: Sequence[str], creatures: Sequence[str]
) -> None:
    """Draw a lane for each player. Where lanes are deep enough, a creature swims in each."""
    name_columns = min(max(map(width, names)), box.width // 3)
    figures = max(width(canvas.say(lane.figure)) for lane in race.lanes) + 1
    wordy = box.width - name_columns - figures >= 14
    start = box.x + name_columns + 1
    length = box.right - start - (figures if wordy else 3)
    pitch = max(1, min(CREATURE_ROWS + 1, box.height // len(names)))
    swimmer = CREATURE_COLUMNS if pitch >= CREATURE_ROWS and length > 2 * CREATURE_COLUMNS else 0
    top = box.y + max(0, box.height - pitch * len(names)) // 2 + pitch // 2
    rows = range(top, box.bottom, pitch)
    for y, lane, name, creature in zip(rows, race.lanes, names, creatures, strict=False):
        ink = "strong" if lane.leads else "text"
        canvas.fit(box.x, y, name, name_columns, ink)
        swum = round(lane.share * (length - swimmer))
        canvas.put(start, y, "·" * length, "rule")
        canvas.put(start, y, "■" * swum, colour_of(creature))
        if swimmer:
            draw_creature(canvas, Box(start + swum, y - 2, swimmer, CREATURE_ROWS), creature)
        canvas.right(y, lane.figure if wordy else str(lane.score), ink, box.right)


@picture(kept=2048)
def race_picture(
    sheet: Canvas, race: Race, names: tuple[str, ...], creatures: tuple[str, ...]
) -> None:
    sheet.heading(0, 0, race.title, sheet.width)
    draw_lanes(sheet, Box(0, 1, sheet.width, len(names)), race, names, creatures)
