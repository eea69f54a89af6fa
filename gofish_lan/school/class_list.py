"""Take the names, and nothing else, out of a teacher's file."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import regex

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clean
from gofish_lan.common.sheet_rows import Row, Sheet
from gofish_lan.common.sheets import read_sheets
from gofish_lan.school import pupils
from gofish_lan.school.columns import (
    LIST_MARK,
    Layout,
    chosen_layout,
    found_layout,
    header_of,
    looks_like_name,
)
from gofish_lan.school.headings import meaning_of, plain_words
from gofish_lan.school.pupils import Order, Pupil

LONGEST_NAME = 100

_CAPTION = re.compile(
    r"(class(e|list)?|klass?e?(n(list|lijst)e?)?|clase|year|grade|group|groupe|gruppe|grupo|groep"
    r"|curso|list[ae]?|lijst|register|roster|term|school|schule|ecole|teacher|totals?|totaal|summe"
    r"|gesamt|anzahl|pupils|students|page|seite|exported|printed|generated|club)"
)
_ALSO_NAMES = {"page", "klas", "grade"}
_NO_NAME = re.compile(r"#.*|//.*|.*:(\s.*)?|\S+@\S+\.\w+|[\W\d_]*|\d+\w|n/a", re.IGNORECASE)
_ASIDE = re.compile(r"\s+\([^()]*\)|[\s,]+<?[^\s@]+@[^\s@]+\.\w+>?|\s+[-–—#]\s.*")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$")
# What a wrong encoding makes of accents: a lost letter, UTF-8 read as Windows text, or Mac text.
_GARBLED = regex.compile(r"\ufffd|[ÃÂ][\x80-\xbf€‚ƒ„…†‡ˆ‰‹–—˜™›œŸ]|\p{Ll}[‘‰†‡ˆ˜™ŽŠŸ•](?!\p{Lu})")


class ClassList(NamedTuple):
    pupils: list[Pupil]
    left_out: list[tuple[int, str]]
    """The number and text of each row that stands among the names, but is none."""
    sheet: str
    """Its name, if the workbook has others."""


def read_class_list(
    path: Path, columns: str | None = None, order: Order | None = None, sheet: str | None = None
) -> ClassList:
    sheets = read_sheets(path)
    try:
        if not sheets:
            raise Refusal("It is empty.")
        chosen = _chosen_sheet(sheets, sheet)
        rows = _as_meant(chosen) if chosen.is_typed and "," not in (columns or "") else chosen.rows
        layout = chosen_layout(rows, columns) if columns else found_layout(rows)
        entries, left_out = _entries(rows, layout)
        found = [x for x in _pupils(entries, layout, order or layout.order) if x.given]
        if not found:
            raise Refusal("It has no names. If it has, say where with --columns, such as B,A.")
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return ClassList(found, left_out, chosen.name if len(sheets) > 1 else "")


def _chosen_sheet(sheets: list[Sheet], wanted: str | None) -> Sheet:
    names = ", ".join(excerpt(sheet.name, 35) for sheet in sheets[:12])
    if wanted is None:
        likely = [sheet for sheet in sheets if header_of(sheet.rows)] or sheets
        if len(likely) > 1:
            raise Refusal(f"It has several sheets: {names}. Choose one with --sheet.")
        return likely[0]
    if not sheets[0].name:
        raise Refusal("It is not a workbook, so leave out --sheet.")
    by_name = {sheet.name.strip().casefold(): sheet for sheet in sheets}
    by_number = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    if chosen := (by_number | by_name).get(wanted.strip().casefold()):
        return chosen
    raise Refusal(f"It has no sheet {excerpt(wanted)} for --sheet, only {names}.")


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


def _entries(rows: list[Row], layout: Layout) -> tuple[list[Row], list[tuple[int, str]]]:
    """Rows of two cells, the given or whole name and the family name; and what is left out."""
    body = [row for row in rows if not layout.header or row.number > layout.header.number]
    marked = [row.number for row in body if LIST_MARK.match(row.cell(layout.given))]
    # What stands above a numbered list is its title.
    start = marked[0] if 2 * len(marked) > len(body) else 0
    entries: list[Row] = []
    left_out = []
    for row in body:
        if layout.header and row.cells == layout.header.cells:
            continue
        given, *parts = (_tidied(row.cell(x)) for x in layout.columns)
        family = " ".join(x for x in parts if any(map(str.isalpha, x)))
        text = f"{given} {family}".strip()
        written = " ".join(filter(None, map(row.cell, layout.columns)))
        if row.number < start or not text or _is_caption(given, family, is_on_top=not entries):
            left_out.append((row.number, written))
        else:
            _check(row.number, written)
            entries.append(Row(row.number, (given, family)))
    return entries, left_out


def _tidied(cell: str) -> str:
    """A spreadsheet may guard text with an apostrophe, or as a formula."""
    text = clean(unicodedata.normalize("NFKC", cell[: 3 * LONGEST_NAME].replace("´", "'")))
    text = re.sub(r"""^="(.*)"$|^'(.*)'$|^'(?!t )|^[“„](.*)[”“]$""", r"\1\2\3", text)
    return _FULL_STOP.sub("", _ASIDE.sub("", LIST_MARK.sub("", text)).strip(" ,;"))


def _is_caption(given: str, family: str, is_on_top: bool) -> bool:
    """A title, a total or a note. `Ben Page` is somebody, and `Page 2` is not."""
    if given and family:
        return given.endswith(":") or family.endswith(":")
    text = given or family
    words = plain_words(text)
    captions = [word for word in words if _CAPTION.fullmatch(word)]
    if _NO_NAME.fullmatch(text) or meaning_of(text):
        return True
    if any(map(str.isdecimal, text)):
        return bool(captions)
    telling = set(captions) - _ALSO_NAMES
    return bool(telling) and (is_on_top or words[0] in telling)


def _check(number: int, text: str) -> None:
    if len(text) > LONGEST_NAME:
        raise Refusal(
            f"Row {number} is longer than a name's limit of {LONGEST_NAME} letters. "
            "Put each name on a row of its own, or check --columns."
        )
    if _GARBLED.search(text):
        raise Refusal(
            f"Row {number} has a garbled letter: {excerpt(text)}. Save the list as xlsx or UTF-8."
        )


def _pupils(entries: list[Row], layout: Layout, order: Order | None) -> list[Pupil]:
    if layout.family is not None:
        return [_from_columns(*row.cells) for row in entries]
    texts = [row.cell(0) for row in entries]
    has_capitals = any(map(pupils.has_shouted_family, texts))
    for row, text in zip(entries, texts, strict=True):
        if text.count(",") > 2:
            raise Refusal(f"Row {row.number} seems to hold several names. Give each its own row.")
        if not (order or has_capitals or "," in text) and pupils.starts_with_family(text):
            raise Refusal(
                f"Row {row.number}, {excerpt(text)}, seems to start with the family name. "
                "Say --order family-first, or --order given-first."
            )
    return [pupils.from_whole(text, order, has_capitals) for text in texts]


def _from_columns(given: str, family: str) -> Pupil:
    """Beside a column of given names, one headed Name may hold them again."""
    family = family.removeprefix(f"{given} ").removesuffix(f", {given}")
    return pupils.from_parts(given, "" if family == given else family)
