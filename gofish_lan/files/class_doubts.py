"""Check a proposed class list: whether these are the pupils, each once, and rightly named."""

import re
from collections import Counter
from collections.abc import Iterator

from gofish_lan.common.refusal import excerpt
from gofish_lan.files import certainty, pupils
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.headings import meanings_in, meanings_of, plain_words
from gofish_lan.files.known_names import has_known_name, starts_with_common_name
from gofish_lan.files.name_columns import (
    LIST_MARK,
    OF_NAMES,
    Layout,
    columns_meaning,
    looks_like_name,
    tidied,
)
from gofish_lan.files.pupils import Pupil
from gofish_lan.files.reading import Doubt, Place, Reading, about_rows, see_also
from gofish_lan.files.sheet_rows import Row, Sheet

_SORTING = ("class", "role", "status", "leaving-date")
_IGNORABLE = {"about-pupil", "id", "remark", "staff", *_SORTING}
_LIKE_A_HEADING = {"name", "given", "family", "caption", "staff", "about-others"}
_NO_WORDS = re.compile(r"[\W\d_]*|\w|\S+@\S+")
_SORTED_BY_CHANCE = 4
"""A list no longer than this may be in alphabetical order without anybody having sorted it."""
_SPLIT = "Write the family name first, with a comma after it, or in a column of its own."
_TURN = "If they do, say --order family-first. If not, --order given-first."


def doubts_about(
    reading: Reading[Pupil], layout: Layout, sheets: list[Sheet], choices: FileChoices, group: str
) -> Iterator[Doubt]:
    """The doubts that decide most come first, since settling one may end those after it."""
    yield from certainty.other_tables(reading, sheets, choices)
    yield from certainty.unsure_letters(reading)
    if reading.rows and not choices.columns:
        yield from certainty.stray_columns(reading, lambda column: _can_ignore(reading, column))
        yield from _unheaded_columns(reading, layout)
    yield from _mixed_rows(reading, choices)
    yield from _nearly_of_the_class(reading, choices, group)
    yield from _leavers(reading, choices)
    yield from certainty.odd_rows(reading, choices)
    unlike = (x for x in reading.rows if not looks_like_name(" ".join(map(x.cell, layout.columns))))
    yield from about_rows("cells", choices.unsettled(unlike), layout.given, "is not like a name")
    for complaint, rows in _odd_names(reading, layout).items():
        yield from about_rows("rows", choices.unsettled(rows), layout.given, complaint)
    yield from _repeats(reading, layout, choices)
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
        # Beside the given names, a column headed only Name may hold other people's whole names.
        if layout.family and "family" not in meanings_of(reading.header.cell(layout.family[0])):
            long = sum(" " in pupil.family for _number, pupil in reading.taken)
            is_clear = is_clear and (len(layout.family) > 1 or 2 * long <= len(reading.taken))
    else:
        family = [row.cell(column) for row in reading.rows for column in layout.family or ()]
        given = [row.cell(layout.given) for row in reading.rows]
        is_clear = not family or ("".join(family).isupper() and not "".join(given).isupper())
    if not is_clear:
        cause = "No heading says which column has the given names."
        advice = f"{reading.columns_advice} {certainty.ONE_UNDER_THE_OTHER}"
        yield certainty.about_columns(reading, reading.columns, cause)._replace(advice=advice)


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
        others = choices.unsettled(others)
        if not is_class:
            yield from about_rows("rows", others, column, f"differs under {excerpt(heading, 30)}")
        elif others:
            classes = excerpt(", ".join(dict.fromkeys(row.cell(column) for row in rows)))
            advice = f"Say which class: --only {excerpt(f'{heading}={rows[0].cell(column)}')}."
            places = tuple(Place(row.number, column) for row in others)
            yield Doubt("class", f"It holds several classes: {classes}.", advice, places)


