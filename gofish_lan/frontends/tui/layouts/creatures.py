"""This layout shows the creatures that a player can choose from, in a grid."""

import math

from gofish_lan.frontends.screens.creatures import CreatureScreen
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, draw_creature
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for

_ACROSS = 5


@layout_for.register(CreatureScreen)
class CreatureLayout(Layout[CreatureScreen]):
    def draw(self, canvas: Canvas) -> None:
        screen, body, across = self.screen, canvas.body, _across(canvas)
        canvas.header(screen.title)
        times = 2 if body.width >= 125 and body.height >= 33 else 1
        columns = min(body.width // across, times * CREATURE_COLUMNS + 8)
        rows = times * CREATURE_ROWS + 2
        down = math.ceil(len(screen.creatures) / across)
        shown = scrolled(down, screen.selected // across, body.height // rows)
        grid = body.centred(across * columns, len(shown) * rows)
        for number, creature in enumerate(screen.creatures):
            if (row := number // across) in shown:
                x, y = grid.x + number % across * columns, grid.y + (row - shown.start) * rows
                box, is_selected = Box(x, y, columns, rows - 1), number == screen.selected
                draw_creature(canvas, box.row(0, rows - 2), creature.picture)
                label = f"{cursor(is_selected)}{canvas.say(creature.one)} "
                canvas.centre(box.bottom - 1, label, "due" if is_selected else "text", x, columns)
                canvas.zone(box, f"creature {number}")
        if shown.stop < down:
            canvas.right(body.bottom - 1, "▼", "dim")

    def shown(self, canvas: Canvas) -> None:
        self.screen.across = _across(canvas)


def _across(canvas: Canvas) -> int:
    return min(_ACROSS, canvas.body.width // (CREATURE_COLUMNS + 3))
