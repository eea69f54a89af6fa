"""Propose which pupils a teacher's file names. Nothing but their names is taken from it."""

import re
from collections.abc import Iterator

from gofish_lan.files import pupils
from gofish_lan.files.choices import FileChoices, chosen_sheet, rows_with, wanted_rows
from gofish_lan.files.class_doubts import doubts_about
from gofish_lan.files.headings import meanings_in, meanings_of
from gofish_lan.files.name_columns import (
    LIST_MARK,
    LONGEST_FULL_NAME,
    OF_NAMES,
    Layout,
    columns_meaning,
    header_of,
    layout_of,
    looks_like_name,
    tidied,
)
from gofish_lan.files.pupils import Pupil
from gofish_lan.files.reading import Doubt, Place, Reading
from gofish_lan.files.sheet_rows import Row, Sheet

_NO_NAME = re.compile(r"#.*|//.*|.*:(\s.*)?|\S+@\S+\.\w+|[\W\d_]*|\d+\w|n/a", re.IGNORECASE)
_AND = re.compile(r" (?:and|&|und|et) ")
_INITIAL = re.compile(r"[A-ZÀ-Ž]\.?")
_COLUMNS_ADVICE = (
    "Give --columns the letter of the pupils' given or whole names, and then of their family names."
)


def read_class_list(sheets: list[Sheet], choices: FileChoices, group: str = "") -> Reading[Pupil]:
    """Of a file with several classes it takes the one that is called `group`, if there is one."""
    likely = next((sheet for sheet in sheets if header_of(sheet.rows)), None)
    sheet = likely or max(sheets, key=lambda sheet: len(sheet.rows))
    sheet = sheet if choices.sheet is None else chosen_sheet(sheets, choices.sheet)
    rows = sheet.rows if "," in (choices.columns or "") else _as_meant(sheet)
    layout = layout_of(rows, choices.columns)
    reading = Reading[Pupil](sheet, _COLUMNS_ADVICE, header := layout.header, layout.columns)
    reading.also_read = [x for x in (layout.preferred, layout.other_family) if x is not None]
    body = [row for row in rows if not header or row.number > header.number]
    wanted = wanted_rows(rows, body, choices)
    wanted = wanted if choices.only else _of_one_class(header, wanted, group, choices.keep_rows)
    _sort_rows(reading, wanted, layout, choices.keep_rows)
    _leave_out_repeats(reading, layout, choices.keep_rows)
    hidden = {row.number for row in body if row.is_hidden} - choices.keep_rows
    unwanted = (row for row in body if row.number in hidden or row.number in choices.skip_rows)
    reading.left_out += [(row.number, _written(row, layout)) for row in unwanted]
    reading.taken = _keeping_initials(list(_pupils(reading.rows, layout, choices)))
    doubts = doubts_about(reading, layout, sheets, choices, group)
    reading.doubts = [*doubts, *_faults(reading, layout)]
    return reading


def _as_meant(sheet: Sheet) -> list[Row]:
    """In typing, `Larsen, Mia` is one name, and a lone line with more commas is the whole list."""
    first = sheet.rows[0]
    is_one_line = len(sheet.rows) == 1 and len(first.filled) > 2 and not header_of(sheet.rows)
    if is_one_line and (sheet.is_typed or all(" " in cell for cell in first.filled)):
        *names, last = first.filled
        return [Row(first.number, (name,)) for name in (*names, *_AND.split(last))]
    pairs = [row.cells for row in sheet.rows if len(row.cells) > 1]
    is_table = not sheet.is_typed or any(len(cells) > 2 for cells in pairs)
    halves = [cells for cells in pairs if looks_like_name(cells[1])]
    # Where most lines have a comma, several words on both sides of it make two lists.
    if 2 * len(pairs) >= len(sheet.rows):
        halves = [cells for cells in halves if not all(" " in cell for cell in cells)]
    if is_table or 2 * len(halves) < len(pairs):
        return sheet.rows
    return [Row(row.number, (", ".join(row.cells),)) for row in sheet.rows]


def _of_one_class(
    header: Row | None, body: list[Row], group: str, kept: frozenset[int]
) -> list[Row]:
    for column in columns_meaning(header, "class") if group else ():
        is_mixed = len({row.cell(column) for row in body} - {""}) > 1
        if is_mixed and (own := rows_with(body, column, group, kept)):
            return own
    return body


def _sort_rows(
    reading: Reading[Pupil], body: list[Row], layout: Layout, kept: frozenset[int]
) -> None:
    """Each row is a pupil, a caption, or somebody who is left out."""
    marked = [row.number for row in body if LIST_MARK.match(row.cell(layout.given))]
    # What stands above a numbered list is its title.
    start = marked[0] if 2 * len(marked) > len(body) else 0
    others = {row.number for row in _not_pupils(body, layout)}
    for row in body:
        given, family = _parts(row, layout)
        is_heading = layout.header is not None and (given, family) == _parts(layout.header, layout)
        is_caption = row.number < start or is_heading or _is_caption(given, family)
        if (given or family) and (row.number in kept or not (is_caption or row.number in others)):
            reading.rows.append(row)
            continue
        reading.left_out.append((row.number, _written(row, layout)))
        if is_heading or row.number not in others:
            reading.captions.append(row)


