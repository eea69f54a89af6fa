"""Check a proposed class list: whether these are the pupils, each once, and rightly named."""

import re
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files

from gofish_lan.common.refusal import excerpt
from gofish_lan.files import certainty, pupils
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.headings import meanings_in, meanings_of, plain_words
from gofish_lan.files.name_columns import (
    LIST_MARK,
    OF_NAMES,
    Layout,
    columns_meaning,
    looks_like_name,
    tidied,
)
from gofish_lan.files.pupils import Pupil
from gofish_lan.files.reading import Doubt, Place, Reading, about_rows
from gofish_lan.files.sheet_rows import Row, Sheet

_SORTING = ("class", "role", "status", "leaving-date")
_IGNORABLE = {"about-pupil", "id", "remark", "staff", *_SORTING}
_LIKE_A_HEADING = {"name", "given", "family", "caption", "staff", "about-others"}
_NO_WORDS = re.compile(r"[\W\d_]*|\w|\S+@\S+")
_GIVEN_NAMES = set(plain_words((files(__package__) / "given_names.txt").read_text("utf-8")))
_SORTED_BY_CHANCE = 4
"""A list no longer than this may be in alphabetical order without anybody having sorted it."""
_TURN = "If they do, say --order family-first. If not, --order given-first."


def doubts_about(
    reading: Reading[Pupil], layout: Layout, sheets: list[Sheet], choices: FileChoices
) -> Iterator[Doubt]:
    """The doubts that decide most come first, since settling one may end those after it."""
    yield from certainty.other_tables(reading, sheets, choices)
    yield from certainty.unsure_letters(reading)
    if not choices.columns:
        yield from certainty.stray_columns(reading, lambda column: _can_ignore(reading, column))
        yield from _unheaded_columns(reading, layout)
    yield from _mixed_rows(reading, choices)
    yield from _without_a_class(reading, choices)
    yield from certainty.odd_rows(reading, choices)
    yield from _odd_names(reading, layout, choices)
    yield from _repeats(reading, choices)
    yield from _order_of_names(reading, layout, choices)


def _can_ignore(reading: Reading[Pupil], column: int) -> bool:
    """A column does not matter if it holds no words, repeats the names, or says what it is."""
    if all(_NO_WORDS.fullmatch(row.cell(column)) for row in reading.rows):
        return True
    heading = reading.header.cell(column) if reading.header else ""
    if meanings_of(heading) & OF_NAMES:
        return all(
            {*plain_words(row.cell(column))} <= {*plain_words(" ".join(pupil))}
            for row, (_number, pupil) in zip(reading.rows, reading.taken, strict=True)
        )
    return bool(meanings_in(heading) & {*_IGNORABLE, "about-others"})


def _unheaded_columns(reading: Reading[Pupil], layout: Layout) -> Iterator[Doubt]:
    if reading.header:
        meanings = meanings_of(reading.header.cell(layout.given))
        is_clear = bool(meanings & (OF_NAMES - {"family", "other-family", "second-family"}))
    else:
        family = [row.cell(column) for row in reading.rows for column in layout.family or ()]
        given = [row.cell(layout.given) for row in reading.rows]
        is_clear = not family or ("".join(family).isupper() and not "".join(given).isupper())
    if not is_clear:
        cause = "No heading says which column has the given names."
        yield certainty.about_columns(reading, reading.columns, cause)


def _mixed_rows(reading: Reading[Pupil], choices: FileChoices) -> Iterator[Doubt]:
    """Those who are taken must all have the same class, role and status."""
    header = reading.header
    for column in columns_meaning(header, *_SORTING) if header else ():
        heading = header.cell(column) if header else ""
        is_class = "class" in meanings_of(heading)
        rows = [row for row in reading.rows if row.cell(column) or not is_class]
        kinds = Counter(_kind(heading, row.cell(column)) for row in rows)
        if len(kinds) < 2 or (is_class and choices.only):
            continue
        usual = kinds.most_common(1)[0][0]
        others = [row for row in rows if _kind(heading, row.cell(column)) != usual]
        others = [row for row in others if not choices.names(row)]
        if not is_class:
            yield from about_rows("rows", others, column, f"differs under {excerpt(heading, 30)}")
        elif others:
            classes = excerpt(", ".join(dict.fromkeys(row.cell(column) for row in rows)))
            advice = f"Say which class: --only {excerpt(f'{heading}={rows[0].cell(column)}')}."
            places = tuple(Place(row.number, column) for row in others)
            yield Doubt("class", f"It holds several classes: {classes}.", advice, places)


def _without_a_class(reading: Reading[Pupil], choices: FileChoices) -> Iterator[Doubt]:
    """Where a class is named only beside its first pupil, choosing it would lose the others."""
    start = reading.header.number if reading.header else 0
    named = [x for x in reading.sheet.rows if x.number > start and x.cell(reading.columns[0])]
    known = {number for number, _item in (*reading.taken, *reading.left_out)}
    missed = [row for row in named if row.number not in known and not choices.names(row)]
    for column in columns_meaning(reading.header, "class")[:1]:
        if places := tuple(Place(row.number, column) for row in missed if not row.cell(column)):
            cause = f"Row {places[0].row} has no class, and was left out."
            yield Doubt("cells", cause, "Write the class in every row.", places)


def _kind(heading: str, cell: str) -> str:
    if "leaving-date" in meanings_of(heading):
        return "dated" if any(map(str.isdecimal, cell)) else ""
    return "pupil" if "pupil" in meanings_of(cell) else "".join(plain_words(cell))


