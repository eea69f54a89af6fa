"""Lay out a workbook's cells as they are seen: formatted, merged or hidden."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.raised_text import Position, positioned
from gofish_lan.files.sheet_rows import MOST_COLUMNS, Row, column_letters


class Run(NamedTuple):
    """A run is a stretch of text with one formatting."""

    text: str
    position: Position = ""
    is_struck: bool = False


class Cell(NamedTuple):
    text: str = ""
    is_struck: bool = False
    is_date: bool = False
    lacks_result: bool = False
    height: int = 1
    width: int = 1


class StoredRow(NamedTuple):
    number: int
    cells: dict[int, Cell]
    """Only the filled cells are kept, by column."""
    is_hidden: bool


def joined(runs: list[Run]) -> tuple[str, bool]:
    """Give a cell's text, and whether all of it is struck through."""
    alike = groupby(runs, lambda run: run.position)
    text = "".join(positioned("".join(run.text for run in group), at) for at, group in alike)
    return text, all(run.is_struck for run in runs if run.text.strip())


def shown_rows(stored: Iterable[StoredRow], hidden_columns: Container[int]) -> Iterator[Row]:
    """A merged cell stands in its first column, in each row that has something of its own."""
    cells: dict[int, Cell] = {}
    ends: dict[int, int] = {}
    for number, filled, is_hidden in stored:
        cells = {column: cell for column, cell in cells.items() if ends[column] > number}
        own = []
        for column, cell in filled.items():
            if column in cells:
                continue
            for covered in range(column, min(column + cell.width, MOST_COLUMNS)):
                cells[covered], ends[covered] = Cell(), number + cell.height
            if column in hidden_columns:
                continue
            if cell.lacks_result:
                raise Refusal(
                    f"The formula in cell {column_letters(column)}{number} has never been worked "
                    "out. Open the workbook in a spreadsheet, and save it once."
                )
            cells[column] = cell
            if cell.text.strip():
                own.append(cell)
        width = max(cells, default=0) + 1
        texts = tuple(cells[x].text if own and x in cells else "" for x in range(width))
        dates = frozenset(column for column, cell in cells.items() if cell.is_date)
        yield Row(number, texts, dates, is_hidden or all(cell.is_struck for cell in own))
