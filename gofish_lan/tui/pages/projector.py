"""For the front of the room: how to join, every table, and the standings."""

import time

from gofish_lan.host.host import Host
from gofish_lan.tui.art.letters import draw_large
from gofish_lan.tui.art.progress import draw_progress, shown_tables
from gofish_lan.tui.art.standings import (
    PODIUM_ROWS,
    STANDINGS_COLUMNS,
    current_standings,
    draw_podium,
    draw_standings,
)
from gofish_lan.tui.canvas import Action, Canvas
from gofish_lan.tui.page import Key, Page


def draw_join_command(canvas: Canvas, y: int, host: Host) -> None:
    """Four rows: large, and beneath it exactly as it is typed."""
    if host.join_commands:
        draw_large(canvas, y, host.join_commands[0], "accent")
        shown = host.join_commands[:1]
        for other in host.join_commands[1:]:
            if len("  or  ".join([*shown, other])) <= canvas.width - 2:
                shown.append(other)
        canvas.centre(y + 3, "  or  ".join(shown), "strong")


def room_status(canvas: Canvas, host: Host) -> str:
    if host.director.running:
        canvas.redraw_in(1)
    states = ["PAUSED"] * host.venue.paused + ["DOOR CLOSED"] * host.venue.door_closed
    states += ["CANNOT SAVE"] * bool(host.venue.writer.trouble)
    return " · ".join(filter(None, [*states, host.director.status()]))


class ProjectorPage(Page):
    covers_page = True

    def __init__(self, host: Host, leave: Action | None = None) -> None:
        self._host = host
        self._leave = leave

    def draw(self, canvas: Canvas) -> None:
        host, tables = self._host, shown_tables(self._host)
        canvas.header("To play, type this in a terminal", room_status(canvas, host))
        draw_join_command(canvas, 1, host)
        title, standings = current_standings(host)
        if host.director.podium and not tables:
            draw_podium(canvas, 6, standings)
            y = 7 + PODIUM_ROWS
            rows, across = canvas.height - y, canvas.width // STANDINGS_COLUMNS
            for column in range(across):
                if rest := standings[3 + column * rows :]:
                    draw_standings(canvas, column * STANDINGS_COLUMNS, y, rows, rest)
            return
        columns, rows = canvas.width - STANDINGS_COLUMNS - 4, canvas.height - 7
        canvas.heading(1, 6, f"Tables: {len(tables)}, with each player's sets", columns)
        draw_progress(canvas, 1, 7, (columns, rows), tables, time.monotonic())
        canvas.heading(columns + 3, 6, title, STANDINGS_COLUMNS)
        draw_standings(canvas, columns + 3, 7, rows, standings)

    def keys(self) -> list[Key]:
        return [Key("escape", "back", self._leave)] if self._leave else []
