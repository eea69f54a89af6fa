"""The one place that reaches inside openpyxl."""

from collections.abc import Iterator
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser


def filled_cells(sheet: Any) -> Iterator[tuple[int, dict[int, ReadOnlyCell]]]:
    """Each row's number, and its cells by column.

    `iter_rows` would lose a raised digit, and make up a million empty rows before a far one.
    """
    book = sheet.parent
    formats = {"date_formats": book._date_formats, "timedelta_formats": book._timedelta_formats}
    parser = WorkSheetParser(
        sheet._get_source(), sheet._shared_strings, True, book.epoch, rich_text=True, **formats
    )
    for number, found in parser.parse():
        filled = (each for each in found if each["value"] is not None)
        yield number, {each["column"] - 1: ReadOnlyCell(sheet, **each) for each in filled}
