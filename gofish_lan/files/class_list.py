"""Take the names, and nothing else, out of a teacher's file."""

import re
import unicodedata
from collections.abc import Iterator

import regex

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clean
from gofish_lan.files import pupils
from gofish_lan.files.choices import (
    FileChoices,
    Reading,
    Unclear,
    check_letters,
    chosen_sheet,
    is_same,
    names_of,
    wanted_rows,
)
from gofish_lan.files.headings import meanings_of, meanings_of_word, plain_words
from gofish_lan.files.name_columns import (
    LIST_MARK,
    Layout,
    columns_meaning,
    header_of,
    layout_of,
    looks_like_name,
)
from gofish_lan.files.pupils import Order, Pupil
from gofish_lan.files.sheet_rows import Row, Sheet

LONGEST_FULL_NAME = 100

_NO_NAME = re.compile(r"#.*|//.*|.*:(\s.*)?|\S+@\S+\.\w+|[\W\d_]*|\d+\w|n/a", re.IGNORECASE)
_ASIDE = re.compile(r"\s+\([^()]*\)|[\s,]+<?[^\s@]+@[^\s@]+\.\w+>?|\s+[-–—#]\s.*")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$")
_SYMBOL = regex.compile(r"(?V1)\p{L}[[\p{S}\p{No}¶¿§]--[\0-~´]]|[£¥¯]\p{L}")
"""What another code page makes of a letter in a name."""
_HEADING = {"name", "given", "family", "person", "pupil", "given-first", "family-first"}


def read_class_list(sheets: list[Sheet], choices: FileChoices, group: str = "") -> Reading[Pupil]:
    """Of a file with several classes it takes the one that is called `group`, if there is one."""
    likely = [sheet for sheet in sheets if header_of(sheet.rows)] or sheets
    if len(likely) > 1 and choices.sheet is None:
        cause = f"It has several sheets: {names_of(sheets)}."
        raise Unclear(cause, "sheet", "Choose one with --sheet.")
    sheet = likely[0] if choices.sheet is None else chosen_sheet(sheets, choices.sheet)
    rows = _as_meant(sheet) if sheet.is_typed and "," not in (choices.columns or "") else sheet.rows
    layout = layout_of(rows, choices.columns)
    reading = Reading[Pupil](sheet, header := layout.header, layout.columns)
    if len(sheets) > 1:
        reading.notes.append(f"The sheet {excerpt(sheet.name)} was read. --sheet chooses another.")
    body = [x for x in rows if not header or (x.number > header.number and x.cells != header.cells)]
    body = wanted_rows(rows, body, choices)
    body = body if choices.only else _of_one_class(reading, body, group)
    entries = list(_entries(reading, body, layout, choices.keep_rows))
    order = choices.order or layout.order
    found = zip(entries, _pupils(reading, entries, layout, order), strict=True)
    reading.taken = [(row.number, _as_called(x, row.cell(2))) for row, x in found if x.given]
    if not reading.taken:
        raise Unclear("It has no names.", "columns", "If it has, say where: --columns B,A.")
    return reading


def _as_meant(sheet: Sheet) -> list[Row]:
    """In typing, `Larsen, Mia` is one name, and a lone line with more commas is the whole list."""
    first = sheet.rows[0]
    if len(sheet.rows) == 1 and len(first.cells) > 2 and not header_of(sheet.rows):
        return [Row(first.number, (cell,)) for cell in first.cells if cell]
    seconds = [row.cells[1] for row in sheet.rows if len(row.cells) > 1]
    is_table = any(len(row.cells) > 2 for row in sheet.rows)
    if is_table or 2 * sum(map(looks_like_name, seconds)) < len(seconds):
        return sheet.rows
    return [Row(row.number, (", ".join(row.cells),)) for row in sheet.rows]


def _of_one_class(reading: Reading[Pupil], body: list[Row], group: str) -> list[Row]:
    for column in columns_meaning(reading.header, "class"):
        classes = list(filter(None, dict.fromkeys(row.cell(column) for row in body)))
        if reading.header and len(classes) > 1:
            if own := [row for row in body if group and is_same(row.cell(column), group)]:
                reading.notes.append(f"Of its {len(classes)} classes, only {group} was taken.")
                return own
            first = excerpt(f"{reading.header.cell(column)}={classes[0]}")
            reading.notes.append(
                f"It holds {len(classes)} classes, {excerpt(', '.join(classes))}, and all are "
                f"taken. For one, say --only {first}."
            )
    return body


