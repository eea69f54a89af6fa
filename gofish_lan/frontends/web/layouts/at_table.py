"""What the three pages of a table share."""

import math

from gofish_lan.common.messages import _
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.web.parts import button, screen
from gofish_lan.frontends.web.tree import Child, Element, el
from gofish_lan.frontends.web.window import Page
from gofish_lan.host.api.snapshots import TableView
from gofish_lan.narration.rule_text import goal_words


class PageAtTable(Page):
    @property
    def _table(self) -> TableView:
        assert self.snapshot.table is not None
        return self.snapshot.table

    def _screen(self, kind: str, *body: Child) -> Element:
        table, status = self._table, self.snapshot.room.tournament
        about = goal_words(table.settings.rules)
        if status and (table.round or not status.over):
            about = status.label(self.window.ticking())
        label = _("Stop watching") if table.me == WATCHER else _("Leave")
        leave = button(label, "leave", "escape", "tool")
        title = _("Table {code}", code=table.code)
        return screen(kind, self.snapshot, title, *body, aside=el("p", about), leave=leave)

    def _seconds_left(self) -> int | None:
        if self._table.deadline is None:
            return None
        return math.ceil(max(0, self._table.deadline - self.window.ticking()))