def _nearly_of_the_class(
    reading: Reading[Pupil], choices: FileChoices, group: str
) -> Iterator[Doubt]:
    """Choosing 4B would lose a pupil whose class is left empty, or is written as `Y4B`."""
    start = reading.header.number if reading.header else 0
    named = [x for x in reading.sheet.rows if x.number > start and x.cell(reading.columns[0])]
    known = {number for number, _item in (*reading.taken, *reading.left_out)}
    missed = choices.unsettled(row for row in named if row.number not in known)
    own = "" if choices.only else "".join(plain_words(group))
    for column in columns_meaning(reading.header, "class")[:1]:
        classes = {row: "".join(plain_words(row.cell(column))) for row in missed}
        near = [row for row, name in classes.items() if not name or (own and own in name)]
        yield from about_rows("rows", near, column, "may be of this class, but was left out")


def _leavers(reading: Reading[Pupil], choices: FileChoices) -> Iterator[Doubt]:
    """A leaving date may lie in the future."""
    left_out = dict(reading.left_out)
    rows = choices.unsettled(x for x in reading.sheet.rows if x.number in left_out)
    for column in columns_meaning(reading.header, "leaving-date"):
        dated = [x for x in rows if any(map(str.isdecimal, x.cell(column))) and not x.is_hidden]
        yield from about_rows("rows", dated, column, "has a leaving date, and was left out")


def _kind(heading: str, cell: str) -> str:
    if "leaving-date" in meanings_of(heading):
        return "dated" if any(map(str.isdecimal, cell)) else ""
    return "pupil" if "pupil" in meanings_of(cell) else "".join(plain_words(cell))


def _odd_names(reading: Reading[Pupil], layout: Layout) -> dict[str, list[Row]]:
    """List the rows that may be no pupil, under what is odd about them."""
    rows = reading.rows
    names = {row: tidied(" ".join(map(row.cell, reading.columns))) for row in rows}
    whole = [row for row in rows if not layout.family or len(row.filled) == 1]
    uncommon = [row for row in whole if not starts_with_common_name(names[row])]
    alone = [row for row in uncommon if row.filled == [names[row]]]
    filled = {row.number for row in reading.sheet.rows}
    after_gaps = {row for row in rows[1:] if row.number - 1 not in filled}
    starts = after_gaps if 2 * len(after_gaps) < len(rows) else set()
    unmarked = [row for row in rows if not LIST_MARK.match(row.cell(layout.given))]
    noted = [row for row in rows if _is_noted(row, layout)]
    ones = [row for row in rows if re.match(r"0*1\b", row.cell(0))]

    def if_few(found: list[Row]) -> list[Row]:
        return found if 2 * len(found) < len(rows) else []

    one_word = set(if_few([row for row in rows if " " not in names[row]])).intersection(unmarked)
    return {
        "may be a note": if_few([row for row in rows if pupils.has_small_words(names[row])]),
        "may be a heading": [x for x in whole if meanings_in(names[x]) & _LIKE_A_HEADING],
        "may head another list": [x for x in alone if x in starts],
        "may be a title": [x for x in alone if x is rows[0] and _first_stands_out(reading)],
        "may be the name of a group": [x for x in alone if "group-name" in meanings_in(names[x])],
        "may be two people": if_few([x for x in whole if pupils.may_be_two(names[x])]),
        "may be a teacher": if_few([row for row in rows if pupils.has_title(names[row])]),
        "has a note about leaving, or about staff": noted if len(noted) < len(rows) else [],
        "is one word among whole names": [x for x in uncommon if x in one_word],
        "is not numbered or marked like the others": if_few(unmarked),
        "starts at 1 again": if_few(ones[1:])
        if rows[:1] == ones[:1] and rows[1:2] != ones[1:2]
        else [],
        "was left out, but may be a pupil": _left_out_names(reading, is_a_list=not unmarked),
    }


def _first_stands_out(reading: Reading[Pupil]) -> bool:
    """Without headings, nothing but the rows below it shows that the first row is a title."""
    return not reading.header and (_lacks_a_known_name(reading) or _breaks_the_order(reading))


def _lacks_a_known_name(reading: Reading[Pupil]) -> bool:
    """Tell whether the first row has no name that we know, though another row has one."""
    first, *others = (pupil.full_name for _number, pupil in reading.taken)
    return not has_known_name(first) and any(map(has_known_name, others))


