"""A listing is a table of rows that follows the host by changing only what has changed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.widgets import DataTable

from gofish_lan.frontends.console.console import Console, let_players_in
from gofish_lan.frontends.console.spans import Line, as_text

_REST = 200
"""The last column is this wide. It runs off the edge, so no window's size matters to it."""
_ROWS_AT_A_TIME = 25
_LINES_AT_A_TIME = 6


class Row(NamedTuple):
    key: str
    cells: Sequence[Line]
    subject: str | None = None
    """The subject is what Enter opens: a player's id, or a table's code."""


class Listing(DataTable[Text], can_focus=False):
    def __init__(
        self,
        console: Console,
        id: str,
        headings: Mapping[str, int],
        pick: Callable[["Listing", str], None],
    ) -> None:
        super().__init__(id=id, cursor_type="row")
        self.chosen: str | None = None
        """The cursor stays with this row's key, wherever the row moves."""
        self._navigator = console
        self._headings = headings
        self._pick = pick
        self._listed: dict[str, Row] = {}
        self._size_seen = Size()

    @property
    def subject(self) -> str | None:
        rows = list(self._listed.values())
        return rows[self.cursor_row].subject if rows else None

    @property
    def room_for_last_column(self) -> int:
        taken = sum(self._headings.values()) + 2 * len(self._headings) + 1
        return max(20, (self.size.width or self.app.size.width) - taken)

    def on_mount(self) -> None:
        for heading, columns in self._headings.items():
            self.add_column(Text(heading), width=columns or _REST, key=heading)

    def on_resize(self, event: events.Resize) -> None:
        if event.size == self._size_seen:
            event.prevent_default()  # Only the number of rows differs, so what is drawn holds.
        else:
            self._size_seen = event.size
            self._navigator.on_change()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        keys = list(self._listed)
        row = event.style.meta.get("row", -1)
        if 0 <= row < len(keys):
            self._navigator.on_click(partial(self._pick, self, keys[row]))

    def step(self, rows: int) -> None:
        """Move the cursor. A single step goes round, and a longer one stops at the end."""
        if keys := list(self._listed):
            at = self.cursor_row + rows
            at = at % len(keys) if abs(rows) == 1 else max(0, min(at, len(keys) - 1))
            self.choose(keys[at])

    def choose(self, key: str | None) -> None:
        self.chosen = key
        at = list(self._listed).index(key) if key in self._listed else 0
        if at != self.cursor_row:
            self.move_cursor(row=at)

    async def show(self, rows: Sequence[Row]) -> None:
        wanted, before = {row.key: row for row in rows}, self._listed
        gone = before.keys() - wanted.keys()
        if list(wanted.values()) == list(before.values()):
            self.choose(self.chosen)
            return
        if len(gone) > _ROWS_AT_A_TIME:
            self.clear()
            before = {}
        for key in gone & before.keys():
            self.remove_row(key)
        for key, row in wanted.items():
            if key in before:
                self._change(before[key], row)
                continue
            self.add_row(*map(as_text, row.cells), key=key)
            if self.row_count % _ROWS_AT_A_TIME == 0:
                await let_players_in()  # Textual measures the new rows meanwhile.
        self._listed = wanted
        self._put_in_order()
        self.choose(self.chosen)
        await self._draw_ahead()

    async def _draw_ahead(self) -> None:
        """Draw the rows in sight a few at a time, which Textual would otherwise do at one go."""
        for y in range(self.size.height):
            if y % _LINES_AT_A_TIME == 0:
                await let_players_in()
            self.render_line(y)

    def _change(self, old: Row, new: Row) -> None:
        for heading, was, cell in zip(self._headings, old.cells, new.cells, strict=True):
            if cell != was:
                self.update_cell(new.key, heading, as_text(cell))

    def _put_in_order(self) -> None:
        if [row.key.value for row in self.ordered_rows] != list(self._listed):
            # `sort` offers a row's cells but not its key.
            first = next(iter(self._headings))
            place = {id(self.get_cell(key, first)): at for at, key in enumerate(self._listed)}
            self.sort(first, key=lambda cell: place[id(cell)])
