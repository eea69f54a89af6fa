"""A preview shows what a file would import, as a grid in which the teacher settles its doubts.

The grid never edits a reading. Each key changes the teacher's choices or corrections, and the
file's rows are then read again in a thread, so that the games go on. The result is a new `Draft`,
and what is stored in the end is the draft that is on the screen.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.reading import Doubt, Place, Reading, Topic
from gofish_lan.files.sheet_rows import Row, Sheet, column_letters
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.console.draft import Corrections, Draft, corrected
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action, left_and_right, up_and_down
from gofish_lan.frontends.screens.dialogs import Note, Prompt, closing
from gofish_lan.frontends.screens.fields import neighbour

T = TypeVar("T")

Source = Callable[[str | None], list[Sheet]]
"""A source reads a file's sheets in the code page that it is given."""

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
_KEYS: dict[Topic, str] = {
    "sheet": "Press s to go through them.",
    "table": "Untick what is extra with Space.",
    "beside": "Only the first is read. For both, put one under the other in the file.",
    "columns": "In a column, press 1, 2 or 0 to say what it holds.",
    "rows": "Space ticks or unticks a row, which settles it.",
    "class": "Move to the class that you want, and press c.",
    "order": "Press o to turn them round.",
    "letters": "Press e until the letters are right.",
    "garbled": "Press r to retype the cell.",
    "cells": "Press r to retype the cell, or Space to untick its row.",
    "names": "If so, press r and retype it as: Family name, Given name.",
    "dates": "Press r to retype the cell.",
}
_HIDDEN = "···"
_LONGEST_LINE = 2000


