"""The move log, with the table's chat woven in."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from gofish_lan.common.messages import Text, _
from gofish_lan.engine.events import Asked, Event, Laid
from gofish_lan.engine.view import View
from gofish_lan.host.api.snapshots import Remark, TableView
from gofish_lan.narration.log import log_lines

Row = TypeVar("Row")
LineKind = Literal["dim", "chat", "accent", "text", "own"]
"""An `own` line concerns this player."""
MOVES_TITLE = _("Moves")


class LogEntry(NamedTuple):
    position: float
    """Among the game's events."""
    text: Text
    kind: LineKind


class MoveLog(Generic[Row]):
    """It keeps the rows that a front end has made of it so far, and adds only the new moves."""

    def __init__(self) -> None:
        self._basis: object = None
        self._rows: list[Row] = []
        self._events_told = 0

    def rows(
        self,
        table: TableView,
        remarks: Sequence[Remark],
        lay_out: Callable[[Text, LineKind], Iterable[Row]],
        style: Hashable = None,
    ) -> list[Row]:
        """`style` is whatever else `lay_out` depends on."""
        view = table.view
        assert view is not None
        basis = style, table.names, remarks, view.first_event
        if basis == self._basis:
            entries = _moves(table, view, self._events_told)
        else:
            self._basis = basis
            self._rows = []
            entries = _whole_log(table, view, remarks)
        self._events_told = view.event_count
        for entry in entries:
            self._rows += lay_out(entry.text, entry.kind)
        return self._rows


def _whole_log(table: TableView, view: View, remarks: Sequence[Remark]) -> list[LogEntry]:
    start = view.first_event
    opening = _("{name} dealt.", name=table.names[view.dealer])
    if start:
        opening = _("Memory game: only the last round shows.")
    chat = [
        LogEntry(remark.after - 0.5 if remark.game == table.game else -2, remark.text, "chat")
        for remark in remarks
        if not start or (remark.game == table.game and remark.after >= start)
    ]
    entries = [LogEntry(-1, opening, "dim"), *chat, *_moves(table, view, start)]
    return sorted(entries, key=lambda entry: entry.position)


def _moves(table: TableView, view: View, start: int) -> list[LogEntry]:
    if start >= view.event_count:
        return []
    return [
        LogEntry(line.number, line.text, _kind(line.event, table.me))
        for line in log_lines(view, table.names, start)
        if not line.goes_without_saying
    ]


def _kind(event: Event, me: int) -> LineKind:
    if event.seat == me or (type(event) is Asked and event.target == me):
        return "own"
    return "accent" if type(event) is Laid else "text"
