"""Read a workbook's cells as the spreadsheet shows them, in bounded time and memory."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from odfdo import Document
from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.cell.rich_text import CellRichText

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.number_formats import shown_number
from gofish_lan.files.openpyxl_internals import filled_cells
from gofish_lan.files.sheet_rows import MOST_COLUMNS, Row, Sheet, add_row

MOST_UNPACKED_BYTES = 8 * 2**20
MOST_SHEETS = 100
MOST_TAGS = 400_000
MOST_CELLS = 1_200_000
"""Empty cells count, and so does each character: one text may stand in every cell."""

_MOMENTS = (date, time, timedelta)
_SHEET_ENTRY = re.compile(rb"<(?:\w+:)?sheet\s")
_SPACE_COUNT = re.compile(rb"""\s[\w.-]+:c\s*=\s*["'][^"'<]*["']""")
"""With it, an ods file can ask for a billion spaces, where one will do."""
_STRICT = b"http://purl.oclc.org/ooxml/"
_SCRIPTS = {"sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋₋"}
_DECIMAL_COMMA = str.maketrans(".,", ",.")
_COMMA_LANGUAGE = re.compile(rb":language\b[^<>]*>(?:de|fr|nl|es|pl|it|pt)(?!-(?:CH|LI|MX|US))\b")
_COMMA_WORKSHEETS = re.compile(
    ">(?:Arbeitsblätter|Feuilles de calcul|Werkbladen|Hojas de cálculo|Arkusze|Fogli di lavoro"
    "|Planilhas|Folhas de cálculo)<".encode()
)


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            plain = _unpacked(data)
            is_ods = "content.xml" in ZipFile(plain).namelist()
            return _within_limit(_ods_sheets(plain) if is_ods else _xlsx_sheets(plain))
    except Refusal:
        raise
    except Exception:  # What the libraries raise for a damaged file has no common class.
        raise Refusal("It is damaged, or is no workbook. Save it as xlsx or CSV.") from None


def _unpacked(data: bytes) -> io.BytesIO:
    """The sizes that a zip file declares may be lies, so its parts are measured as they come."""
    plain, room, tags = io.BytesIO(), MOST_UNPACKED_BYTES, 0
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(plain, "w") as copy:
        for part in packed.infolist():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError(part.compress_type)
            with packed.open(part) as file:
                content = file.read(room + 1)
            if (room := room - len(content)) < 0:
                most = MOST_UNPACKED_BYTES // 2**20
                raise Refusal(f"Unpacked, it is larger than the limit of {most} MiB.")
            if (tags := tags + content.count(b"<")) > MOST_TAGS:
                raise Refusal(f"It has too many cells: the limit is {MOST_TAGS:,} XML tags.")
            if len(_SHEET_ENTRY.findall(content)) > MOST_SHEETS:
                raise Refusal(f"It has more than the limit of {MOST_SHEETS} sheets.")
            if part.filename == "xl/workbook.xml" and _STRICT in content:
                raise Refusal("It is in Strict Open XML. Save it as an ordinary Excel workbook.")
            copy.writestr(part.filename, _SPACE_COUNT.sub(b"", content))
    return plain


def _has_decimal_comma(plain: io.BytesIO) -> bool:
    """A workbook keeps no decimal sign, but its properties give away its author's language."""
    with ZipFile(plain) as book:
        names = {"docProps/app.xml", "docProps/core.xml"}.intersection(book.namelist())
        properties = b"".join(map(book.read, names))
    return bool(_COMMA_LANGUAGE.search(properties) or _COMMA_WORKSHEETS.search(properties))


def _within_limit(found: Iterator[tuple[str, Iterator[Row]]]) -> list[Sheet]:
    sheets, room = [], MOST_CELLS
    for name, rows in found:
        sheets.append(sheet := Sheet(name, []))
        for row in rows:
            if (room := room - 1 - len(row.cells) - sum(map(len, row.cells))) < 0:
                raise Refusal(f"It has more than the limit of {MOST_CELLS:,} cells and characters.")
            add_row(sheet.rows, row)
    return sheets


def _xlsx_sheets(plain: io.BytesIO) -> Iterator[tuple[str, Iterator[Row]]]:
    signs = _DECIMAL_COMMA if _has_decimal_comma(plain) else {}
    book = load_workbook(plain, read_only=True, data_only=True, keep_links=False, rich_text=True)
    sheets: list[Any] = book.worksheets
    for sheet in (each for each in sheets if each.sheet_state == "visible"):
        yield sheet.title, _xlsx_rows(sheet, signs)


def _xlsx_rows(sheet: Any, signs: dict[int, int]) -> Iterator[Row]:
    for number, filled in filled_cells(sheet):
        width = min(max(filled, default=0) + 1, MOST_COLUMNS)
        cells = [filled.get(column, EMPTY_CELL) for column in range(width)]
        dates = (at for at, cell in enumerate(cells) if isinstance(cell.value, _MOMENTS))
        yield Row(number, tuple(_shown(cell, signs) for cell in cells), frozenset(dates))


def _shown(cell: Any, signs: dict[int, int]) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return shown_number(value, cell.number_format or "", signs)
        case CellRichText():
            return "".join(
                x if isinstance(x, str) else _scripted(x.text, x.font.vertAlign) for x in value
            )
    return str(value).removesuffix(" 00:00:00").replace("_x000D_", "")


def _scripted(text: str, position: str | None) -> str:
    """Raised or lowered, in letters that stay so."""
    letters = _SCRIPTS.get((position or "")[:3])
    if letters and not text.strip("0123456789+-−"):
        return text.translate(str.maketrans("0123456789+-−", letters))
    return f"^{text}" if letters == _SCRIPTS["sup"] else text


def _ods_sheets(plain: io.BytesIO) -> Iterator[tuple[str, Iterator[Row]]]:
    document = Document(plain)
    styles: list[Any] = document.get_styles("text")
    positions = {
        style.name: (style.get_properties("text") or {}).get("style:text-position")
        for style in styles
    }
    for span in document.body.spans:
        span.text = _scripted(span.text, str(positions.get(span.style)))
    for at, table in enumerate(document.body.tables):
        if document.get_table_displayed(at):
            yield table.name or "", _ods_rows(table)


def _ods_rows(table: Any) -> Iterator[Row]:
    """A row or a cell says how often it is repeated, and empty ones run on to the sheet's edge."""
    number = 1
    for row in table.get_elements(".//table:table-row"):
        texts: list[str] = []
        dates = set()
        for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
            if cell.type in ("date", "time"):
                dates.add(len(texts))
            shown = " ".join(each.inner_text for each in cell.get_elements("text:p"))
            texts += [shown] * min(cell.repeated or 1, MOST_COLUMNS - len(texts))
        while texts and not texts[-1]:
            texts.pop()
        for offset in range(row.repeated or 1) if texts else ():
            yield Row(number + offset, tuple(texts), frozenset(dates))
        number += row.repeated or 1