def _breaks_the_order(reading: Reading[Pupil]) -> bool:
    """Tell whether a list is in alphabetical order, but for its first row."""
    if len(reading.taken) <= 2 * _SORTED_BY_CHANCE:
        return False
    by_given = [plain_words(pupil.given) for _number, pupil in reading.taken]
    by_family = [plain_words(pupil.family) for _number, pupil in reading.taken]
    return any(x[1:] == sorted(x[1:]) and x != sorted(x) for x in (by_given, by_family) if all(x))


def _is_noted(row: Row, layout: Layout) -> bool:
    """A note may stand after the name, as in `Mia Lee (left)`, or in a cell of its own."""
    name = row.cell(layout.given)
    others = (cell for at, cell in enumerate(row.cells) if at not in layout.columns)
    notes = (text for text in (name.replace(tidied(name), ""), *others) if "@" not in text)
    return any(meanings_in(note) & {"gone", "staff"} for note in notes)


def _left_out_names(reading: Reading[Pupil], is_a_list: bool) -> list[Row]:
    """Above the first pupil, only what stands among the names counts, unless those are numbered."""
    header = reading.header.number if reading.header else 0
    first = reading.rows[0].number if reading.rows else 0
    found = []
    for row in reading.captions:
        start = header if row.cell(reading.columns[0]) and not is_a_list else first
        is_labelled = row.filled[0].endswith(":")
        if row.number > start and not is_labelled and any(map(_could_be_somebody, row.filled)):
            found.append(row)
    return found


def _could_be_somebody(text: str) -> bool:
    """`Anna List` could, but `Class List` and `Mrs Lee's class` could not."""
    words = text.split()
    is_known = meanings_of(text) or all(map(meanings_in, words))
    return looks_like_name(text) and not words[-1].islower() and not is_known


def _repeats(reading: Reading[Pupil], layout: Layout, choices: FileChoices) -> list[Doubt]:
    """Only a number from the school's system shows that two rows with one name are one child."""
    ids = columns_meaning(reading.header, "id")
    again = (row for row in reading.repeats if not any(map(row.cell, ids)))
    complaint = "repeats a name from above, and was left out"
    return about_rows("rows", choices.unsettled(again), layout.given, complaint)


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
    long = long or [Place(number, layout.given) for number in _pairs_among_given_names(reading)]
    if long and choices.order != "given-first":
        cause = f"In cell {long[0]}, more than one word may be the given name.{see_also(long[1:])}"
        yield Doubt("names", cause, _SPLIT, tuple(long))


def _pairs_among_given_names(reading: Reading[Pupil]) -> list[int]:
    """In a list of given names `Mary Jane` may be one, unless it tells two Marys apart."""
    pairs = [(number, pupil) for number, pupil in reading.taken if len(pupil.family) > 2]
    if 2 * len(pairs) >= len(reading.taken):
        return []
    namesakes = Counter(pupil.given for _number, pupil in reading.taken)
    with_comma = {row.number for row in reading.rows if "," in row.cell(reading.columns[0])}
    return [x for x, pupil in pairs if namesakes[pupil.given] == 1 and x not in with_comma]


def _may_be_turned(reading: Reading[Pupil], names: list[str]) -> bool:
    """Registers are sorted by family name, and some languages' registers put it first."""
    pairs = [pupil for _number, pupil in reading.taken if pupil.family]
    as_read = sum(starts_with_common_name(pupil.given) for pupil in pairs)
    turned = sum(starts_with_common_name(pupil.family) for pupil in pairs)
    if turned > as_read or any(map(pupils.starts_with_family, names)):
        return True
    spelt = [plain_words(name) for name in names if "," not in name and " " in name]
    is_sorted = len(spelt) > _SORTED_BY_CHANCE and spelt == sorted(spelt)
    heading = reading.header.cell(reading.columns[0]) if reading.header else ""
    is_likely = is_sorted or "often-family-first" in meanings_in(heading)
    return bool(spelt) and is_likely and as_read == turned
