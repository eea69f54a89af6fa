"""Each player's creature, swimming towards the finish."""

from collections.abc import Sequence

from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.art.sea import CREATURE_COLUMNS, draw_badge
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.narration.race import Race


def draw_lanes(
    canvas: Canvas, box: Box, race: Race, names: Sequence[str], badges: Sequence[int]
) -> None:
    name_columns = min(max(map(width, names)), box.width // 3)
    figures = max(width(canvas.say(lane.figure)) for lane in race.lanes) + 1
    wordy = box.width - name_columns - figures >= 14
    start = box.x + name_columns + 1
    finish = box.right - 1 - (figures if wordy else 3)
    pitch = max(1, min(3, box.height // len(names)))
    rows = range(
        box.y + (box.height - pitch * (len(names) - 1)) // 2 * (pitch > 1), box.bottom, pitch
    )
    for y, lane, name, badge in zip(rows, race.lanes, names, badges, strict=False):
        canvas.fit(box.x, y, name, name_columns, "accent" if lane.leads else "text")
        swum = round(lane.share * (finish - start - CREATURE_COLUMNS))
        canvas.put(start, y, "─" * swum, "water")
        canvas.put(start + swum, y, "·" * (finish - start - swum) + "║", "dim")
        draw_badge(canvas, start + swum, y, badge)
        figure = lane.figure if wordy else str(lane.score)
        canvas.right(y, figure, "accent" if lane.leads else "text", box.right)


@picture(kept=512)
def race_picture(
    sheet: Canvas, race: Race, names: tuple[str, ...], badges: tuple[int, ...]
) -> None:
    sheet.heading(0, 0, race.title, sheet.width)
    draw_lanes(sheet, Box(0, 1, sheet.width, len(names)), race, names, badges)
