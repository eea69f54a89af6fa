"""The move log, with the table's chat woven in where it has no panel of its own."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import wrap
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.move_log import LineKind, MoveLog
from gofish_lan.frontends.screens.table_talk import GO_FISH
from gofish_lan.frontends.tui.toolkit.box import Box, rows_of
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture, own_mark
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import NOTHING, line, place_line
from gofish_lan.host.api.snapshots import Remark, TableView

_PAGE = 4
_INKS: dict[LineKind, Ink] = {"own": "text", "text": "dim", "accent": "water"}


class LogScroller:
    """A move log in a box, and how far back it is scrolled."""

    def __init__(self, log: MoveLog[Picture]) -> None:
        self.back = 0
        self._log = log

    def actions(self, brief: Text) -> list[Action]:
        return [
            Action("log up", partial(self._scroll, _PAGE), ("pageup",), _("scroll the log"), brief),
            Action("log down", partial(self._scroll, -_PAGE), ("pagedown",)),
            Action("log wheel up", partial(self._scroll, 1), ("wheelup",)),
            Action("log wheel down", partial(self._scroll, -1), ("wheeldown",)),
            Action("log latest", self.show_latest),
        ]

    def show_latest(self) -> None:
        self.back = 0

    def shown(self, canvas: Canvas) -> None:
        self.back = min(self.back, canvas.furthest_scroll)

    def place(self, canvas: Canvas, box: Box, table: TableView, remarks: Sequence[Remark]) -> None:
        lay_out = partial(_wrapped, columns=box.width, lettering=canvas.lettering)
        rows = self._log.rows(table, remarks, lay_out, style=(box.width, canvas.lettering))
        canvas.furthest_scroll = hidden = max(0, len(rows) - box.height)
        back = min(self.back, hidden)
        first = hidden - back
        if not (back or (table.view and table.view.outcome)):
            # It moves up by several rows at a time, so that most moves only add a line.
            first += -hidden % max(1, min(3, box.height // 2))
        shown = rows[first : first + box.height]
        boxes = rows_of(box)
        canvas.tiles.update(zip(boxes, shown + [NOTHING] * (box.height - len(shown)), strict=True))
        if back and boxes:
            place_line(canvas, boxes[-1], canvas.padded(_("↓ PgDn for newer moves")), "select", 0)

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
def _wrapped(text: Text, kind: LineKind, columns: int, lettering: Lettering) -> tuple[Picture, ...]:
    """With "Go fish!" kept on one row, and no number left alone on the last."""
    say, joint = lettering.language.say, "\N{NO-BREAK SPACE}"
    joined = say(text).replace(say(GO_FISH), say(GO_FISH).replace(" ", joint))
    joined = re.sub(r" (?=\d+\.$)", joint, joined)
    rows = [row.replace(joint, " ") for row in wrap(joined, columns - 2, "  ")]
    ink = _INKS.get(kind, kind)
    mark = own_mark(kind == "own")
    return tuple([line(columns, lettering, f"{mark} {row}", ink, 0) for row in rows])
