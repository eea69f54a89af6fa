"""Read the sheets of an Excel workbook."""

import io
import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.number_formats import shown_date, shown_number
from gofish_lan.files.openpyxl_internals import SheetParser
from gofish_lan.files.raised_text import Position
from gofish_lan.files.sheet_rows import MOST_COLUMNS, Row
from gofish_lan.files.shown_cells import Cell, Run, StoredRow, joined, shown_rows

_POSITIONS: dict[str, Position] = {"superscript": "^", "subscript": "_"}
_LINK = re.compile(r'HYPERLINK\((?:"[^"]*", *)?"([^"]*)"\)', re.IGNORECASE)
_DECIMAL_COMMA = str.maketrans(".,", ",.")
_COMMA_LANGUAGE = re.compile(rb":language\b[^<>]*>(?:de|fr|nl|es|pl|it|pt)(?!-(?:CH|LI|MX|US))\b")
_COMMA_WORKSHEETS = re.compile(
    ">(?:Arbeitsblätter|Feuilles de calcul|Werkbladen|Hojas de cálculo|Arkusze|Fogli di lavoro"
    "|Planilhas|Folhas de cálculo)<".encode()
)


def xlsx_sheets(plain: io.BytesIO) -> Iterator[tuple[str, Iterator[Row]]]:
    with ZipFile(plain) as parts:
        names = {"docProps/app.xml", "docProps/core.xml", "xl/workbook.xml"}
        about = b"".join(map(parts.read, names.intersection(parts.namelist())))
    if b"http://purl.oclc.org/ooxml/" in about:
        raise Refusal("It is in Strict Open XML. Save it as an ordinary Excel workbook.")
    # A workbook keeps no decimal sign, but its properties give away its author's language.
    has_comma = _COMMA_LANGUAGE.search(about) or _COMMA_WORKSHEETS.search(about)
    # Programs that cannot calculate say so, and store either nothing or 0 for a formula.
    no_results = (None, 0) if b'fullCalcOnLoad="1"' in about else (None,)
    book = load_workbook(plain, read_only=True, data_only=True, keep_links=False, rich_text=True)
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        yield sheet.title, _rows(sheet, _DECIMAL_COMMA if has_comma else {}, no_results)


def _rows(sheet: Any, signs: dict[int, int], no_results: tuple[object, ...]) -> Iterator[Row]:
    parser: Any = SheetParser(sheet)
    rows = list(parser.parse())  # The merges come after the rows.
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    sizes = {(x.min_row, x.min_col): (x.size["rows"], x.size["columns"]) for x in merges}
    hidden_columns = {
        column
        for span in parser.column_dimensions.values()
        if _is_hidden(span, "width")
        for column in range(MOST_COLUMNS)[int(span["min"]) - 1 : int(span["max"])]
    }
    hidden = {int(at) for at, row in parser.row_dimensions.items() if _is_hidden(row, "ht")}

    def filled(found: list[tuple[dict[str, Any], str | None]]) -> Iterator[tuple[int, Cell]]:
        for stored, formula in found:
            lacks_result = formula is not None and stored["value"] in no_results
            if lacks_result and (link := _LINK.fullmatch(formula or "")):
                stored["value"], lacks_result = link[1], False
            cell: Any = ReadOnlyCell(sheet, **stored)
            if (lacks_result or cell.value is not None) and cell.column <= MOST_COLUMNS:
                text, is_struck = joined(list(_runs(cell, signs)))
                size = sizes.get((cell.row, cell.column), (1, 1))
                is_date = cell.data_type == "d"
                yield cell.column - 1, Cell(text, is_struck, is_date, lacks_result, *size)

    stored_rows = (StoredRow(at, dict(filled(found)), at in hidden) for at, found in rows)
    return shown_rows((row for row in stored_rows if row.cells), hidden_columns)


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get(size, 1)) == 0


def _runs(cell: Any, signs: dict[int, int]) -> Iterator[Run]:
    for part in cell.value if isinstance(cell.value, CellRichText) else [cell.value]:
        font = getattr(part, "font", cell.font)
        match part:
            case bool():
                text = str(part).upper()
            case int() | float():
                text = shown_number(part, cell.number_format or "", signs)
            case date() | time() | timedelta():
                text = shown_date(part, cell.number_format)
            case _:
                text = str(part).replace("_x000D_", "")
        yield Run(text, _POSITIONS.get(font.vertAlign, ""), bool(font.strike))
