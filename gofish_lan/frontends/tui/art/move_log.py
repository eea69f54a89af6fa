"""The move log, with the table's chat woven in where it has no panel of its own."""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens.captions import log_entries
from gofish_lan.frontends.screens.table_talk import GO_FISH
from gofish_lan.frontends.tui.toolkit.box import Box, rows_of
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import NOTHING, line, place_line
from gofish_lan.host.api.snapshots import Remark, TableView

_PAGE = 4


class MoveLog:
    def __init__(self) -> None:
        self.back = 0
        """How many rows it is scrolled back."""
        self._source: object = None
        self._rows: list[Picture] = []
        self._events_told = 0

    def keys(self, label: Text) -> list[Key]:
        return [
            Key("pageup", label, lambda: self._scroll(_PAGE)),
            Key("pagedown", "", lambda: self._scroll(-_PAGE)),
            Key("wheelup", "", lambda: self._scroll(1)),
            Key("wheeldown", "", lambda: self._scroll(-1)),
        ]

    def show_latest(self) -> None:
        self.back = 0

    def shown(self, canvas: Canvas) -> None:
        self.back = min(self.back, canvas.furthest_scroll)

    def place(
        self,
        canvas: Canvas,
        box: Box,
        table: TableView,
        view: View,
        remarks: Sequence[Remark],
        settled: bool = False,
    ) -> None:
        rows, boxes = self._told(canvas.lettering, box.width, table, view, remarks), rows_of(box)
        canvas.furthest_scroll = hidden = max(0, len(rows) - box.height)
        back = min(self.back, hidden)
        # It moves up by several rows at a time, so that most moves only add a line.
        first = (
            hidden - back if back or settled else hidden + -hidden % max(1, min(3, box.height // 2))
        )
        shown = rows[first : first + box.height]
        canvas.tiles.update(zip(boxes, shown + [NOTHING] * (box.height - len(shown)), strict=True))
        if back and boxes:
            place_line(canvas, boxes[-1], canvas.padded(_("↓ PgDn for newer moves")), "select", 0)

    def _told(
        self,
        lettering: Lettering,
        columns: int,
        table: TableView,
        view: View,
        remarks: Sequence[Remark],
    ) -> list[Picture]:
        """The rows so far are kept, and only the new events are added."""
        start: int | None = self._events_told
        if (source := (lettering, columns, table.names, remarks, view.first_event)) != self._source:
            self._source, self._rows, start = source, [], None
        self._events_told = view.event_count
        for words, ink in log_entries(table, view, remarks, start):
            self._rows += _wrapped(words, ink, columns, lettering)
        return self._rows

    def _scroll(self, rows: int) -> None:
        self.back = max(0, self.back + rows)


def place_remarks(canvas: Canvas, box: Box, remarks: Sequence[Remark]) -> None:
    if box.height > 0:
        said = remarks[-box.height :]
        rows = [
            x for each in said for x in _wrapped(each.text, "chat", box.width, canvas.lettering)
        ]
        canvas.tiles.update(zip(rows_of(box), rows[-box.height :], strict=False))


@lru_cache(maxsize=8192)
def _wrapped(text: Text, ink: Ink, columns: int, lettering: Lettering) -> tuple[Picture, ...]:
    """With "Go fish!" kept on one row."""
    say, joint = lettering.language.say, "\N{NO-BREAK SPACE}"
    rows = wrap(say(text).replace(say(GO_FISH), say(GO_FISH).replace(" ", joint)), columns, "   ")
    return tuple([line(columns, lettering, row.replace(joint, " "), ink, 0) for row in rows])
