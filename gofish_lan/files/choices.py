"""What a teacher can say about a file, and what reading it has come to."""

import re
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import regex

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.text_files import USUAL_CODE_PAGE
from gofish_lan.files.headings import plain_words
from gofish_lan.files.pupils import Order
from gofish_lan.files.sheet_rows import MOST_COLUMNS, Row, Sheet, column_letters

TOP_ROWS = 50
"""Headings are looked for this far down."""

# What a wrong encoding makes of accents: a lost letter, UTF-8 read as Windows text, or Mac text.
_GARBLED = regex.compile(r"\ufffd|[ÃÂ][\x80-\xbf€‚ƒ„…†‡ˆ‰‹–—˜™›œŸ]|\p{Ll}[‘‰†‡ˆ˜™ŽŠŸ•](?!\p{Lu})")
_OTHER_ALPHABET = re.compile("[À-ÿ]{4}")

T = TypeVar("T")


class Unclear(Refusal):
    """The file does not settle something. The console has a key where a command has a flag."""

    def __init__(self, cause: str, flag: str, advice: str) -> None:
        super().__init__(f"{cause} {advice}")
        self.cause = cause
        self.flag = flag


@dataclass(frozen=True)
class FileChoices:
    """Each is a flag of the same name."""

    encoding: str = USUAL_CODE_PAGE
    sheet: str | None = None
    columns: str | None = None
    order: Order | None = None
    only: tuple[str, ...] = ()
    skip_rows: frozenset[int] = frozenset()
    keep_rows: frozenset[int] = frozenset()


@dataclass
class Reading(Generic[T]):
    sheet: Sheet
    header: Row | None = None
    columns: list[int] = field(default_factory=list)
    """In the order of --columns."""
    taken: list[tuple[int, T]] = field(default_factory=list)
    left_out: list[tuple[int, str]] = field(default_factory=list)
    """Both go by the rows' numbers."""
    notes: list[str] = field(default_factory=list)
    """Each guess that was made, since none may be silent."""

    def __post_init__(self) -> None:
        if self.sheet.code_page:
            self.notes.append(f"It was read as {self.sheet.code_page}. --encoding chooses another.")


def chosen_sheet(sheets: list[Sheet], wanted: str) -> Sheet:
    if not sheets[0].name:
        raise Refusal("It is not a workbook, so leave out --sheet.")
    by_name = {sheet.name.strip().casefold(): sheet for sheet in sheets}
    by_number = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    if chosen := (by_number | by_name).get(wanted.strip().casefold()):
        return chosen
    raise Refusal(f"It has no sheet {excerpt(wanted)} for --sheet, only {names_of(sheets)}.")


def names_of(sheets: list[Sheet]) -> str:
    return ", ".join(excerpt(sheet.name, 35) for sheet in sheets[:12])


def chosen_columns(rows: list[Row], choice: str) -> tuple[Row | None, list[int]]:
    """By letter, number or heading, which may itself hold a comma. With the headings' row."""
    is_one = any(_headed(row, choice) for row in rows[:TOP_ROWS] if "," in "".join(row.cells))
    header, columns = None, []
    for each in [choice] if is_one else map(str.strip, choice.split(",")):
        if (column := _position(each)) is None:
            header = next((row for row in rows[:TOP_ROWS] if _headed(row, each)), None)
            if header is None:
                raise Refusal(f"No column is headed {excerpt(each)}. Give its letter, such as B.")
            column = _headed(header, each)[0]
        if not any(row.cell(column) for row in rows):
            raise Refusal(f"Column {excerpt(each)} is empty.")
        if column in columns:
            raise Refusal(f"Column {column_letters(column)} is named twice.")
        columns.append(column)
    return header, columns


def wanted_rows(rows: list[Row], body: list[Row], choices: FileChoices) -> list[Row]:
    """Those of the body that --only and --skip-rows leave."""
    for condition in choices.only:
        heading, _equals, value = condition.partition("=")
        # A class may be headed Reg or Kl, which are also the letters of far columns.
        header = next((row for row in rows[:TOP_ROWS] if _headed(row, heading)), None)
        header = None if heading.isdecimal() else header
        column = _headed(header, heading)[0] if header else chosen_columns(rows, heading)[1][0]
        values = ", ".join(list(dict.fromkeys(row.cell(column) for row in body))[:12])
        body = [row for row in body if is_same(row.cell(column), value)]
        if not body:
            raise Refusal(f"No row has {excerpt(condition)}. There are: {excerpt(values, 200)}.")
    return [row for row in body if row.number not in choices.skip_rows]


def check_letters(text: str, row: int, sheet: Sheet, odd: regex.Pattern[str]) -> None:
    """`odd` is what a text in the sheet's code page would not hold."""
    cause = f"Row {row} has a garbled letter: {excerpt(text.strip())}."
    if sheet.code_page and (
        odd.search(text) or _OTHER_ALPHABET.search(text) or _GARBLED.search(text)
    ):
        advice = "Say which --encoding it has, such as cp1250 for Polish, or save it as xlsx."
        raise Unclear(f"{cause} It was read as {sheet.code_page}.", "encoding", advice)
    if _GARBLED.search(text):
        raise Refusal(f"{cause} Save the file again, as xlsx or CSV UTF-8.")


def is_same(one: str, other: str) -> bool:
    return "".join(plain_words(one)) == "".join(plain_words(other))


def _headed(row: Row, heading: str) -> list[int]:
    words = plain_words(heading)
    return [at for at, cell in enumerate(row.cells) if words and plain_words(cell) == words]


def _position(text: str) -> int | None:
    if re.fullmatch("[1-9][0-9]{0,2}", text):
        return int(text) - 1
    return next((x for x in range(MOST_COLUMNS) if column_letters(x) == text.upper()), None)
