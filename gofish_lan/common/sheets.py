"""Read CSV, TSV, typed text or xlsx, as people save them. The content decides, not the name."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.sheet_rows import Row, Sheet, add_row
from gofish_lan.common.text_files import decode_text

MOST_BYTES = 4 * 2**20

_SEPARATORS = "\t;|,"
_SAMPLE_ROWS = 200
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[ \t,;]*(?=\n)', re.IGNORECASE)
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)


def read_sheets(path: Path) -> list[Sheet]:
    """The visible sheets that hold anything. A text file is one sheet."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    try:
        return [sheet for sheet in _sheets(data) if sheet.rows]
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def _sheets(data: bytes) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise Refusal(f"It is larger than the limit of {MOST_BYTES // 2**20} MiB.")
    if data.startswith(b"PK\x03\x04"):
        from gofish_lan.common.xlsx import read_workbook  # Slow to import.

        return read_workbook(data)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Refusal(f"It is {kind}. Save it as xlsx, CSV or plain text.")
    text = decode_text(data).rstrip("\0")
    if "\0" in text or _MARKUP.match(text):
        raise Refusal("It is neither plain text nor a workbook. Save it as xlsx or CSV.")
    return [_text_sheet(re.sub("[\v\f\x85\u2028\u2029]", "\n", text))]


def _text_sheet(text: str) -> Sheet:
    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _likely_separator(text)
    rows: list[Row] = []
    # The empty line at the end is a row of its own, unless a quotation mark was left open.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    number, start, cells = 0, 1, [""]
    try:
        for cells in reader:
            number, start = start, reader.line_num + 1
            if cells:
                add_row(rows, Row(number, tuple(cells)))
    except csv.Error:
        raise Refusal(f"Row {start} has a cell that is far too long.") from None
    if cells:
        raise Refusal(f"Row {number} opens a quotation mark that is never closed.")
    return Sheet("", rows, separator == "," and not re.search(r',\S|^"', text, re.MULTILINE))


def _likely_separator(text: str) -> str:
    """A comma is also punctuation, so it wins only by parting far more rows than the others."""
    lines = islice((line for line in io.StringIO(text) if not line.isspace()), _SAMPLE_ROWS)
    unquoted = [re.sub(r'"[^"]*"', "_", line).rstrip() for line in lines]
    parted = {separator: sum(separator in line for line in unquoted) for separator in _SEPARATORS}
    best = max(_SEPARATORS[:-1], key=parted.__getitem__)
    return best if 2 * parted[best] > parted[","] else ","
