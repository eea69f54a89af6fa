"""The move log tells a game turn by turn, with the table's chat woven in."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from gofish_lan.common.messages import Text, _
from gofish_lan.engine.events import Laid
from gofish_lan.engine.view import View
from gofish_lan.host.api.snapshots import Remark, TableView
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.story import concerns
from gofish_lan.narration.turns import Turn, in_short, in_turns, summed_up

Row = TypeVar("Row")
LineKind = Literal["dim", "chat", "accent", "text", "own"]
"""An `own` line concerns this player."""
MOVES_TITLE = _("Moves")
# These positions lie before the first event. The first is for chat from before this game.
_EARLIER = -2
_DEAL = -1


class LogEntry(NamedTuple):
    position: float
    """The position is an event's number. Chat lies half-way between two, or before them all."""
    text: Text
    kind: LineKind


class MoveLog(Generic[Row]):
    """A move log keeps the rows that a front end has made, and redoes only the latest turn."""

    def __init__(self) -> None:
        self._basis: object = None
        self._rows: list[Row] = []
        self._events_told = 0
        self._latest_turn = 0
        self._rows_before_it = 0

    def rows(
        self,
        table: TableView,
        remarks: Sequence[Remark],
        lay_out: Callable[[Text, LineKind], Iterable[Row]],
        style: Hashable = None,
    ) -> list[Row]:
        """Return all the rows, calling `lay_out` for each entry that is new or has changed.

        `style` is whatever else `lay_out` depends on, so a new style redoes every row.
        """
        view = table.view
        assert view is not None
        basis = style, table.names, remarks, view.first_event
        if basis != self._basis:
            self._basis = basis
            self._rows = []
            entries = _whole_log(table, view, remarks)
        elif view.event_count != self._events_told:
            del self._rows[self._rows_before_it :]
            entries = entries_since(table, view, remarks, self._latest_turn)
        else:
            return self._rows
        self._events_told = view.event_count
        turns = (int(x.position) for x in entries if x.kind not in ("chat", "dim"))
        self._latest_turn = max(turns, default=view.first_event)
        for entry in entries:
            if entry.position < self._latest_turn:
                self._rows += lay_out(entry.text, entry.kind)
        self._rows_before_it = len(self._rows)
        for entry in entries:
            if entry.position >= self._latest_turn:
                self._rows += lay_out(entry.text, entry.kind)
        return self._rows


def entries_since(
    table: TableView, view: View, remarks: Sequence[Remark], start: int
) -> list[LogEntry]:
    """Return the turns from event number `start` on, each followed by what was said during it."""
    turns = [_entry(table, turn) for turn in in_turns(log_lines(view, table.names, start))]
    chat = [entry for entry in _chat(table, remarks) if entry.position > start]
    return sorted([*turns, *chat], key=lambda entry: entry.position)


def ever_shorter(table: TableView, view: View, start: int) -> Iterator[list[LogEntry]]:
    """Yield the turns from `start` on, first in full and then with one more shortened each time.

    The longest turns are shortened first.
    """
    turns = in_turns(log_lines(view, table.names, start))
    entries = [_entry(table, turn) for turn in turns]
    yield list(entries)
    for at in sorted(range(len(turns)), key=lambda at: -len(turns[at])):
        entries[at] = entries[at]._replace(text=in_short(turns[at], table.names))
        yield list(entries)


def _entry(table: TableView, turn: Turn) -> LogEntry:
    return LogEntry(turn[0].number, summed_up(turn, table.names), _kind(turn, table.me))


def _whole_log(table: TableView, view: View, remarks: Sequence[Remark]) -> list[LogEntry]:
    start = view.first_event
    opening = _("{name} dealt.", name=table.names[view.dealer])
    earlier = [entry for entry in _chat(table, remarks) if entry.position < start]
    if start:
        opening = _("Memory game: only the last round shows.")
        earlier = [entry for entry in earlier if entry.position > start - 1]
    turns = entries_since(table, view, remarks, start)
    entries = [LogEntry(_DEAL, opening, "dim"), *earlier, *turns]
    return sorted(entries, key=lambda entry: entry.position)


def _chat(table: TableView, remarks: Sequence[Remark]) -> list[LogEntry]:
    return [
        LogEntry(remark.after - 0.5 if remark.game == table.game else _EARLIER, remark.text, "chat")
        for remark in remarks
    ]


def _kind(turn: Turn, me: int) -> LineKind:
    events = [line.event for line in turn]
    if any(concerns(event, me) for event in events):
        return "own"
    return "accent" if any(type(event) is Laid for event in events) else "text"
