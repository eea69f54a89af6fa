"""Check that each cell of a proposed deck can be shown on a card."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gofish_lan.common.refusal import excerpt
from gofish_lan.common.safe_text import width
from gofish_lan.decks.deck import CARDS_DEALT, LONGEST_TEXT, Family
from gofish_lan.files.headings import meanings_in
from gofish_lan.files.reading import Doubt, Place, Reading, Topic
from gofish_lan.files.sheet_rows import Row

_FORMULA_ERRORS = ("#DIV/0!", "#NAME?", "#REF!", "#VALUE!", "#N/A", "#NUM!", "#NULL!")
_DAY_AND_MONTH = re.compile(r"\d\d?(?:-|\. ?)(\w+)|(\w+)-\d\d")
_DATE_IN_FIGURES = re.compile(r"\d\d?([./-])\d\d?\1(\d\d){1,2}|\d{4}([./-])\d\d?\3\d\d?")
_PICTURE_FILE = re.compile(r"\S\.(png|jpe?g|gif|svg|webp|bmp)\b|<img\b", re.IGNORECASE)
_MARKUP = re.compile(
    r"\*\*|\{\{|</?[a-z]+ ?/?>|&#?\w+;|\\[a-z(\[]|\]\(|https?://"
    r"|^([-*•#>]+|\d+[.)]) +[^\W\d]|^[*_`].+[*_`]$|^\?\?+$"
)
_AS_TEXT = "Format the cell as Text, and type it again."
_MOST_NAMED = 5


class Trouble(NamedTuple):
    complaint: str
    advice: str
    is_fault: bool = True


_NO_NAME = Trouble("the family has no name", "Write the answer in every row.")
_EXTRA = Trouble(
    f"{{text}} is one card too many: a row has {CARDS_DEALT} at most",
    "Give it a row of its own, with the same answer.",
)
_TOO_LONG = Trouble(
    f"{{text}} is too long: it is {{width}} letters wide, and {LONGEST_TEXT} fit", "Shorten it."
)
_FAILED = Trouble("a formula has failed ({text})", "Mend it, or type the text in its place.")
_PICTURE = Trouble("picture files are not supported", "Use words, or emoji such as 🐶.")
_MARKED = Trouble("{text} has marks that would show on the card", "Take them out.", is_fault=False)
_DATE = Trouble(
    "{text} looks like a fraction that a spreadsheet has turned into a date",
    f"{_AS_TEXT} If it really is a date, say --yes.",
    is_fault=False,
)


def odd_cells(reading: Reading[Family]) -> Iterator[Doubt]:
    """Give one doubt for each kind of trouble. A deck can do without a faulty wrong answer."""
    found: dict[Trouble, dict[Place, str]] = {}
    for row in reading.rows:
        for column, trouble in _troubles(row, reading):
            found.setdefault(trouble, {})[Place(row.number, column)] = row.cell(column)
    for trouble, cells in found.items():
        first, *others = cells
        said = trouble.complaint.format(text=excerpt(cells[first], 40), width=width(cells[first]))
        cause = f"In row {first.row}, cell {first}, {said}."
        if others:
            cause += f" See also {', '.join(map(str, others[:_MOST_NAMED]))}."
        is_fault = trouble.is_fault and any(place.column in reading.columns for place in cells)
        topic: Topic = "dates" if trouble is _DATE else "cells"
        advice = f"{trouble.advice} To leave the row out, say --skip-rows {first.row}."
        yield Doubt(topic, cause, advice, tuple(cells), is_fault)


def trouble_with(text: str) -> Trouble | None:
    if width(text) > LONGEST_TEXT:
        return _TOO_LONG
    if text in _FORMULA_ERRORS:
        return _FAILED
    if _PICTURE_FILE.search(text):
        return _PICTURE
    named = _DAY_AND_MONTH.fullmatch(text)
    if _DATE_IN_FIGURES.fullmatch(text) or (named and "month" in meanings_in(text)):
        return _DATE
    return _MARKED if _MARKUP.search(text) else None


def _troubles(row: Row, reading: Reading[Family]) -> Iterator[tuple[int, Trouble]]:
    name, *cards = reading.columns
    if not row.cell(name):
        yield name, _NO_NAME
    for column in [column for column in cards if row.cell(column)][CARDS_DEALT:]:
        yield column, _EXTRA
    for column in (*reading.columns, *reading.also_read):
        if trouble := _DATE if column in row.dates else trouble_with(row.cell(column)):
            yield column, trouble
