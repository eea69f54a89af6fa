"""For the front of the room: how to join, every table, and the standings."""

import time

from gofish_lan.frontends.tui.art.letters import LARGE_ROWS, draw_large, fits_large
from gofish_lan.frontends.tui.art.progress import draw_progress, shown_tables
from gofish_lan.frontends.tui.art.standings import (
    PODIUM_ROWS,
    STANDINGS_COLUMNS,
    current_standings,
    draw_podium,
    draw_standings,
)
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.page import Key, Page
from gofish_lan.host.host import Host


def draw_join_command(canvas: Canvas, y: int, host: Host) -> int:
    """Large, and beneath it exactly as it is typed. Returns the row below."""
    shown = host.join_commands[:1]
    for command in shown:
        for line in [command] if fits_large(canvas, command) else command.rsplit(" ", 1):
            if fits_large(canvas, line):
                draw_large(canvas, y, line, "accent")
                y += LARGE_ROWS
    for other in host.join_commands[1:]:
        if len("  or  ".join([*shown, other])) <= canvas.width - 2:
            shown.append(other)
    canvas.centre(y, "  or  ".join(shown), "strong")
    return y + 1


def room_status(canvas: Canvas, host: Host) -> str:
    if host.director.running:
        canvas.redraw_in(1)
    states = ["PAUSED"] * host.runtime.paused + ["DOOR CLOSED"] * host.runtime.door_closed
    states += ["CANNOT SAVE"] * bool(host.runtime.writer.trouble)
    return " · ".join(filter(None, [*states, host.director.status()]))


class ProjectorPage(Page):
    covers_page = True

    def __init__(self, host: Host, leave: Action | None = None) -> None:
        self._host = host
        self._leave = leave

    def draw(self, canvas: Canvas) -> None:
        host, tables = self._host, shown_tables(self._host)
        canvas.header("To play, type this in a terminal", room_status(canvas, host))
        top = draw_join_command(canvas, 2, host) + 1
        title, standings = current_standings(host)
        if host.director.podium and not tables:
            draw_podium(canvas, top, standings)
            y = top + PODIUM_ROWS + 1
            rows, across = canvas.height - y, canvas.width // STANDINGS_COLUMNS
            for column in range(across):
                if rest := standings[3 + column * rows :]:
                    draw_standings(canvas, column * STANDINGS_COLUMNS, y, rows, rest)
            return
        columns, rows = canvas.width - STANDINGS_COLUMNS - 4, canvas.height - top - 1
        canvas.heading(1, top, f"Tables: {len(tables)}, with each player's sets", columns)
        draw_progress(canvas, 1, top + 1, (columns, rows), tables, time.monotonic())
        canvas.heading(columns + 3, top, title, STANDINGS_COLUMNS)
        draw_standings(canvas, columns + 3, top + 1, rows, standings)

    def keys(self) -> list[Key]:
        return [Key("escape", "back", self._leave)] if self._leave else []
