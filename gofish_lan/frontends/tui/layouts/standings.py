"""These layouts show the whole ladder, an event's standings and podium, and past winners."""

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width, wrap
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.screens.standings import (
    BOARD_TITLES,
    NEWCOMERS,
    LessonPodiumScreen,
    StandingsScreen,
    WinnersScreen,
    crowned,
    footnote,
    place_of,
    record_of,
    why_empty,
    with_newcomers_apart,
)
from gofish_lan.frontends.tui.art.creatures import draw_dot
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.art.standings import draw_podium
from gofish_lan.frontends.tui.layouts.practice import draw_summary
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, own_mark
from gofish_lan.frontends.tui.toolkit.layout import Layout, ScrollingLayout, layout_for, scrolling
from gofish_lan.frontends.tui.toolkit.looks import Ink


@layout_for.register(StandingsScreen)
class StandingsLayout(Layout[StandingsScreen]):
    _furthest = 0

    def draw(self, canvas: Canvas) -> None:
        screen, body = self.screen, canvas.body
        title = canvas.labels(screen.heading, screen.season_label)
        has_room = width(canvas.labels(GAME_NAME, title, screen.aside)) <= canvas.width
        is_needed = screen.status and not screen.status.over
        canvas.header(title, screen.aside if has_room or is_needed else "")
        if screen.status and screen.status.over:
            rows = max(7, min(body.height // 2, body.height - screen.standings.total - 1))
            draw_podium(canvas, body.row(0, rows), screen.top, screen.status, screen.moves)
            body = body.below(rows + (body.height > 18))
        if not screen.is_suspense:
            if note := footnote(screen.standings):
                rows = len(wrap(canvas.say(note), canvas.width - 2))
                body = body._replace(height=body.height - rows)
                canvas.centred_paragraph(
                    min(body.bottom, body.y + screen.standings.total + 1), note, "dim"
                )
            self._draw_rows(canvas, body.centred(60, body.height))

    def shown(self, canvas: Canvas) -> None:
        self._furthest = canvas.furthest_scroll

    def actions(self) -> list[Action]:
        actions = scrolling(self._scroll)
        if board := self.screen.other_board:
            brief = _("ladder") if board == "ladder" else _("tournament")
            switch = Action("tab", self.screen.switch_board, ("tab",), BOARD_TITLES[board], brief)
            return [switch, *actions]
        return actions

    def _draw_rows(self, canvas: Canvas, box: Box) -> None:
        standings = self.screen.standings
        lines = with_newcomers_apart(standings.rows)
        canvas.furthest_scroll = max(0, standings.total + (None in lines) - box.height)
        for y, line in enumerate(lines[: box.height], box.y):
            if line is None:
                canvas.put(box.x + 5, y, NEWCOMERS, "dim")
                continue
            is_mine = line == standings.own
            ink: Ink = "title" if is_mine else "text"
            x = canvas.put(box.x, y, f"{own_mark(is_mine)}{place_of(line):>3} ", ink)
            if box.width >= 56:
                x = draw_dot(canvas, x, y, line.creature)
            canvas.fit(x, y, crowned(line.name, line.is_crowned), 16, ink)
            end = canvas.put(x + 16, y, f"{line.score:>5}", ink) + 2
            canvas.fit(end, y, record_of(line), box.right - end, ink)
        if not standings.rows:
            canvas.centred_paragraph(box.y + 2, why_empty(standings), "dim")
        place_seabed(canvas, box.y + max(5, len(lines) + 3))

    def _scroll(self, rows: int) -> None:
        self.screen.start_at(max(0, min(self.screen.standings.first + rows, self._furthest)))


@layout_for.register(LessonPodiumScreen)
class LessonPodiumLayout(ScrollingLayout[LessonPodiumScreen]):
    def draw(self, canvas: Canvas) -> None:
        screen, body = self.screen, canvas.body
        canvas.header(screen.heading, screen.aside)
        if screen.status and screen.top:
            rows = max(5, body.height // 3)
            draw_podium(canvas, body.row(0, rows), screen.top, screen.status, screen.moves)
            body = body.below(rows)
        y = canvas.centred_paragraph(body.y, screen.thanks, "chat") + (body.height > 12)
        box = body.below(y - body.y)
        box = box.centred(72, box.height)
        pearls, *summary = screen.own_lines
        box = box.below(canvas.paragraph(box.x, box.y, pearls, box.width, "strong") - box.y)
        if summary:
            canvas.furthest_scroll = draw_summary(canvas, box, summary, self.scrolled)


@layout_for.register(WinnersScreen)
class WinnersLayout(ScrollingLayout[WinnersScreen]):
    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title, "")
        box = canvas.body.centred(60, canvas.height).below(1)
        rows = [row for line in self.screen.lines for row in wrap(canvas.say(line), box.width)]
        canvas.furthest_scroll = max(0, len(rows) - box.height)
        first = min(self.scrolled, canvas.furthest_scroll)
        for y, row in enumerate(rows[first : first + box.height], box.y):
            canvas.put(box.x, y, row)
        place_seabed(canvas, box.y + len(rows) + 1)