def _odd_names(reading: Reading[Pupil], layout: Layout, choices: FileChoices) -> Iterator[Doubt]:
    rows = reading.rows
    names = [tidied(" ".join(map(row.cell, reading.columns))) for row in rows]
    named = list(zip(rows, names, strict=True))

    def doubt(found: list[Row], complaint: str) -> list[Doubt]:
        unsettled = [row for row in found if not choices.names(row)]
        return about_rows("rows", unsettled, layout.given, complaint)

    def if_few(found: list[Row]) -> list[Row]:
        return found if 2 * len(found) < len(rows) else []

    yield from doubt([x for x, name in named if not looks_like_name(name)], "is not like a name")
    whole = [(row, name) for row, name in named if not layout.family or len(row.filled) == 1]
    headings = [row for row, name in whole if meanings_in(name) & _LIKE_A_HEADING]
    yield from doubt(headings, "may be a heading")
    titled = [row for row, name in named if pupils.has_title(name)]
    yield from doubt(if_few(titled), "may be a teacher")
    noted = [row for row in rows if _is_noted(row, reading.columns, layout)]
    yield from doubt(if_few(noted), "has a note that may mean it is no pupil")
    # A heading has something under it, so the last row may well be a lone given name.
    lone = [row for row, name in named[:-1] if row.filled == [name] and " " not in name]
    yield from doubt(if_few(lone), "is one word among whole names")
    unmarked = [row for row in rows if not LIST_MARK.match(row.cell(layout.given))]
    yield from doubt(if_few(unmarked), "is not numbered or marked like the others")
    yield from doubt([row for row in rows[1:] if _is_numbered_one(row, rows)], "starts at 1 again")
    start = reading.header.number if reading.header else 0
    first = rows[0].number if rows else 0
    above_a_list = range(0 if unmarked else first)
    below = [x for x in reading.captions if x.number > (start if x.cell(layout.given) else first)]
    yield from doubt(
        [x for x in below if x.number not in above_a_list and _could_be_somebody(x)],
        "was left out, but may be a pupil",
    )


def _is_noted(row: Row, columns: list[int], layout: Layout) -> bool:
    """A note may stand after the name, as in `Mia Lee (left)`, or in a cell of its own."""
    name = row.cell(layout.given)
    aside = name.replace(tidied(name), "") if name != tidied(name) else ""
    others = (cell for at, cell in enumerate(row.cells) if at not in columns and len(cell) < 60)
    return any(
        meanings_in(text) & {"gone", "staff"} for text in (aside, *others) if "@" not in text
    )


def _is_numbered_one(row: Row, rows: list[Row]) -> bool:
    return all(re.match(r"0*1\b", each.cell(0)) for each in (row, rows[0])) and not re.match(
        r"0*1\b", rows[1].cell(0)
    )


def _could_be_somebody(row: Row) -> bool:
    names = (
        x for x in row.filled if looks_like_name(x) and x[0].isupper() == x.split()[-1][0].isupper()
    )
    unknown = (x for x in names if not all(map(meanings_in, x.split())) and not meanings_of(x))
    return not row.filled[0].endswith(":") and any(unknown)


def _repeats(reading: Reading[Pupil], choices: FileChoices) -> Iterator[Doubt]:
    """Two children with one name are told apart by their numbers in the school's system."""
    ids = columns_meaning(reading.header, "id")
    seen, again = set(), []
    for row, (_number, pupil) in zip(reading.rows, reading.taken, strict=True):
        if (key := (pupil.full_name.casefold(), *map(row.cell, ids))) in seen:
            again.append(row)
        seen.add(key)
    unsettled = [row for row in again if not choices.names(row)]
    yield from about_rows("rows", unsettled, reading.columns[0], "repeats a name from above")


def _order_of_names(
    reading: Reading[Pupil], layout: Layout, choices: FileChoices
) -> Iterator[Doubt]:
    if layout.family:
        return
    order = choices.order or layout.order
    names = {
        Place(row.number, layout.given): tidied(row.cell(layout.given)) for row in reading.rows
    }
    if any(map(pupils.has_shouted_family, names.values())):
        return
    if not order and _may_be_turned(reading, list(names.values())):
        yield Doubt("order", "The family names may come first.", _TURN, tuple(names)[:1])
    long = [place for place, name in names.items() if pupils.has_middle_words(name)]
    if long and choices.order != "given-first":
        cause = f"In cell {long[0]}, more than one word may be the given name."
        advice = "Write the family name first, with a comma after it, or in a column of its own."
        yield Doubt("cells", cause, advice, tuple(long))


def _may_be_turned(reading: Reading[Pupil], names: list[str]) -> bool:
    """Registers are sorted by family name, and some languages' registers put it first."""
    pairs = [pupil for _number, pupil in reading.taken if pupil.family]
    as_read = sum(_is_common(pupil.given) for pupil in pairs)
    turned = sum(_is_common(pupil.family) for pupil in pairs)
    if turned > as_read or any(map(pupils.starts_with_family, names)):
        return True
    spelt = [plain_words(name) for name in names if "," not in name and " " in name]
    is_sorted = len(spelt) > _SORTED_BY_CHANCE and spelt == sorted(spelt)
    heading = reading.header.cell(reading.columns[0]) if reading.header else ""
    is_likely = is_sorted or "often-family-first" in meanings_in(heading)
    return bool(spelt) and is_likely and as_read == turned


def _is_common(name: str) -> bool:
    return not _GIVEN_NAMES.isdisjoint(plain_words(name)[:1])
