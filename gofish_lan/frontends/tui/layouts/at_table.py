"""What the three pages of a table share."""

import math

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.host.api.snapshots import TableView
from gofish_lan.narration.rule_text import goal_words


class PageAtTable(ConnectedPage):
    @property
    def _table(self) -> TableView:
        assert self.snapshot.table is not None
        return self.snapshot.table

    def _draw_header(self, canvas: Canvas, right: Text = "") -> None:
        table, tournament = self._table, self.snapshot.room.tournament
        clock: Text = ""
        if tournament and (table.round or not tournament.over):
            clock = tournament.label(canvas.now)
            canvas.redraw_in(1)
        goal = goal_words(table.settings.rules)
        canvas.tiles[Box(0, 0, canvas.width, 1)] = _header(
            canvas.width, 1, canvas.lettering, table.code, goal, clock, right
        )

    def _seconds_left(self, canvas: Canvas) -> int | None:
        if self._table.deadline is None:
            return None
        left = max(0, self._table.deadline - canvas.now)
        canvas.redraw_in(left % 1 + 0.01 if left else 1)
        return math.ceil(left)


@picture(kept=2048)
def _header(sheet: Canvas, code: str, goal: Text, clock: Text, right: Text) -> None:
    if clock and sheet.width < 72:
        sheet.header(clock, right)
        return
    table = _("table {code}", code=code)
    whole = sheet.labels(_("Go Fish"), table, goal, clock, right)
    # The clock matters more than the goal.
    sheet.header(
        sheet.labels(table, "" if clock and width(whole) > sheet.width else goal, clock), right
    )