def _leave_out_repeats(reading: Reading[Pupil], layout: Layout, kept: frozenset[int]) -> None:
    """Take each pupil once. Namesakes with different numbers in the school's system are two."""
    ids = columns_meaning(layout.header, "id")
    rows, reading.rows = reading.rows, []
    seen = set()
    for row in rows:
        who = (" ".join(_parts(row, layout)).casefold(), *map(row.cell, ids))
        if who in seen and row.number not in kept:
            reading.repeats.append(row)
            reading.left_out.append((row.number, _written(row, layout)))
        else:
            reading.rows.append(row)
        seen.add(who)


def _not_pupils(body: list[Row], layout: Layout) -> Iterator[Row]:
    """Find teachers, parents and those who have left."""
    header = layout.header
    for column in columns_meaning(header, "role"):
        if any("pupil" in meanings_of(row.cell(column)) for row in body):
            roles = (row for row in body if row.cell(column))
            yield from (row for row in roles if "pupil" not in meanings_of(row.cell(column)))
    for column in columns_meaning(header, "status"):
        yield from (row for row in body if "gone" in meanings_of(row.cell(column)))
    for column in columns_meaning(header, "leaving-date"):
        dated = [row for row in body if any(map(str.isdecimal, row.cell(column)))]
        # Where most have one, it is the day on which they will all leave.
        yield from dated if 2 * len(dated) < len(body) else ()
    yield from (row for row in body if "nobody" in meanings_of(_written(row, layout)))


def _written(row: Row, layout: Layout) -> str:
    return " ".join(filter(None, map(row.cell, layout.columns)))


def _parts(row: Row, layout: Layout) -> tuple[str, str]:
    """Give the given or whole name, and the family name."""
    given, *parts = (tidied(row.cell(column)) for column in layout.columns)
    family = " ".join(part for part in parts if any(map(str.isalpha, part)))
    return given, family or tidied(row.cell(layout.other_family))


def _is_caption(given: str, family: str) -> bool:
    """A caption is a title, a total or a note. `Ben Page` is somebody, and `Page 2` is not."""
    if given and family:
        return given.endswith(":") or family.endswith(":")
    text = given or family
    captions = {"caption", "numbered-caption"} if any(map(str.isdecimal, text)) else {"caption"}
    return bool(
        _NO_NAME.fullmatch(text) or meanings_of(text) & OF_NAMES or meanings_in(text) & captions
    )


def _pupils(rows: list[Row], layout: Layout, choices: FileChoices) -> Iterator[tuple[int, Pupil]]:
    names = [_parts(row, layout) for row in rows]
    has_capitals = any(pupils.has_shouted_family(given) for given, _family in names)
    for row, (given, family) in zip(rows, names, strict=True):
        if layout.family is None:
            pupil = pupils.from_whole(given, choices.order or layout.order, has_capitals)
        else:
            pupil = _from_columns(given, family)
        preferred = tidied(row.cell(layout.preferred)).removesuffix(f" {pupil.family}")
        called = pupils.from_parts(preferred, "").given
        yield row.number, pupil._replace(preferred="" if called == pupil.given else called)


def _keeping_initials(taken: list[tuple[int, Pupil]]) -> list[tuple[int, Pupil]]:
    """In a list with `Mia L` and `Mia O`, the letters are no family names, so pupils keep them."""
    short = {number for number, pupil in taken if _INITIAL.fullmatch(pupil.family)}
    if len(short) < 2:
        return taken
    return [
        (number, Pupil(pupil.full_name, preferred=pupil.preferred) if number in short else pupil)
        for number, pupil in taken
    ]


def _from_columns(given: str, family: str) -> Pupil:
    """Beside a column of given names, one headed Name may hold them again."""
    family = family.removeprefix(f"{given} ").removesuffix(f", {given}")
    return pupils.from_parts(given, "" if family == given else family)


def _faults(reading: Reading[Pupil], layout: Layout) -> Iterator[Doubt]:
    if not reading.taken:
        yield Doubt("columns", "It has no names.", f"If it has: {_COLUMNS_ADVICE}", is_fault=True)
    for row in reading.rows:
        if len(name := _written(row, layout)) > LONGEST_FULL_NAME or name.count(",") > 2:
            cause = f"Row {row.number} is more than one name, or is over the limit of "
            places = (Place(row.number, layout.given),)
            advice = "Put each name on a row of its own."
            yield Doubt("cells", f"{cause}{LONGEST_FULL_NAME} letters.", advice, places, True)
            return
