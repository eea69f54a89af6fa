"""Check that a reading accounts for everything in its file.

The readers only propose. A reading is certain if there is one table, each filled column is used or
can be ignored, no row stands out and the letters are not in doubt. What a class list or a deck must
look like besides is in `class_doubts` and `decks.doubts`. A doubt is never raised about something
that the teacher has chosen.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from gofish_lan.common.refusal import excerpt
from gofish_lan.files.choices import FileChoices, names_of
from gofish_lan.files.headings import meanings_in, meanings_of
from gofish_lan.files.reading import Doubt, Place, Reading, about_rows
from gofish_lan.files.sheet_rows import Row, Sheet, column_letters

ONE_UNDER_THE_OTHER = "If there are two lists, put one under the other."
_BELOW = "The rows below it are taken either way, so delete a list that you do not want."
_MOST_TITLES = 2


def other_tables(reading: Reading[Any], sheets: list[Sheet], choices: FileChoices) -> list[Doubt]:
    """Look for a second table on another sheet, beside this one, above it or inside it."""
    doubts = []
    header, first = reading.header, reading.columns[0]
    others = [sheet for sheet in sheets if sheet is not reading.sheet]
    if choices.sheet is None and any(map(_could_be_a_table, others)):
        cause = f"It has several sheets: {names_of(sheets)}."
        doubts.append(Doubt("sheet", cause, "Choose one with --sheet."))
    if header and not choices.columns and (second := _second_list(reading)):
        cause = f"Column {column_letters(second)} repeats a heading, as a second list would."
        advice = "If it is one, move it under the first. If not, delete that column."
        doubts.append(Doubt("beside", cause, advice, (Place(header.number, second),)))
    start = header.number if header else 0
    above = [row for row in reading.sheet.rows if row.number < start and not _is_a_title(row)]
    if len(above) > _MOST_TITLES or any(len(row.filled) > 1 for row in above):
        doubts += about_rows("table", choices.unsettled(above), first, "stands above the headings")
    top, bottom = (reading.rows[0].number, reading.rows[-1].number) if reading.rows else (0, 0)
    inside = choices.unsettled(row for row in reading.captions if top < row.number < bottom)
    for doubt in about_rows("rows", inside, first, "may start another list, and was left out"):
        doubts.append(doubt._replace(advice=f"{doubt.advice} {_BELOW}"))
    return doubts


def stray_columns(reading: Reading[Any], can_ignore: Callable[[int], bool]) -> Iterator[Doubt]:
    """Every filled column has to be used, or be one that surely does not matter."""
    header = reading.header
    filled = {at for row in reading.rows for at, cell in enumerate(row.cells) if cell}
    unused = sorted(filled - {*reading.columns, *reading.also_read})
    # A second list has a doubt of its own, and choosing columns would only lose it.
    if second := _second_list(reading):
        unused = [column for column in unused if column < second]
    if stray := [column for column in unused if not can_ignore(column)]:
        heading = header.cell(stray[0]) if header else ""
        named = f"{column_letters(stray[0])}, {excerpt(heading, 30)}," if heading else ""
        cause = f"Column {named or column_letters(stray[0])} was not read, and may matter."
        yield about_columns(reading, stray, cause)


def about_columns(reading: Reading[Any], columns: list[int], cause: str) -> Doubt:
    """The advice names no letters, since a wrong example would be followed."""
    row = reading.header or next(iter(reading.rows), reading.sheet.rows[0])
    places = tuple(Place(row.number, column) for column in columns)
    return Doubt("columns", cause, reading.columns_advice, places)


def odd_rows(reading: Reading[Any], choices: FileChoices) -> list[Doubt]:
    """A row stands out if it has words alone where nearly all others have figures."""
    doubts = []
    for column in range(max((len(row.cells) for row in reading.rows), default=0)):
        filled = [row for row in reading.rows if row.cell(column)]
        worded = [row for row in filled if _is_words(row.cell(column))]
        is_numbering = reading.header is None or column in (0, *reading.columns)
        if is_numbering and len(worded) == 1 and len(filled) > 2:
            unsettled = choices.unsettled(row for row in worded if _is_words("".join(row.cells)))
            doubts += about_rows("rows", unsettled, column, "has words where others have figures")
    return doubts[:1]


def unsure_letters(reading: Reading[Any]) -> Iterator[Doubt]:
    """Headings that make sense in only one code page show which one the file has."""
    other = reading.sheet.other_letters
    headings = reading.header.cells if reading.header else ()
    if any(meanings_of(x) and not meanings_of(x.translate(other)) for x in headings):
        other = {}
    columns = (*reading.columns, *reading.also_read)
    cells = {Place(row.number, x): row.cell(x) for row in reading.rows for x in columns}
    if unsure := [place for place, text in cells.items() if text.translate(other) != text]:
        text = cells[unsure[0]]
        cause = f"It does not say which letters it has, and cell {unsure[0]} can be read two ways."
        advice = (
            f"For {excerpt(text)}, say --encoding {reading.sheet.code_page}. For "
            f"{excerpt(text.translate(other))}, --encoding {reading.sheet.other_code_page}. "
            "If neither is right, save it as xlsx or CSV UTF-8."
        )
        yield Doubt("letters", cause, advice, tuple(unsure))
    elif garbled := [place for place, text in cells.items() if _is_garbled(text)]:
        cause = f"Cell {garbled[0]} has a garbled letter."
        advice = "Give the file's --encoding, or correct it and save it as xlsx or CSV UTF-8."
        yield Doubt("garbled", cause, advice, tuple(garbled))


def _second_list(reading: Reading[Any]) -> int | None:
    """Find the first column that repeats the heading of one that is used."""
    headings = reading.header.cells if reading.header else ()
    used = {heading for at, heading in enumerate(headings) if heading and at in reading.columns}
    return next((at for at, x in enumerate(headings) if x in used and x in headings[:at]), None)


def _could_be_a_table(sheet: Sheet) -> bool:
    is_headed = any(map(meanings_of, sheet.rows[0].cells)) and len(sheet.rows) > 1
    return is_headed or sum(not _is_a_title(row) for row in sheet.rows) > _MOST_TITLES


def _is_a_title(row: Row) -> bool:
    first = row.filled[0]
    has_figures = not _is_words(first) and any(map(str.isalpha, first))
    are_headings = len(row.filled) > 1 and all(map(meanings_in, row.filled))
    return ":" in first or has_figures or are_headings or "caption" in meanings_in(first)


def _is_words(text: str) -> bool:
    return not any(map(str.isdigit, text)) and sum(map(str.isalpha, text)) > 1


def _is_garbled(text: str) -> bool:
    """A letter has been lost, or the text is UTF-8 that was once read as western letters."""
    with suppress(UnicodeError):
        return text.encode("cp1252").decode() != text
    return "\ufffd" in text
