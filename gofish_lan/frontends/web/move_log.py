"""The move log, with the table's chat woven in."""

from collections.abc import Sequence

from gofish_lan.common.messages import _
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens.captions import log_entries
from gofish_lan.frontends.web.parts import log_box, log_line
from gofish_lan.frontends.web.tree import Element
from gofish_lan.host.api.snapshots import Remark, TableView


class MoveLog:
    """The lines so far are kept, and only the new events are added."""

    def __init__(self) -> None:
        self._source: object = None
        self._lines: list[Element] = []
        self._events_told = 0

    def draw(self, table: TableView, view: View, remarks: Sequence[Remark]) -> Element:
        start: int | None = self._events_told
        if (source := (table.names, remarks, view.first_event)) != self._source:
            self._source, self._lines, start = source, [], None
        self._events_told = view.event_count
        self._lines += [log_line(*entry) for entry in log_entries(table, view, remarks, start)]
        return log_box(_("Moves"), self._lines)
