"""Read CSV, typed text or a workbook as rows of text. The content decides, not the name."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.text_files import decode_text
from gofish_lan.files.raised_text import positioned
from gofish_lan.files.sheet_rows import Row, Sheet, add_row

MOST_BYTES = 4 * 2**20
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")

_SAMPLE_ROWS = 200
_TOP_CHARACTERS = 1000
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[ \t,;]*(?=\n)', re.IGNORECASE)
_ANKI_SETTING = re.compile(r"^#(separator|html|\w+ column|columns|tags|deck|notetype):(.*)", re.M)
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)


def read_sheets(path: Path, code_page: str | None = None) -> list[Sheet]:
    """Read the visible sheets that hold anything. A text file is one sheet."""
    try:
        with path.open("rb") as file:
            return sheets_in(file.read(MOST_BYTES + 1), code_page)
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}.") from None


def sheets_in(data: bytes, code_page: str | None = None) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise Refusal(f"It is larger than the limit of {MOST_BYTES // 2**20} MiB.")
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Refusal(f"It is {kind}. Save it as xlsx, CSV or plain text.")
    if data.startswith(b"PK\x03\x04"):
        from gofish_lan.files.workbooks import read_workbook  # Slow to import.

        sheets = read_workbook(data)
    else:
        text, used, other = decode_text(data, code_page)
        if "\0" in (text := text.rstrip("\0")) or _MARKUP.match(text):
            raise Refusal("It is neither plain text nor a workbook. Save it as xlsx or CSV.")
        sheet = _text_sheet(re.sub("[\v\f\x85\u2028\u2029]", "\n", text))
        sheets = [sheet._replace(code_page=used, other_code_page=other)]
    if not any(sheet.rows for sheet in sheets):
        raise Refusal("It is empty.")
    return [sheet for sheet in sheets if sheet.rows]


def _text_sheet(text: str) -> Sheet:
    anki = dict(_ANKI_SETTING.findall(text[:_TOP_CHARACTERS]))
    text = _ANKI_SETTING.sub("", text) if anki else text
    separator = _ANKI_SEPARATORS.get(anki.get("separator", "").lower(), "")
    separator = separator if separator in text else ""  # It may have been saved again since.
    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    separator = separator or _likely_separator(text)
    rows: list[Row] = []
    # The empty line at the end is a row of its own, unless a quotation mark was left open.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    number, start, cells = 0, 1, [""]
    try:
        for cells in reader:
            number, start = start, reader.line_num + 1
            if cells:
                add_row(rows, Row(number, _fields_of_note(cells, anki) if anki else tuple(cells)))
    except csv.Error:
        raise Refusal(f"Row {start} has a cell that is far too long.") from None
    if cells:
        raise Refusal(f"Row {number} opens a quotation mark that is never closed.")
    return Sheet("", rows, separator == "," and not re.search(r',\S|^"', text, re.MULTILINE))


def _fields_of_note(cells: list[str], settings: dict[str, str]) -> tuple[str, ...]:
    """Anki says at the top of an export which columns are its own, and whether it wrote HTML."""
    own = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    fields = ["" if str(number) in own else cell for number, cell in enumerate(cells, 1)]
    fields = [re.sub(r"\[sound:[^][]*]", "", field) for field in fields]
    is_html = settings.get("html", "").strip() == "true"
    return tuple(map(_text_of_html, fields) if is_html else fields)


def _text_of_html(field: str) -> str:
    from bs4 import BeautifulSoup  # Slow to import.

    field = field.replace("<img", "&lt;img")  # It must not vanish unsaid.
    page = BeautifulSoup(f"<p>{re.sub('<(?=br|div)', ' <', field)}</p>", "html.parser")
    for tag in reversed(page.find_all(["sup", "sub"])):
        tag.replace_with(positioned(tag.get_text(), "^" if tag.name == "sup" else "_"))
    return page.get_text()


def _likely_separator(text: str) -> str:
    """Choose the separator. `csv.Sniffer` is misled by titles, decimal commas and `Larsen, Mia`."""
    lines = islice((line for line in io.StringIO(text) if not line.isspace()), _SAMPLE_ROWS)
    unquoted = [re.sub(r'"[^"]*"', "_", line).rstrip() for line in lines]

    def rows_with(pattern: str) -> int:
        return sum(bool(re.search(pattern, line)) for line in unquoted)

    best = max("\t;|", key=lambda separator: rows_with(re.escape(separator)))
    parted = rows_with(re.escape(best))
    # A comma before a space or inside a number may be punctuation. Any other is a border.
    borders = rows_with(r"(?<!\d),\S|,[^\d\s]")
    is_punctuation = best == "|" or (best == ";" and not rows_with(r";\S"))
    has_commas = borders > parted or (borders == parted and is_punctuation)
    return "," if has_commas or 2 * parted <= rows_with(",") else best
