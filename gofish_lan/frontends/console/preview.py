"""What a file would import, as a grid in which the teacher can put it right first."""

import re
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.name_columns import header_of
from gofish_lan.files.reading import Reading
from gofish_lan.files.sheet_rows import Row, Sheet, column_letters
from gofish_lan.frontends.console.browsing import Source
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action, left_and_right, up_and_down
from gofish_lan.frontends.screens.dialogs import Note, closing
from gofish_lan.frontends.screens.fields import neighbour

T = TypeVar("T")

_CODE_PAGES = {
    "cp1252": "western European",
    "cp1250": "central European",
    "mac_roman": "old Mac",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp850": "DOS",
}
_KEYS_FOR_FLAGS = {
    "columns": "Move to a column, and press 1 or 2 to say what it holds.",
    "order": "Press o to say which name comes first.",
    "sheet": "Press s to go through them.",
    "encoding": "Press e until the letters are right.",
}
_HIDDEN = "···"
_SENTENCE_WITH_A_FLAG = re.compile(r"(?<=\. )[^.]*--\w.*")


class Preview(Note, Generic[T]):
    roles: tuple[str, str]
    """What the first of the chosen columns holds, and what the others do."""

    def __init__(self, console: Console, title: str, source: Source) -> None:
        super().__init__(console, title, self._summary)
        self.console = console
        self.choices = FileChoices(encoding=console.overview.encoding)
        self.at_row = self.at_column = 0
        self._source = source
        self._sheets = source(self.choices.encoding)
        self._chosen: list[int] = []
        """The columns, as the teacher or the last reading left them."""
        self._read()
        self.move_to(0, min(self._chosen, default=0))

    def read(self, sheets: list[Sheet]) -> Reading[T]:
        raise NotImplementedError

    def described(self, item: T) -> str:
        raise NotImplementedError

    def counted(self, reading: Reading[T]) -> str:
        raise NotImplementedError

    def store(self, reading: Reading[T]) -> None:
        raise NotImplementedError

    # What is shown

    @property
    def columns(self) -> range:
        return range(max(len(row.cells) for row in self.sheet.rows))

    def heading(self, column: int) -> str:
        if column not in self._chosen:
            return column_letters(column)
        return f"{column_letters(column)}: {self.roles[column != self._chosen[0]]}"

    def cell(self, row: Row, column: int) -> str:
        """A register may hold birthdays, addresses and notes on health beside the names."""
        is_at_cursor = row is self.sheet.rows[self.at_row] and column == self.at_column
        is_heading = self._header and row.number == self._header.number
        if is_at_cursor or is_heading or column in self._chosen:
            return row.cell(column)
        return row.cell(column) and _HIDDEN

    def outcome(self, row: Row) -> str:
        """Empty if the row is not imported."""
        return ", ".join(self._outcomes.get(row.number, ()))

    def left_out(self, row: Row) -> str:
        """Whom it names, since their column may be out of sight."""
        left_out = self._reading.left_out if self._reading else []
        return next((f"not {clean(x)}" for number, x in left_out if x and number == row.number), "")

    def is_ticked(self, row: Row) -> bool:
        """While the file cannot be read, a row is ticked unless the teacher has unticked it."""
        if self.problem:
            return row.number not in self.choices.skip_rows
        return row.number in self._outcomes

    def _summary(self) -> str:
        if self._reading is None:
            return self.problem
        notes = (doubt.cause for doubt in self._reading.doubts)
        return " ".join([f"Enter adds {self.counted(self._reading)}.", *notes])

    # What can be done

    def actions(self) -> list[Action]:
        code_page = _CODE_PAGES.get(self.sheet.code_page, self.sheet.code_page)
        return [
            on_key("enter", "add", partial(self._attempt, self._submit), not self.problem),
            *up_and_down(lambda step: self.move_to(self.at_row + step, self.at_column), "move"),
            *left_and_right(lambda step: self.move_to(self.at_row, self.at_column + step), "move"),
            on_key("pageup", "", lambda: self.move_to(self.at_row - 10, self.at_column)),
            on_key("pagedown", "", lambda: self.move_to(self.at_row + 10, self.at_column)),
            on_key(" ", "tick", self._tick),
            on_key("1", self.roles[0], partial(self._give_role, 0)),
            on_key("2", self.roles[1], partial(self._give_role, len(self.columns))),
            on_key("0", "not used", partial(self._give_role, None)),
            on_key("c", "all rows" if self.choices.only else "only rows like this", self._only),
            on_key("e", f"letters: {code_page}", self._next_code_page, bool(self.sheet.code_page)),
            on_key("s", "next sheet", self._next_sheet, len(self._sheets) > 1),
            closing(self.console, brief="cancel"),
        ]

    def move_to(self, row: int, column: int) -> None:
        self.at_row = max(0, min(row, len(self.sheet.rows) - 1))
        self.at_column = max(0, min(column, self.columns[-1]))

    def change(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self._read()

    def _read(self) -> None:
        self.sheet = self._sheets[int(self.choices.sheet or 1) - 1]
        self.problem = ""
        self._reading: Reading[T] | None = None
        self._outcomes: dict[int, list[str]] = {}
        try:
            self._reading = reading = self.read(self._sheets)
        except Refusal as refusal:
            self.problem = str(refusal)
        else:
            self.sheet, self._chosen = reading.sheet, reading.columns
            for number, item in reading.taken:
                self._outcomes.setdefault(number, []).append(self.described(item))
        self._header = self._reading.header if self._reading else header_of(self.sheet.rows)
        self.move_to(self.at_row, self.at_column)

    def _submit(self) -> None:
        if self._reading is None:
            raise Refusal("That has to be settled first.")
        self.store(self._reading)

    def _tick(self) -> None:
        row, choices = self.sheet.rows[self.at_row], self.choices
        one = {row.number}
        if self.is_ticked(row):
            self.change(skip_rows=choices.skip_rows | one, keep_rows=choices.keep_rows - one)
        else:
            self.change(skip_rows=choices.skip_rows - one, keep_rows=choices.keep_rows | one)

    def _give_role(self, place: int | None) -> None:
        self._chosen = [column for column in self._chosen if column != self.at_column]
        if place is not None:
            self._chosen.insert(place, self.at_column)
        self.change(columns=",".join(map(column_letters, self._chosen)) or None)

    def _only(self) -> None:
        value = self.sheet.rows[self.at_row].cell(self.at_column)
        if self.at_column in self._chosen and not self.choices.only:
            raise Refusal("First move to the cell that those rows share, such as the class.")
        self.change(only=() if self.choices.only else (f"{self.at_column + 1}={value}",))

    def _next_code_page(self) -> None:
        encoding = neighbour(list(_CODE_PAGES), self.sheet.code_page, 1)
        self._sheets = self._source(encoding)
        self.change(encoding=encoding)

    def _next_sheet(self) -> None:
        is_unchosen = self.problem and self.choices.sheet is None
        at = 0 if is_unchosen else (self._sheets.index(self.sheet) + 1) % len(self._sheets)
        self.choices = FileChoices(encoding=self.choices.encoding)
        self._chosen = []
        self.change(sheet=str(at + 1))