def _entries(
    reading: Reading[Pupil], body: list[Row], layout: Layout, kept: frozenset[int]
) -> Iterator[Row]:
    """Rows of three cells: the given or whole name, the family name and the preferred name."""
    marked = [row.number for row in body if LIST_MARK.match(row.cell(layout.given))]
    # What stands above a numbered list is its title.
    start = marked[0] if 2 * len(marked) > len(body) else 0
    others = {row.number for row in _not_pupils(body, layout.header)}
    for at, row in enumerate(body):
        given, *parts = (_tidied(row.cell(x)) for x in layout.columns)
        family = " ".join(x for x in parts if any(map(str.isalpha, x)))
        family = family or _tidied(row.cell(layout.other_family))
        written = " ".join(filter(None, map(row.cell, layout.columns)))
        is_on_top = len(reading.left_out) == at
        is_none = (
            row.number < start or row.number in others or _is_caption(given, family, is_on_top)
        )
        if not (given or family) or (is_none and row.number not in kept):
            reading.left_out.append((row.number, written))
            continue
        if len(written) > LONGEST_FULL_NAME:
            raise Refusal(
                f"Row {row.number} is longer than a name's limit of {LONGEST_FULL_NAME} letters. "
                "Put each name on a row of its own."
            )
        check_letters(f"{written} {row.cell(layout.preferred)}", row.number, reading.sheet, _SYMBOL)
        yield Row(row.number, (given, family, _tidied(row.cell(layout.preferred))))


def _not_pupils(body: list[Row], header: Row | None) -> Iterator[Row]:
    """Teachers, parents and those who have left. An office's roles leave nobody out."""
    for column in columns_meaning(header, "role"):
        if any("pupil" in meanings_of(row.cell(column)) for row in body):
            yield from (
                x for x in body if x.cell(column) and "pupil" not in meanings_of(x.cell(column))
            )
    for column in columns_meaning(header, "status"):
        yield from (row for row in body if "gone" in meanings_of(row.cell(column)))
    for column in columns_meaning(header, "leaving-date"):
        dated = [row for row in body if any(map(str.isdecimal, row.cell(column)))]
        # Where most have one, it is the day on which they will all leave.
        yield from dated if 2 * len(dated) < len(body) else ()


def _tidied(cell: str) -> str:
    """A spreadsheet may guard text with an apostrophe, or as a formula."""
    text = clean(unicodedata.normalize("NFKC", cell[: 3 * LONGEST_FULL_NAME].replace("´", "'")))
    text = re.sub(r"""^="(.*)"$|^'(.*)'$|^'(?!t )|^[“„](.*)[”“]$""", r"\1\2\3", text)
    return _FULL_STOP.sub("", _ASIDE.sub("", LIST_MARK.sub("", text)).strip(" ,;"))


def _is_caption(given: str, family: str, is_on_top: bool) -> bool:
    """A title, a total or a note. `Ben Page` is somebody, and `Page 2` is not."""
    text = f"{given} {family}".strip()
    if "nobody" in meanings_of(text):
        return True
    if given and family:
        return given.endswith(":") or family.endswith(":")
    if _NO_NAME.fullmatch(text) or meanings_of(text) & _HEADING:
        return True
    words = [meanings_of_word(word) for word in plain_words(text)]
    if any(map(str.isdecimal, text)):
        return any(word & {"caption", "numbered-caption"} for word in words)
    return any("caption" in word for word in (words if is_on_top else words[:1]))


def _pupils(
    reading: Reading[Pupil], entries: list[Row], layout: Layout, order: Order | None
) -> list[Pupil]:
    if layout.family is not None:
        return [_from_columns(row.cell(0), row.cell(1)) for row in entries]
    has_capitals = any(pupils.has_shouted_family(row.cell(0)) for row in entries)
    guessed = []
    for number, (text, *_), _dates in entries:
        if text.count(",") > 2:
            raise Refusal(f"Row {number} seems to hold several names. Give each its own row.")
        if not (order or has_capitals or "," in text) and pupils.starts_with_family(text):
            cause = f"Row {number}, {excerpt(text)}, seems to start with the family name."
            raise Unclear(cause, "order", "Say --order family-first, or --order given-first.")
        names = [word for word in text.split() if not word.islower()]
        if len(names) > 2 and not (has_capitals or "," in text):
            guessed.append(text)
    if guessed:
        reading.notes.append(
            f"Which words of {excerpt(guessed[0])} are the given name is a guess: only one was "
            "taken. To settle it, write the family name first, with a comma after it."
        )
    return [pupils.from_whole(row.cell(0), order, has_capitals) for row in entries]


def _as_called(pupil: Pupil, preferred: str) -> Pupil:
    called = _from_columns(preferred.removesuffix(f" {pupil.family}"), "").given
    return pupil._replace(preferred=called) if called and called != pupil.given else pupil


def _from_columns(given: str, family: str) -> Pupil:
    """Beside a column of given names, one headed Name may hold them again."""
    family = family.removeprefix(f"{given} ").removesuffix(f", {given}")
    return pupils.from_parts(given, "" if family == given else family)
