"""The move log, with the table's chat woven in."""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.events import Asked, Laid
from gofish_lan.engine.view import View
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key
from gofish_lan.host.api.snapshots import Remark, TableView
from gofish_lan.language.catalogues import Language
from gofish_lan.language.log import LogLine, log_lines

_PAGE = 4

Rows = list[tuple[str, Ink]]


class MoveLog:
    def __init__(self) -> None:
        self._back = 0
        """How many rows it is scrolled back."""
        self._cache: tuple[object, Rows] = (None, [])

    def keys(self, label: Text) -> list[Key]:
        return [
            Key("pageup", label, lambda: self._scroll(_PAGE)),
            Key("pagedown", "", lambda: self._scroll(-_PAGE)),
            Key("wheelup", "", lambda: self._scroll(1)),
            Key("wheeldown", "", lambda: self._scroll(-1)),
        ]

    def show_latest(self) -> None:
        self._back = 0

    def shown(self, canvas: Canvas) -> None:
        self._back = min(self._back, canvas.furthest_scroll)

    def draw(
        self,
        canvas: Canvas,
        y: int,
        size: tuple[int, int],
        table: TableView,
        view: View,
        remarks: Sequence[Remark],
    ) -> None:
        (columns, rows), language = size, canvas.language
        wanted = rows + self._back
        source = (view.step, columns, wanted, table.names, remarks, language)
        if source != self._cache[0]:
            self._cache = source, _build(table, view, remarks, (columns, wanted), language)
        built = self._cache[1]
        canvas.furthest_scroll = max(0, len(built) - rows)
        end = len(built) - min(self._back, canvas.furthest_scroll)
        for row, (text, ink) in enumerate(built[max(0, end - rows) : end], y):
            canvas.put(2, row, text, ink)
        if end < len(built):
            newer = canvas.padded(_("↓ PgDn for newer moves"))
            canvas.put(2, y + rows - 1, newer.ljust(columns), "select")
            canvas.zone(2, y + rows - 1, columns, 1, self.show_latest)

    def _scroll(self, rows: int) -> None:
        self._back = max(0, self._back + rows)


def draw_remarks(
    canvas: Canvas, x: int, y: int, size: tuple[int, int], remarks: Sequence[Remark]
) -> None:
    columns, rows = size
    lines = [
        line for each in remarks[-rows:] for line in wrap(canvas.say(each.text), columns, "   ")
    ]
    for row, line in enumerate(lines[-rows:], y):
        canvas.put(x, row, line, "chat")


def _build(
    table: TableView,
    view: View,
    remarks: Sequence[Remark],
    size: tuple[int, int],
    language: Language,
) -> Rows:
    columns, wanted = size
    start = max(view.first_event, view.event_count - 2 * wanted)
    entries: list[tuple[float, Text, Ink]] = [
        (line.number, line.text, _ink(line, view))
        for line in log_lines(view, table.names, start)
        if not line.goes_without_saying
    ]
    if not start:
        entries.append((-1, _("{name} dealt.", name=table.seats[view.dealer].name), "dim"))
    elif start == view.first_event:
        entries.append((-1, _("Memory game: only the last round shows."), "dim"))
    for remark in remarks:
        if remark.game == table.game and remark.after >= start:
            entries.append((remark.after - 0.5, remark.text, "chat"))
    entries.sort(key=lambda entry: entry[0])
    return [(row, ink) for _at, text, ink in entries for row in _wrapped(text, columns, language)]


@lru_cache(maxsize=4096)
def _wrapped(text: Text, columns: int, language: Language) -> list[str]:
    """With "Go fish!" kept on one row."""
    cry, joint = language.say(_("Go fish!")), "\N{NO-BREAK SPACE}"
    rows = wrap(language.say(text).replace(cry, cry.replace(" ", joint)), columns, "   ")
    return [row.replace(joint, " ") for row in rows]


def _ink(line: LogLine, view: View) -> Ink:
    event = line.event
    if type(event) is Laid:
        return "accent"
    mine = event.seat == view.seat or (type(event) is Asked and event.target == view.seat)
    return "text" if mine else "dim"
