"""The projector shows the room who has come in, then the games, and at last the podium."""

import math

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.frontends.screens.projector import (
    NEW_ARRIVAL_SECONDS,
    ProjectorScreen,
    page_of,
    room_states,
    table_summary,
    tables_counted,
)
from gofish_lan.frontends.screens.standings import BOARD_TITLES
from gofish_lan.frontends.tui.art.class_race import draw_class_goal, place_teams
from gofish_lan.frontends.tui.art.confetti import draw_confetti
from gofish_lan.frontends.tui.art.creatures import colour_of, draw_dot
from gofish_lan.frontends.tui.art.letters import (
    LARGE_ROWS,
    capitals,
    draw_large,
    draw_lettered,
    lettered,
)
from gofish_lan.frontends.tui.art.progress import place_progress
from gofish_lan.frontends.tui.art.qr_code import place_qr, qr_size
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.art.standings import (
    STANDINGS_COLUMNS,
    draw_podium,
    draw_standings,
)
from gofish_lan.frontends.tui.layouts.live_table import (
    LEAST_ROWS,
    ROWS_FOR_LARGE,
    draw_live_table,
    least_columns,
)
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.api.snapshots import LiveTable, Person

_BUBBLE_FRAMES = ("·", "°", "( )")
_BUBBLE_SECONDS = 0.1
# A QR code must leave this much room for the rest of the show.
_COLUMNS_FOR_NAMES = 40
_COLUMNS_FOR_PODIUM = 48
_COLUMNS_FOR_RACES = 72
_COLUMNS_FOR_TEAMS = 146
_ROWS_FOR_LEADERS = 4
_ROWS_FOR_SIDE = 10
_COLUMNS_FOR_LIVE_AND_SIDE = 96
_COLUMNS_FOR_SUMMARY = 36


