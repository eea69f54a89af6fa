"""This module draws the move log, with the chat woven in where that has no panel of its own."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import width, wrap
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.move_log import (
    LineKind,
    LogEntry,
    MoveLog,
    entries_since,
    ever_shorter,
)
from gofish_lan.frontends.screens.table_talk import GO_FISH
from gofish_lan.frontends.tui.toolkit.box import Box, rows_of
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture, own_mark
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import NOTHING, line, place_line
from gofish_lan.host.api.snapshots import Remark, TableView
from gofish_lan.narration.story import rivals_began

_PAGE = 4
_JOINT = "\N{NO-BREAK SPACE}"
_GAP = "   "
_INKS: dict[LineKind, Ink] = {"own": "text", "text": "dim", "accent": "water"}


class LogScroller:
    """A scroller shows a move log in a box, and remembers how far back it is scrolled."""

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
        """Place the log's rows. When the player's turn comes, the last round is squeezed to fit."""
        lay_out = partial(_wrapped, columns=box.width, lettering=canvas.lettering)
        rows = self._log.rows(table, remarks, lay_out, style=(box.width, canvas.lettering))
        canvas.furthest_scroll = hidden = max(0, len(rows) - box.height)
        back = min(self.back, hidden)
        first = hidden - back
        view = table.view
        assert view is not None
        began = None if back else rivals_began(view)
        if began is None and not (back or view.outcome):
            # It moves up by several rows at a time, so that most moves only add a line.
            step = max(1, min(3, box.height // 2))
            first = step * math.ceil(hidden / step)
        shown = rows[first : first + box.height]
        if began is not None:
            last_round = entries_since(table, view, remarks, began)
            if sum(len(lay_out(x.text, x.kind)) for x in last_round) > box.height:
                said = [entry for entry in last_round if entry.kind == "chat"]
                chat = lay_out(said[-1].text, "chat") if said else ()
                room = box._replace(height=box.height - len(chat))
                if squeezed := _squeezed(ever_shorter(table, view, began), room, canvas.lettering):
                    shown = [*squeezed, *chat]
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


def _squeezed(
    tellings: Iterable[Sequence[LogEntry]], box: Box, lettering: Lettering
) -> list[Picture]:
    """Return the rows of the first telling that fits, or no rows if none does.

    As few turns as possible share their rows.
    """
    for turns in tellings:
        for sharing in range(len(turns) + 1):
            rows = _run_together(turns[:sharing], box.width, lettering)
            for turn in turns[sharing:]:
                rows += _wrapped(turn.text, turn.kind, box.width, lettering)
            if len(rows) <= box.height:
                return rows
    return []


def _run_together(turns: Sequence[LogEntry], columns: int, lettering: Lettering) -> list[Picture]:
    """Return rows in which a turn begins where the last one ends, if its first words fit there."""
    rows: list[tuple[str, LineKind]] = []
    for turn in turns:
        words, kind = _said(turn.text, lettering).replace(" ", _JOINT, 2), turn.kind
        if rows and width(rows[-1][0] + _GAP + words.split(" ")[0]) <= columns - 2:
            start, kind_before = rows.pop()
            words = start + _GAP + words
            kind = "own" if kind_before == "own" else kind
        first, *others = wrap(words, columns - 2, "  ")
        rows += [(first, kind), *((row, turn.kind) for row in others)]
    return [_row(words, kind, columns, lettering) for words, kind in rows]


@lru_cache(maxsize=8192)
def _wrapped(text: Text, kind: LineKind, columns: int, lettering: Lettering) -> tuple[Picture, ...]:
    rows = wrap(_said(text, lettering), columns - 2, "  ")
    return tuple([_row(row, kind, columns, lettering) for row in rows])


def _said(text: Text, lettering: Lettering) -> str:
    """Put an entry into words, joined so that "Go fish!" stays whole and no number starts a row."""
    say = lettering.language.say
    joined = say(text).replace(say(GO_FISH), say(GO_FISH).replace(" ", _JOINT))
    return re.sub(r" (?=\d+[.),])", _JOINT, joined)


def _row(words: str, kind: LineKind, columns: int, lettering: Lettering) -> Picture:
    marked = f"{own_mark(kind == 'own')} {words.replace(_JOINT, ' ')}"
    return line(columns, lettering, marked, _INKS.get(kind, kind), 0)
