"""For the front of the room: how to join, every table, and the standings."""

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.art.letters import LARGE_ROWS, draw_large, fits_large
from gofish_lan.frontends.tui.art.progress import draw_progress
from gofish_lan.frontends.tui.art.standings import (
    PODIUM_ROWS,
    STANDINGS_COLUMNS,
    TITLES,
    draw_podium,
    draw_standings,
)
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.host.api.snapshots import Room


def draw_join_command(canvas: Canvas, y: int, room: Room) -> int:
    """Large, and beneath it exactly as it is typed. Returns the row below."""
    shown = room.join_commands[0] if room.join_commands else ""
    for line in [shown] if fits_large(canvas, shown) else shown.rsplit(" ", 1):
        if fits_large(canvas, line):
            draw_large(canvas, y, line, "accent")
            y += LARGE_ROWS
    for other in room.join_commands[1:]:
        both = canvas.say(_("{command}  or  {other}", command=shown, other=other))
        if width(both) <= canvas.width - 2:
            shown = both
    canvas.centre(y, shown, "strong")
    return y + 1


def room_status(canvas: Canvas, room: Room) -> str:
    states = (
        (room.paused, _("PAUSED")),
        (room.door_closed, _("DOOR CLOSED")),
        (room.cannot_save, _("CANNOT SAVE")),
    )
    labels: list[Text] = [label for holds, label in states if holds]
    if room.tournament:
        labels.append(room.tournament.line(canvas.now))
        if not room.tournament.over:
            canvas.redraw_in(1)
    return canvas.labels(*labels)


class ProjectorPage(ConnectedPage):
    covers_page = True

    def draw(self, canvas: Canvas) -> None:
        room, tables, standings = (
            self.snapshot.room,
            self.snapshot.progress,
            self.snapshot.standings,
        )
        assert standings is not None
        canvas.header(_("To play, type this in a terminal"), room_status(canvas, room))
        top = draw_join_command(canvas, 2, room) + 1
        if room.tournament and room.tournament.over and not tables:
            draw_podium(canvas, top, standings.rows)
            y = top + PODIUM_ROWS + 1
            rows, across = canvas.height - y, canvas.width // STANDINGS_COLUMNS
            for column in range(across):
                if rest := standings.rows[3 + column * rows :]:
                    draw_standings(canvas, column * STANDINGS_COLUMNS, y, rows, rest)
            return
        columns, rows = canvas.width - STANDINGS_COLUMNS - 4, canvas.height - top - 1
        title = _("Tables: {number}, with each player's sets", number=len(tables))
        canvas.heading(1, top, title, columns)
        draw_progress(canvas, 1, top + 1, (columns, rows), tables)
        canvas.heading(columns + 3, top, TITLES[standings.board], STANDINGS_COLUMNS)
        draw_standings(canvas, columns + 3, top + 1, rows, standings.rows)
