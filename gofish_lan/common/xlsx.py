"""Read a workbook's cells as the spreadsheet shows them, in bounded time and memory."""

import io
import re
import warnings
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.sheet_rows import Row, Sheet, add_row

MOST_UNPACKED_BYTES = 8 * 2**20
MOST_SHEETS = 100
MOST_TAGS = 400_000
MOST_CELLS = 1_200_000
"""Empty cells count, and so does each character: one text may stand in every cell."""

_MOMENTS = (date, time, timedelta)
_SHEET_ENTRY = re.compile(rb"<(?:\w+:)?sheet\s")
_FRACTION = re.compile(r"([#0]+ +)?[?#0]+/([?#]+|[1-9]\d*)")
_DECIMAL = re.compile(r"([#,]*)(0+)(?:\.(0+))?( ?%)?")


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            return _visible_sheets(book.worksheets)
    except Refusal:
        raise
    except Exception:  # What openpyxl raises for a damaged file has no common class.
        raise Refusal(
            "It is damaged, or is not an xlsx workbook. Save it as xlsx or CSV."
        ) from None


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
            copy.writestr(part.filename, content)
    return plain


def _visible_sheets(worksheets: list[Any]) -> list[Sheet]:
    sheets, room = [], MOST_CELLS
    for worksheet in (each for each in worksheets if each.sheet_state == "visible"):
        worksheet.reset_dimensions()  # Some programs declare a size of one cell.
        rows: list[Row] = []
        for number, cells in enumerate(worksheet.iter_rows(), 1):
            texts = tuple(map(_shown, cells)) if cells else ()
            if (room := room - 1 - len(texts) - sum(map(len, texts))) < 0:
                raise Refusal(f"It has more than the limit of {MOST_CELLS:,} cells and characters.")
            if any(texts):
                dates = (at for at, cell in enumerate(cells) if isinstance(cell.value, _MOMENTS))
                add_row(rows, Row(number, texts, frozenset(dates)))
        sheets.append(Sheet(worksheet.title, rows))
    return sheets


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")


def _number(value: float, number_format: str) -> str:
    """Decimals, percentages and fractions. Any other format gives the bare number."""
    general = f"{value:.15g}"
    if len(number_format) > 40 or not abs(value) < 1e15:
        return general
    pattern = number_format.partition(";")[0].replace("\\", "")
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(value, fraction[2], is_mixed=bool(fraction[1]))
    if not (decimal := _DECIMAL.fullmatch(pattern)):
        return general
    grouping, zeros, places, percent = decimal.groups("")
    scaled = Decimal(general).scaleb(len(places) + (2 if percent else 0))
    rounded = scaled.to_integral_value(ROUND_HALF_UP).scaleb(-len(places))
    digits = len(zeros) + (len(places) + 1 if places else 0)
    return f"{rounded:0{digits}{',' if ',' in grouping else ''}.{len(places)}f}{percent}"


def _fraction(value: float, below: str, is_mixed: bool) -> str:
    if below.isdecimal():
        denominator = int(below)
    else:
        denominator = Fraction(value).limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(abs(value) * denominator)
    whole, rest = divmod(numerator, denominator)
    sign = "-" if value < 0 else ""
    if is_mixed and not rest:
        return f"{sign}{whole}"
    if is_mixed and whole:
        return f"{sign}{whole} {rest}/{denominator}"
    return f"{sign}{numerator}/{denominator}"
