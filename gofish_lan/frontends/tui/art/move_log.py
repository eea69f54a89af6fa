"""The move log, with the table's chat woven in."""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.events import Asked, Laid
from gofish_lan.engine.view import View
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.host.tables.chat import Remark
from gofish_lan.language.log import LogLine, log_lines

_PAGE = 4


class MoveLog:
    def __init__(self) -> None:
        self._back = 0
        """How many rows it is scrolled back."""
        self._rows: list[tuple[str, Ink]] = []
        self._built_from: object = None

    def keys(self, label: str) -> list[Key]:
        return [
            Key("pageup", label, lambda: self._scroll(_PAGE)),
            Key("pagedown", "", lambda: self._scroll(-_PAGE)),
            Key("wheelup", "", lambda: self._scroll(1)),
            Key("wheeldown", "", lambda: self._scroll(-1)),
        ]

    def show_latest(self) -> None:
        self._back = 0

    def draw(
        self,
        canvas: Canvas,
        y: int,
        size: tuple[int, int],
        sight: Sight,
        view: View,
        remarks: Sequence[Remark],
    ) -> None:
        columns, rows = size
        wanted = rows + self._back
        source = (view.step, columns, wanted, sight.names, [each.number for each in remarks])
        if source != self._built_from:
            self._built_from, self._rows = source, _build(sight, view, remarks, columns, wanted)
        self._back = max(0, min(self._back, len(self._rows) - rows))
        end = len(self._rows) - self._back
        for row, (text, ink) in enumerate(self._rows[max(0, end - rows) : end], y):
            canvas.put(2, row, text, ink)
        if self._back:
            canvas.put(2, y + rows - 1, " ↓ PgDn for newer moves ".ljust(columns), "select")
            canvas.zone(2, y + rows - 1, columns, 1, self.show_latest)

    def _scroll(self, rows: int) -> None:
        self._back = max(0, self._back + rows)


def draw_remarks(
    canvas: Canvas, x: int, y: int, size: tuple[int, int], remarks: Sequence[Remark]
) -> None:
    columns, rows = size
    lines = [line for remark in remarks[-rows:] for line in wrap(remark.text, columns, "   ")]
    for row, line in enumerate(lines[-rows:], y):
        canvas.put(x, row, line, "chat")


def _build(
    sight: Sight, view: View, remarks: Sequence[Remark], columns: int, wanted: int
) -> list[tuple[str, Ink]]:
    first = sight.log_start
    start = max(first, len(view.events) - 2 * wanted)
    entries: list[tuple[float, str, Ink]] = [
        (line.number, line.text, _ink(line, view))
        for line in log_lines(view, sight.names, start)
        if not line.goes_without_saying
    ]
    if start == first:
        dealt = f"{sight.seats[view.dealer].name} dealt."
        entries.append((-1, "Memory game: only the last round shows." if first else dealt, "dim"))
    for remark in remarks:
        game, events = remark.after
        if game == sight.game and events >= start:
            entries.append((events - 0.5, remark.text, "chat"))
    entries.sort(key=lambda entry: entry[0])
    return [(row, ink) for _, text, ink in entries for row in _wrapped(text, columns)]


@lru_cache(maxsize=4096)
def _wrapped(text: str, columns: int) -> list[str]:
    """With "Go fish" kept on one row."""
    rows = wrap(text.replace("Go fish", "Go\N{NO-BREAK SPACE}fish"), columns, "   ")
    return [row.replace("\N{NO-BREAK SPACE}", " ") for row in rows]


def _ink(line: LogLine, view: View) -> Ink:
    event = line.event
    if type(event) is Laid:
        return "accent"
    mine = event.seat == view.seat or (type(event) is Asked and event.target == view.seat)
    return "text" if mine else "dim"
