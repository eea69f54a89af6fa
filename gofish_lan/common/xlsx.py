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
_DECIMAL = re.compile(r"([#,]*)(0*)(?:\.(0*)(#*))?")
# Quoted or escaped text, a currency, a colour, padding, the number, or a sign that stands as it is.
_FORMAT_PART = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|([#0?][#0?,.]*(?:[\\ ]+[#0?]+(?=/))?'
    r"(?:/[#?\d]+)?|General)|(.)"
)
_DECIMAL_COMMA = str.maketrans(".,", ",.")
_COMMA_LANGUAGE = re.compile(rb"<dc:language>(?:de|fr|nl|es|pl|it|pt)(?!-(?:CH|LI|MX|US))\b")
_COMMA_WORKSHEETS = re.compile(
    ">(?:Arbeitsblätter|Feuilles de calcul|Werkbladen|Hojas de cálculo|Arkusze|Fogli di lavoro"
    "|Planilhas|Folhas de cálculo)<".encode()
)


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            plain = _unpacked(data)
            signs = _DECIMAL_COMMA if _has_decimal_comma(plain) else {}
            book = load_workbook(plain, read_only=True, data_only=True, keep_links=False)
            return _visible_sheets(book.worksheets, signs)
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


def _has_decimal_comma(plain: io.BytesIO) -> bool:
    """A workbook keeps no decimal sign, but its properties give away its author's language."""
    with ZipFile(plain) as book:
        names = {"docProps/app.xml", "docProps/core.xml"}.intersection(book.namelist())
        properties = b"".join(map(book.read, names))
    return bool(_COMMA_LANGUAGE.search(properties) or _COMMA_WORKSHEETS.search(properties))


def _visible_sheets(worksheets: list[Any], signs: dict[int, int]) -> list[Sheet]:
    sheets, room = [], MOST_CELLS
    for worksheet in (each for each in worksheets if each.sheet_state == "visible"):
        worksheet.reset_dimensions()  # Some programs declare a size of one cell.
        rows: list[Row] = []
        for number, cells in enumerate(worksheet.iter_rows(), 1):
            texts = tuple(_shown(cell, signs) for cell in cells)
            if (room := room - 1 - len(texts) - sum(map(len, texts))) < 0:
                raise Refusal(f"It has more than the limit of {MOST_CELLS:,} cells and characters.")
            if any(texts):
                dates = (at for at, cell in enumerate(cells) if isinstance(cell.value, _MOMENTS))
                add_row(rows, Row(number, texts, frozenset(dates)))
        sheets.append(Sheet(worksheet.title, rows))
    return sheets


def _shown(cell: Any, signs: dict[int, int]) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "", signs)
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")


def _number(value: float, number_format: str, signs: dict[int, int]) -> str:
    """Decimals, percentages and fractions, with any unit. Other formats give the bare number."""
    general = f"{value:.15g}".translate(signs)
    if number_format == "General" or len(number_format) > 120 or not abs(value) < 1e15:
        return general
    parts = _FORMAT_PART.findall(number_format.partition(";")[0])
    patterns = [part[3].replace("\\", "") for part in parts if part[3]]
    bare = "".join(part[4] for part in parts)
    if len(patterns) != 1 or len(patterns[0]) > 40 or re.search("[A-Za-z@]", bare):
        return general
    if fraction := _FRACTION.fullmatch(patterns[0]):
        digits = _fraction(abs(value), fraction[2], is_mixed=bool(fraction[1]))
    elif decimal := _DECIMAL.fullmatch(patterns[0]):
        digits = _decimal(abs(value), "%" in bare, *decimal.groups("")).translate(signs)
    else:
        digits = general.removeprefix("-")
    shown = "".join(digits if part[3] else "".join(part) for part in parts)
    return f"{'-' if value < 0 else ''}{shown.strip()}"


def _decimal(
    value: float, is_percentage: bool, grouping: str, zeros: str, fixed: str, optional: str
) -> str:
    places = len(fixed + optional)
    scaled = Decimal(f"{value:.15g}").scaleb(places + (2 if is_percentage else 0))
    rounded = scaled.to_integral_value(ROUND_HALF_UP).scaleb(-places)
    digits = len(zeros) + (places + 1 if places else 0)
    text = f"{rounded:0{digits}{',' if ',' in grouping else ''}.{places}f}"
    return re.sub(f"0{{0,{len(optional)}}}$", "", text, count=1).removesuffix(".")


def _fraction(value: float, below: str, is_mixed: bool) -> str:
    if below.isdecimal():
        denominator = int(below)
    else:
        denominator = Fraction(value).limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(value * denominator)
    whole, rest = divmod(numerator, denominator)
    if is_mixed and not rest:
        return str(whole)
    if is_mixed and whole:
        return f"{whole} {rest}/{denominator}"
    return f"{numerator}/{denominator}"
