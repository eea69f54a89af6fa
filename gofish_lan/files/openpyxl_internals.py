"""This is the one place that reaches inside openpyxl."""

from typing import Any

from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser


class SheetParser(WorkSheetParser):
    """`iter_rows` would lose a raised digit, and make up a million empty rows before a far one."""

    def __init__(self, sheet: Any) -> None:
        book = sheet.parent
        formats = book._date_formats, book._timedelta_formats
        super().__init__(
            sheet._get_source(), sheet._shared_strings, True, book.epoch, *formats, rich_text=True
        )

    def parse_cell(self, element: Any) -> Any:
        """A cell keeps its formula beside its value, and empty text is a value."""
        found = super().parse_cell(element)
        if element.get("t") == "str" and element.findtext(VALUE_TAG) == "":
            found["value"] = ""
        return found, element.findtext(FORMULA_TAG)
