"""Read a workbook's cells as the spreadsheet shows them, in bounded time and memory."""

import io
import re
import warnings
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.ods_sheets import ods_sheets
from gofish_lan.files.sheet_rows import Row, Sheet, add_row
from gofish_lan.files.xlsx_sheets import xlsx_sheets

MOST_UNPACKED_BYTES = 32 * 2**20
MOST_SHEETS = 100
MOST_TAGS = 1_200_000
MOST_CELLS = 4_000_000
"""Empty cells count, and so does each character: one text may stand in every cell."""

_SHEET_ENTRY = re.compile(rb"<(?:\w+:)?sheet\s")


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            plain = _unpacked(data)
            is_ods = "content.xml" in ZipFile(plain).namelist()
            return _within_limit(ods_sheets(plain) if is_ods else xlsx_sheets(plain))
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
            copy.writestr(part.filename, content)
    return plain


def _within_limit(found: Iterator[tuple[str, Iterator[Row]]]) -> list[Sheet]:
    sheets, room = [], MOST_CELLS
    for name, rows in found:
        sheets.append(sheet := Sheet(name, []))
        for row in rows:
            if (room := room - 1 - len(row.cells) - sum(map(len, row.cells))) < 0:
                raise Refusal(f"It has more than the limit of {MOST_CELLS:,} cells and characters.")
            add_row(sheet.rows, row)
    return sheets