class Preview(Note, Generic[T]):
    """A preview is the model of the grid, for any kind of file. Call `load` before opening it."""

    roles: tuple[str, str]
    """The roles name what the first of the chosen columns holds, and what the others do."""
    most_columns: int
    """When so many are chosen, one more takes the place of the last."""
    draft: Draft[T]

    def __init__(
        self,
        desk: Desk,
        title: str,
        source: Source,
        choices: FileChoices,
        store: Callable[[Reading[T]], object],
    ) -> None:
        super().__init__(desk, title, self._summary)
        self.desk = desk
        self.choices = choices
        self.at_row = self.at_column = 0
        self.doubt: Doubt | None = None
        """The reason for this doubt is on the screen."""
        self._source = lru_cache(maxsize=1)(source)
        self._store = store
        self._corrections: Corrections = {}
        self._sheet_names: list[str] = []
        self._reasons_shown: set[str] = set()
        self._is_peeking = False
        self._page_tried = ""

    def read(self, sheets: list[Sheet], choices: FileChoices) -> Reading[T]:
        raise NotImplementedError

    def described(self, item: T) -> str:
        raise NotImplementedError

    def counted(self, reading: Reading[T]) -> str:
        raise NotImplementedError

    # Reading

    async def load(self) -> None:
        await self._read(self.choices, {})
        self._go_to_start()

    def change(self, **changes: Any) -> None:
        choices = replace(self.choices, **changes)
        self.desk.wait_for(partial(self._read, choices, self._corrections))

    async def _read(self, choices: FileChoices, corrections: Corrections) -> None:
        """Read the file again in a thread. If the reader refuses, all stays as it was."""

        def make() -> tuple[Draft[T], list[str]]:
            sheets = [corrected(each, corrections) for each in self._source(choices.encoding)]
            if not all(sheet.rows for sheet in sheets):
                raise Refusal("That would leave nothing to read.")
            reading = self.read(sheets, choices)
            return Draft(reading, self.described, self.counted(reading)), [x.name for x in sheets]

        self.draft, self._sheet_names = await asyncio.to_thread(make)
        self.choices, self._corrections = choices, corrections
        self.doubt = next(iter(self.draft.doubts), None)
        self._put_cursor(self.at_row, self.at_column)

    async def _read_corrected(self, corrections: Corrections) -> None:
        """The cursor goes on to the next doubt, so that `r` retypes the cell that is named."""
        await self._read(self.choices, corrections)
        if self.doubt and self._place not in self.draft.doubt_at:
            self._go_to(self.doubt, 0)

    # What is shown

    def heading(self, column: int) -> str:
        chosen = self.draft.reading.columns
        if column in self.draft.reading.also_read:
            return f"{column_letters(column)}: also read"
        if column not in chosen:
            return column_letters(column)
        return f"{column_letters(column)}: {self.roles[column != chosen[0]]}"

    def cell(self, row: Row, column: int) -> str:
        """Mask a cell that is not used, since a register may hold addresses and notes on health."""
        reading = self.draft.reading
        is_asked_for = self._is_peeking and row is self._row and column == self.at_column
        if is_asked_for or row is reading.header or column in reading.columns + reading.also_read:
            return row.cell(column)
        return row.cell(column) and _HIDDEN

    def left_out(self, row: Row) -> str:
        """Say whom a row that is left out names, since that column may be out of sight."""
        if row.is_hidden:
            return "hidden row"
        return (text := self.draft.left_out.get(row.number, "")) and f"not {clean(text)}"

    def shown(self) -> None:
        if self.doubt:
            self._reasons_shown.add(self.doubt.cause)

    def _summary(self) -> str:
        draft, doubt = self.draft, self.doubt
        sheet = f"Sheet {clean(draft.reading.sheet.name)}: " if len(self._sheet_names) > 1 else ""
        if doubt is None:
            return f"{sheet}Enter adds {draft.total}."
        count = f"{draft.doubts.index(doubt) + 1} of {len(draft.doubts)}"
        kind = "! Fault" if doubt.is_fault else "? Doubt"
        # A fault of the whole list, such as its size, is in no row that a key could settle.
        is_of_size = doubt.is_fault and doubt.topic == "rows" and not doubt.places
        advice = doubt.advice if is_of_size else _KEYS[doubt.topic]
        return f"{kind} {count}: {clean(doubt.cause)} {advice}\n{sheet}{self._next_step()}"

    def _next_step(self) -> str:
        if self._has_fault:
            return "Nothing can be added until that is mended."
        if self._unseen:
            return "Press n for the next doubt."
        return f"If all is right as shown, y adds {self.draft.total}."

    @property
    def _row(self) -> Row:
        return self.draft.rows[self.at_row]

    @property
    def _place(self) -> Place:
        return Place(self._row.number, self.at_column)

    @property
    def _has_fault(self) -> bool:
        return any(doubt.is_fault for doubt in self.draft.doubts)

    @property
    def _unseen(self) -> list[Doubt]:
        others = (doubt for doubt in self.draft.doubts if doubt is not self.doubt)
        return [doubt for doubt in others if doubt.cause not in self._reasons_shown]

    # What can be done

    def actions(self) -> list[Action]:
        code_page, has_doubts = self.draft.reading.sheet.code_page, bool(self.draft.doubts)
        letters = f"letters: {_CODE_PAGES.get(code_page, code_page)}"
        can_confirm = has_doubts and not (self._has_fault or self._unseen)
        return [
            on_key("enter", "add", partial(self._add, not has_doubts), not has_doubts),
            on_key("y", "add as shown", partial(self._add, can_confirm), can_confirm),
            on_key("n", "next doubt", self._next_doubt, has_doubts),
            *up_and_down(lambda step: self.move_to(self.at_row + step, self.at_column), "move"),
            *left_and_right(lambda step: self.move_to(self.at_row, self.at_column + step), "move"),
            on_key("pageup", "", lambda: self.move_to(self.at_row - 10, self.at_column)),
            on_key("pagedown", "", lambda: self.move_to(self.at_row + 10, self.at_column)),
            on_key(" ", "tick", self._tick),
            on_key("r", "retype", self._retype),
            on_key("1", self.roles[0], self._use_first),
            on_key("2", self.roles[1], self._use_further),
            on_key("0", "not used", self._leave_unused),
            on_key("c", "all rows" if self.choices.only else "only rows like this", self._only),
            on_key("e", letters, self._next_code_page, bool(code_page)),
            on_key("s", "next sheet", self._next_sheet, len(self._sheet_names) > 1),
            closing(self.desk, brief="cancel"),
        ]

    def move_to(self, row: int, column: int) -> None:
        """Move the cursor, and unmask the cell under it."""
        self._put_cursor(row, column)
        self._is_peeking = True
        self.doubt = self.draft.doubt_at.get(self._place, self.doubt)

    def _put_cursor(self, row: int, column: int) -> None:
        self.at_row = max(0, min(row, len(self.draft.rows) - 1))
        self.at_column = max(0, min(column, self.draft.columns[-1]))

    def _go_to_start(self) -> None:
        self._is_peeking = False
        self._put_cursor(0, min(self.draft.reading.columns))
        if self.doubt:
            self._go_to(self.doubt, 0)

    def _go_to(self, doubt: Doubt, nth: int) -> None:
        self.doubt, self._is_peeking = doubt, False
        for place in doubt.places[nth : nth + 1]:
            self._put_cursor(self.draft.positions[place.row], place.column)

    def _next_doubt(self) -> None:
        """Go to a doubt that has not been shown yet, or else to each marked cell in turn."""
        if self.doubt is None:
            return
        places = self.doubt.places
        nth = places.index(self._place) + 1 if self._place in places else 0
        if self._unseen:
            self._go_to(self._unseen[0], 0)
        elif nth < len(places):
            self._go_to(self.doubt, nth)
        else:
            self._go_to(neighbour(self.draft.doubts, self.doubt, 1), 0)

    def _add(self, is_allowed: bool) -> None:
        if not is_allowed:
            raise Refusal(f"Not added. {self._next_step() if self.doubt else 'Press Enter.'}")
        self._attempt(partial(self._store, self.draft.reading))

    def _tick(self) -> None:
        one, choices = {self._row.number}, self.choices
        if self._row in self.draft.outcomes:
            self.change(skip_rows=choices.skip_rows | one, keep_rows=choices.keep_rows - one)
        else:
            self.change(skip_rows=choices.skip_rows - one, keep_rows=choices.keep_rows | one)

    def _retype(self) -> None:
        place, line = self._place, self.draft.line_behind(self._row)
        key = self.draft.reading.sheet.name, place.row

        def correct(typed: str) -> None:
            cells = {place.column: typed}
            if line:
                emptied = dict.fromkeys(range(len(line.cells)), "")
                cells = emptied | dict(enumerate(typed.split(",")))
            row = {**self._corrections.get(key, {}), **cells}
            self.desk.wait_for(partial(self._read_corrected, {**self._corrections, key: row}))

        title = f"Retype row {place.row}" if line else f"Retype cell {place}"
        doubt = self.draft.doubt_at.get(place)
        text = f"{clean(doubt.cause) if doubt else ''} The file itself stays as it is.".lstrip()
        prompt = Prompt(self.desk, title, text, correct, _LONGEST_LINE)
        old = ", ".join(line.cells) if line else self._row.cell(place.column)
        prompt.text_box.text = clean(old)
        self.desk.open(prompt)

    @property
    def _other_columns(self) -> list[int]:
        return [column for column in self.draft.reading.columns if column != self.at_column]

    def _use_first(self) -> None:
        """A column that was in use swaps with the first, and any other takes its place."""
        was_used = self.at_column in self.draft.reading.columns
        others = self._other_columns if was_used else self._other_columns[1:]
        self._use([self.at_column, *others])

    def _use_further(self) -> None:
        self._use([*self._other_columns[: self.most_columns - 1], self.at_column])

    def _leave_unused(self) -> None:
        self._use(self._other_columns)

    def _use(self, columns: list[int]) -> None:
        self.change(columns=",".join(map(column_letters, columns)) or None)

    def _only(self) -> None:
        if self.at_column in self.draft.reading.columns and not self.choices.only:
            raise Refusal("First move to the cell that those rows share, such as the class.")
        value = self._row.cell(self.at_column)
        self.change(only=() if self.choices.only else (f"{self.at_column + 1}={value}",))

    def _next_code_page(self) -> None:
        if code_page := self.draft.reading.sheet.code_page:
            # One that does not fit the file must not bar the way to those after it.
            self._page_tried = neighbour(list(_CODE_PAGES), self._page_tried or code_page, 1)
            self.change(encoding=self._page_tried)

    def _next_sheet(self) -> None:
        name = neighbour(self._sheet_names, self.draft.reading.sheet.name, 1)

        async def turn() -> None:
            choices = FileChoices(encoding=self.choices.encoding, sheet=name)
            await self._read(choices, self._corrections)
            self._go_to_start()

        if len(self._sheet_names) > 1:
            self.desk.wait_for(turn)