@layout_for.register(ProjectorScreen)
class ProjectorLayout(Layout[ProjectorScreen]):
    def draw(self, canvas: Canvas) -> None:
        phase, status = self.screen.phase, self.screen.snapshot.room.event
        if phase == "gathering":
            canvas.header(_("To play, type this in a terminal"), self._room_status(canvas))
            self._draw_gathering(canvas)
            return
        ways_in = self._join_line(canvas.width - 36, canvas, self.screen.web_address)
        canvas.header(ways_in, self._room_status(canvas))
        if phase == "racing":
            self._draw_play(canvas, status)
        elif status and phase == "teamwork":
            self._draw_lesson(canvas, status)
        elif status:
            self._draw_finale(canvas, status)

    def _draw_gathering(self, canvas: Canvas) -> None:
        body = canvas.body
        command = self.screen.join_command
        rows = 6 if canvas.height >= 30 else 3
        large = lettered(canvas, command, canvas.width - (rows > 3), rows)
        if not large:
            # The command is broken before its address, or else only the address is large.
            parts = [lettered(canvas, x, canvas.width, 3) for x in command.rsplit(" ", 1)]
            has_two_lines = all(parts) and body.height >= 19
            large = parts[0] + parts[-1] if has_two_lines else parts[-1]
        draw_lettered(canvas, Box(0, body.y, canvas.width, len(large)), large, "accent")
        y = body.y + len(large) + (rows > 3)
        canvas.centre(y, self._join_line(body.width, canvas), "strong")
        body = body.below(y + 1 - body.y)
        if canvas.height >= 36:
            place_seabed(canvas, canvas.height - 6)
            body = body._replace(height=body.height - 6)
        body, side = self._draw_web_invitation(canvas, body)
        if self.screen.standings.rows:
            if body.width >= 72:
                body, side = body.split(STANDINGS_COLUMNS)
            if side:
                self._draw_leaders(canvas, side)
        if tables := self.screen.snapshot.progress:
            rows = min(body.height // 2, max(len(table.names) for table in tables) + 3)
            canvas.heading(body.x, body.bottom - rows, tables_counted(len(tables)), body.width)
            place_progress(canvas, body.row(1 - rows, rows - 1), tables)
            body = body._replace(height=body.height - rows)
        here = self.screen.headcount
        canvas.heading(
            body.x, body.y, canvas.labels(here, "" if tables else _("Tables: none yet")), body.width
        )
        self._draw_arrivals(canvas, body.below(1))

    def _draw_web_invitation(self, canvas: Canvas, box: Box) -> tuple[Box, Box | None]:
        """Draw the page's address and QR code, and return the room that is left.

        That is a box beside the code, and one beneath it if that is large enough to be of use.
        """
        if not (address := self.screen.web_address):
            return box.below(1), None
        size = qr_size(canvas, address, box.width - _COLUMNS_FOR_NAMES - 2, box.height)
        if not size:
            canvas.centre(box.y, _in_a_browser(canvas, address), "strong")
            return box.below(2), None
        rest, side = box.split(size[0])
        place_qr(canvas, side.row(0, size[1]), address)
        canvas.right(rest.y + 1, _("Or scan the code, or open"), "text", rest.right)
        canvas.right(rest.y + 2, clip(address, rest.width, "…"), "accent", rest.right)
        side = side.below(size[1] + 1)
        return rest.below(4), side if side.height >= _ROWS_FOR_LEADERS else None

    def _draw_arrivals(self, canvas: Canvas, box: Box) -> None:
        arrivals = self.screen.show.arrivals
        if self._draw_large_arrivals(canvas, box):
            return
        columns = max((width(each.name) for each in arrivals), default=0) + 6
        across = max(1, box.width // columns)
        pitch = 2 if len(arrivals) <= across * (box.height // 2) else 1
        for index, person in enumerate(arrivals[-across * box.height :] if box.height else ()):
            row, column = divmod(index, across)
            x, y = box.x + column * columns, box.y + (row + 1) * pitch - 1
            if not self._is_bubbling(canvas, person.name, Box(x, y, 5, 1)):
                self._draw_name(canvas, x, y, person)

    def _draw_large_arrivals(self, canvas: Canvas, box: Box) -> bool:
        """Draw the names in large letters if they all fit, and return whether they did."""
        x = box.x
        y = box.y + 1
        placed = []
        for person in self.screen.show.arrivals:
            rows = lettered(canvas, capitals(person.name), box.width, LARGE_ROWS)
            columns = max(width(person.name) + 6, len(rows[0]) if rows else 0)
            if x + columns > box.right:
                x, y = box.x, y + LARGE_ROWS + 2
            placed.append((Box(x, y, columns, LARGE_ROWS), person, bool(rows)))
            x += columns + 5
        if y + LARGE_ROWS >= box.bottom or canvas.height < 30:
            return False
        for place, person, is_large in placed:
            if not self._is_bubbling(canvas, person.name, place.row(1)):
                if is_large:
                    draw_large(canvas, place, person.name, colour_of(person.creature))
                self._draw_name(canvas, place.x, place.bottom, person)
        return True

    def _is_bubbling(self, canvas: Canvas, name: str, row: Box) -> bool:
        """Draw the bubble that a new name first rises as, and return whether it still is one."""
        frame = self._seconds_here(canvas, name) / _BUBBLE_SECONDS
        if is_bubbling := self.screen.moves and frame < len(_BUBBLE_FRAMES):
            canvas.centre(row.y, _BUBBLE_FRAMES[int(frame)], "water", row.x, row.width)
            canvas.next_frame_in(_BUBBLE_SECONDS)
        return is_bubbling

    def _draw_name(self, canvas: Canvas, x: int, y: int, person: Person) -> None:
        left = NEW_ARRIVAL_SECONDS - self._seconds_here(canvas, person.name)
        if left > 0:
            canvas.redraw_in(left + 0.01)
        x = draw_dot(canvas, x, y, person.creature) - 1
        canvas.put(x, y, f" {person.name} ", "notice" if left > 0 else "strong")

    def _seconds_here(self, canvas: Canvas, name: str) -> float:
        return canvas.now - self.screen.arrived_at.get(name, -math.inf)

    def _draw_play(self, canvas: Canvas, status: EventStatus | None) -> None:
        body, side, tables = canvas.body, None, self.screen.snapshot.progress
        live, has_clock = self.screen.show.live, bool(status and not status.over)
        live = live if body.height >= LEAST_ROWS else None
        # In a small window the live game needs the room, unless there is a clock to show.
        if body.width >= (_COLUMNS_FOR_LIVE_AND_SIDE if live and not has_clock else 72):
            body, side = self._split_for_play(canvas, has_clock)
        if status and not status.over:
            top = side or body
            rows = 6 if top.height >= 28 and top.width >= 34 else 3
            draw_large(canvas, top.row(0, rows), status.clock(canvas.now), "accent")
            canvas.centre(top.y + rows, status.line(), "strong", top.x, top.width)
            if side:
                side = side.below(rows + 2)
            else:
                body = body.below(rows + 1)
        if side and not self.screen.has_leaders:
            self._draw_highlights(canvas, side)
        elif side:
            rows = min(side.height // 2, max(3, len(self.screen.standings.rows) + 1))
            self._draw_leaders(canvas, side.row(0, rows))
            self._draw_highlights(canvas, side.below(rows + 1))
        elif self.screen.show.highlights and not live:
            canvas.fit(
                body.x, body.bottom - 1, self.screen.show.highlights[0].text, body.width, "text"
            )
            body = body._replace(height=body.height - 1)
        if live and body.height >= LEAST_ROWS and body.width >= least_columns(live):
            self._draw_live(canvas, body, live)
        else:
            canvas.heading(body.x, body.y, tables_counted(len(tables)), body.width)
            place_progress(canvas, body.below(1), tables)

    def _draw_lesson(self, canvas: Canvas, status: EventStatus) -> None:
        body, address, score = canvas.body, self.screen.web_address, self.screen.class_score
        draw_confetti(canvas, self.screen.cheered_at, canvas.height)
        if size := address and qr_size(
            canvas, address, body.width - _COLUMNS_FOR_TEAMS, body.height - 1
        ):
            body, side = body.split(max(size[0], width(address)))
            place_qr(canvas, side.row(0, size[1]).centred(*size), address)
            canvas.centre(side.y + size[1], address, "strong", side.x, side.width)
        elif address:
            canvas.centre(body.bottom - 1, _in_a_browser(canvas, address), "strong")
            body = body._replace(height=body.height - 1)
        body = draw_class_goal(canvas, body, score, status.clock(canvas.now))
        place_teams(canvas, body, score.teams)

    def _draw_live(self, canvas: Canvas, box: Box, live: LiveTable) -> None:
        """Draw the live game above the other tables, which get a race each, or else a line."""
        others = self.screen.other_tables
        spare = box.height - (ROWS_FOR_LARGE if box.height > ROWS_FOR_LARGE else LEAST_ROWS)
        race_rows = max((len(table.names) + 2 for table in others), default=0)
        across = max(1, box.width // _COLUMNS_FOR_SUMMARY)
        has_races = 0 < race_rows <= spare
        rows = race_rows if has_races else min(spare, math.ceil(len(others) / across))
        draw_live_table(canvas, box.row(0, box.height - rows), live, self.screen.flights)
        foot = box.below(box.height - rows)
        if has_races:
            place_progress(canvas, foot, others)
        elif rows:
            columns = foot.width // min(across, len(others))
            for index, table in enumerate(page_of(others, across * rows, canvas.now)):
                left, y = foot.x + index % across * columns, foot.y + index // across
                x = canvas.put(left, y, table.code, "title") + 1
                canvas.fit(x, y, table_summary(table), left + columns - x - 1, "text")

    def _split_for_play(self, canvas: Canvas, has_clock: bool) -> tuple[Box, Box]:
        """Return the room for the games, and a side, with a QR code for latecomers if it fits."""
        body, address = canvas.body, self.screen.web_address
        columns = max(STANDINGS_COLUMNS, body.width // 4)
        widest = min(body.width // 3, body.width - _COLUMNS_FOR_RACES - 2)
        rows = body.height - _ROWS_FOR_SIDE - (8 if has_clock else 0) - 1
        if not (address and (size := qr_size(canvas, address, widest, rows))):
            return body.split(columns)
        body, side = body.split(max(columns, size[0]))
        place_qr(canvas, side.row(-size[1] - 1, size[1]).centred(*size), address)
        canvas.centre(side.bottom - 1, address, "strong", side.x, side.width)
        return body, side._replace(height=side.height - size[1] - 2)

    def _draw_leaders(self, canvas: Canvas, box: Box) -> None:
        canvas.heading(box.x, box.y, BOARD_TITLES[self.screen.standings.board], box.width)
        draw_standings(canvas, box.below(1), self.screen.standings)

    def _draw_highlights(self, canvas: Canvas, box: Box) -> None:
        canvas.heading(box.x, box.y, self.screen.highlights_title, box.width)
        y = box.y + 1
        for index, highlight in enumerate(self.screen.show.highlights):
            lines = wrap(canvas.say(highlight.text), box.width, "  ")
            if y + len(lines) > box.bottom:
                return
            for line in lines:
                canvas.put(box.x, y, line, "dim" if index else "text")
                y += 1

    def _draw_finale(self, canvas: Canvas, status: EventStatus) -> None:
        body, rows = canvas.body, self.screen.standings.rows
        address = self.screen.web_address
        if size := address and qr_size(
            canvas, address, body.width - _COLUMNS_FOR_PODIUM, body.height
        ):
            body, side = body.split(size[0])
            place_qr(canvas, side.row(0, size[1]), address)
        elif address:
            canvas.centre(body.y, _in_a_browser(canvas, address), "dim")
            body = body.below(1)
        lines = wrap(canvas.say(self.screen.thanks), body.width)[: body.height // 3]
        podium = body.row(0, min(40, body.height - max(2, len(lines)) - 1))
        draw_podium(canvas, podium, rows, status, self.screen.moves)
        for y, line in enumerate(lines, podium.bottom + 1):
            canvas.centre(y, line, "chat", body.x, body.width)

    def _join_line(self, columns: int, canvas: Canvas, address: str = "") -> str:
        """Return the command for joining, with as many of the other ways in as fit."""
        shown, *others = self.screen.snapshot.room.join_commands or ("",)
        for other in filter(None, (address, *others)):
            both = canvas.say(_("{command}  or  {other}", command=shown, other=other))
            shown = both if width(both) <= columns else shown
        return shown

    def _room_status(self, canvas: Canvas) -> str:
        room = self.screen.snapshot.room
        labels = room_states(room)
        if room.event and room.event.over and canvas.width >= 72:
            labels.append(room.event.line())
        return canvas.labels(*labels)


def _in_a_browser(canvas: Canvas, address: str) -> str:
    """Return the line that gives the page's address. The words give way, so that it stays whole."""
    line = canvas.say(_("In a browser, open {address}", address=address))
    return line if width(line) <= canvas.width else address
