"""The projector shows every table's race. With more tables than room, the pages take turns."""

import math
from collections.abc import Sequence

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import clip, width
from gofish_lan.frontends.screens.projector import page_of, table_note
from gofish_lan.frontends.tui.art.creatures import draw_dot
from gofish_lan.frontends.tui.art.race import draw_lanes
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.host.api.snapshots import Progress

_NARROWEST = 24
_WIDEST = 70
_NARROWEST_NAME = 10


def place_progress(canvas: Canvas, box: Box, tables: Sequence[Progress]) -> None:
    if not tables:
        canvas.put(box.x, box.y, _("None yet."), "dim")
        return
    rows = min(box.height, max(len(table.names) for table in tables) + 2)
    down = box.height // rows
    most_across = max(1, box.width // _NARROWEST)
    wanted_across = max(math.ceil(len(tables) / down), box.width // _WIDEST, 1)
    across = min(most_across, wanted_across)
    is_one_page = len(tables) <= across * down
    rows_to_share = box.height // math.ceil(len(tables) / across)
    if is_one_page and rows_to_share >= 2 * rows - 1:
        # Each lane grows to as many as five rows, which is deep enough for a creature.
        rows = min(5 * (rows - 2) + 2, rows_to_share)
    columns = box.width // across
    for index, table in enumerate(page_of(tables, across * down, canvas.now)):
        row, column = divmod(index, across)
        tile = Box(box.x + column * columns, box.y + row * rows, columns, rows)
        canvas.tiles[tile] = _table(columns, rows, canvas.lettering, table)


@picture(kept=128)
def _table(sheet: Canvas, table: Progress) -> None:
    sheet.box(0, 0, *sheet.size, "chat" if table.result else "rule")
    end = sheet.put(1, 0, f" {table.code} ", "title")
    inside = Box(0, 0, *sheet.size).inset(2, 1)
    note = table_note(table)
    if (room := sheet.width - end - 4) >= width(sheet.say(note)) or table.result:
        shown = f" {clip(sheet.say(note), room, '…')} "
        sheet.right(0, shown, "good" if table.result else "dim", sheet.width - 1)
    if table.race:
        draw_lanes(sheet, inside, table.race, table.names, table.creatures)
        return
    _draw_names(sheet, inside, table)


def _draw_names(canvas: Canvas, box: Box, table: Progress) -> None:
    """Draw a table's names in as many columns as it takes, and count those that have no room."""
    rows, everyone = max(1, box.height), len(table.names)
    across = max(1, min(math.ceil(everyone / rows), box.width // _NARROWEST_NAME))
    columns = box.width // across
    places = [(box.x + at // rows * columns, box.y + at % rows) for at in range(across * rows)]
    if everyone > len(places):
        x, y = places.pop()
        canvas.put(x, y, f"+{everyone - len(places)}", "dim")
    for (x, y), name, creature in zip(places, table.names, table.creatures, strict=False):
        start = draw_dot(canvas, x, y, creature)
        canvas.fit(start, y, name, x + columns - start - (across > 1), "strong")
