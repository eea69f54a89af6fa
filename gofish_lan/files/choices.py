"""Apply what a teacher has said about a file: which sheet, columns and rows to read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.files.headings import plain_words
from gofish_lan.files.pupils import Order
from gofish_lan.files.sheet_rows import MOST_COLUMNS, Row, Sheet, column_letters

TOP_ROWS = 50
"""Headings are looked for this far down."""


@dataclass(frozen=True)
class FileChoices:
    """Each choice is a flag of the same name, and a key in the grid."""

    encoding: str | None = None
    sheet: str | None = None
    columns: str | None = None
    order: Order | None = None
    only: tuple[str, ...] = ()
    skip_rows: frozenset[int] = frozenset()
    keep_rows: frozenset[int] = frozenset()

    def unsettled(self, rows: Iterable[Row]) -> list[Row]:
        """Leave out the rows that the teacher has said are to be kept or skipped."""
        settled = self.keep_rows | self.skip_rows
        return [row for row in rows if row.number not in settled]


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
    """Find the columns that --columns names, and the row of headings if it names any by heading.

    A column is named by its letter, its number or its heading, which may itself hold a comma.
    """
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
    """Take the rows of the body that are in view, and that --only and --skip-rows leave."""
    for condition in choices.only:
        heading, _equals, value = condition.partition("=")
        # A class may be headed Reg or Kl, which are also the letters of far columns.
        header = next((row for row in rows[:TOP_ROWS] if _headed(row, heading)), None)
        header = None if heading.isdecimal() else header
        column = _headed(header, heading)[0] if header else chosen_columns(rows, heading)[1][0]
        values = ", ".join(list(dict.fromkeys(row.cell(column) for row in body))[:12])
        body = rows_with(body, column, value, choices.keep_rows)
        if not body:
            raise Refusal(f"No row has {excerpt(condition)}. There are: {excerpt(values, 200)}.")
    in_view = (row for row in body if not row.is_hidden or row.number in choices.keep_rows)
    return [row for row in in_view if row.number not in choices.skip_rows]


def rows_with(body: list[Row], column: int, value: str, kept: frozenset[int]) -> list[Row]:
    """Take the rows that have this value and, if there are any, those that the teacher keeps."""
    found = {row.number for row in body if is_same(row.cell(column), value)}
    return [row for row in body if row.number in found or row.number in kept] if found else []


def is_same(one: str, other: str) -> bool:
    return "".join(plain_words(one)) == "".join(plain_words(other))


def _headed(row: Row, heading: str) -> list[int]:
    words = plain_words(heading)
    return [at for at, cell in enumerate(row.cells) if words and plain_words(cell) == words]


def _position(text: str) -> int | None:
    if re.fullmatch("[1-9][0-9]{0,2}", text):
        return int(text) - 1
    return next((x for x in range(MOST_COLUMNS) if column_letters(x) == text.upper()), None)
