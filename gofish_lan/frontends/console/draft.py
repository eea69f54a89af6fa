"""A draft is one reading, laid out for the grid. It is made in a thread, and never changes."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from gofish_lan.common.safe_text import clean
from gofish_lan.files.reading import Doubt, Place, Reading
from gofish_lan.files.sheet_rows import Row, Sheet, add_row

T = TypeVar("T")

Corrections = Mapping[tuple[str, int], Mapping[int, str]]
"""Corrections hold the new texts by the sheet's name and the row's number, and then by column."""


def corrected(sheet: Sheet, corrections: Corrections) -> Sheet:
    rows: list[Row] = []
    for row in sheet.rows:
        if new := corrections.get((sheet.name, row.number)):
            columns = range(max(len(row.cells), max(new) + 1))
            cells = tuple(new.get(column, row.cell(column)) for column in columns)
            add_row(rows, row._replace(cells=cells, dates=row.dates.difference(new)))
        else:
            rows.append(row)
    return sheet._replace(rows=rows)


class Draft(Generic[T]):
    def __init__(self, reading: Reading[T], described: Callable[[T], str], total: str) -> None:
        """`total` says what would be added."""
        self.reading, self.total = reading, total
        self._in_file = {row.number: row for row in reading.sheet.rows}
        self._as_read: dict[int, list[Row]] = {}
        for row in (*filter(None, {reading.header, *reading.captions}), *reading.rows):
            self._as_read.setdefault(row.number, []).append(row)
        self.rows = [x for n, row in self._in_file.items() for x in self._as_read.get(n, [row])]
        """The rows of a typed list are split or joined as they were read."""
        self.positions = {row.number: at for at, row in enumerate(self.rows)}
        self.columns = range(max(len(row.cells) for row in self.rows))
        self.outcomes = {
            row: described(item)
            for row, (_number, item) in zip(reading.rows, reading.taken, strict=True)
        }
        self.left_out = dict(reading.left_out)
        self.doubts = sorted(reading.doubts, key=lambda doubt: not doubt.is_fault)
        self.doubt_at: dict[Place, Doubt] = {
            place: doubt for doubt in reversed(self.doubts) for place in doubt.places
        }
        self.doubt_in_row = {x.row: doubt for doubt in reversed(self.doubts) for x in doubt.places}

    def line_behind(self, row: Row) -> Row | None:
        """Give the file's own row, if the one that is shown has been split or joined from it."""
        own = self._in_file[row.number]
        is_same = all(clean(cell) in clean(own.cell(at)) for at, cell in enumerate(row.cells))
        return None if is_same and len(self._as_read.get(row.number, ())) < 2 else own
