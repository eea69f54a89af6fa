"""Read a teacher's deck from a spreadsheet, and name each mistake by its row and cell."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clean, clip, width
from gofish_lan.common.sheet_rows import Row, column_letters
from gofish_lan.common.sheets import read_sheets
from gofish_lan.decks.deck import (
    CARDS_DEALT,
    FEWEST_FAMILIES,
    LONGEST_TEXT,
    MOST_FAMILIES,
    Deck,
    Family,
)
from gofish_lan.decks.layout import layout_of

_MOST_MISTAKES = 5
_MOST_ROWS = 5000
_MOST_CELLS = 50
"""In a row. Both are far beyond any deck, and bound the work on a file that is none."""
_FORMULA_ERRORS = ("#DIV/0!", "#NAME?", "#REF!", "#VALUE!", "#N/A", "#NUM!", "#NULL!")


class DeckFile(NamedTuple):
    deck: Deck
    notes: Sequence[str] = ()
    """What was left out."""


class _Cell(NamedTuple):
    text: str
    row: int
    column: int
    is_date: bool

    @property
    def place(self) -> str:
        return f"row {self.row}, cell {column_letters(self.column)}{self.row}"

    def blamed(self, complaint: str) -> str:
        return f"In {self.place}, {complaint}"


def read_deck(path: Path) -> DeckFile:
    """It is named after the file. Of a workbook, the first sheet that is long enough is read."""
    sheets = read_sheets(path)
    if not sheets:
        raise Refusal(f"{path} is empty. A deck has a family in each row: its name, then cards.")
    sheet = next((x for x in sheets if len(x.rows) >= FEWEST_FAMILIES), sheets[0])
    if len(sheet.rows) > _MOST_ROWS:
        raise Refusal(f"{path} has more than {_MOST_ROWS:,} rows, which is too many for a deck.")
    rows, columns, notes = layout_of(list(_cleaned(sheet.rows)))
    families = [_cells(row, columns) for row in rows if any(map(row.cell, columns))]
    if mistakes := list(_mistakes(families)):
        where = f"{path}, sheet {excerpt(sheet.name)}" if len(sheets) > 1 else path
        if (more := len(mistakes) - _MOST_MISTAKES) > 0:
            mistakes[_MOST_MISTAKES:] = [f"And {more} more."]
        raise Refusal(f"{where}: {' '.join(mistakes)}")
    if len(sheets) > 1:
        notes = [f"Only the sheet {excerpt(sheet.name)} was read.", *notes]
    name = clip(clean(path.stem), LONGEST_TEXT).strip() or "deck"
    return DeckFile(Deck(name, _merged(families)), notes)


def _cleaned(rows: Sequence[Row]) -> Iterator[Row]:
    for row in rows:
        cells = tuple(map(clean, row.cells[:_MOST_CELLS]))
        if any(cells):
            yield row._replace(cells=cells)


def _cells(row: Row, columns: Sequence[int]) -> list[_Cell]:
    """The name, even if it is empty, and then the cards."""
    name, *cards = (_Cell(row.cell(x), row.number, x, x in row.dates) for x in columns)
    return [name, *(card for card in cards if card.text)]


def _merged(rows: Sequence[Sequence[_Cell]]) -> tuple[Family, ...]:
    """Rows with the same name make one family."""
    families: dict[str, list[str]] = {}
    for name, *cards in rows:
        held = families.setdefault(name.text, [])
        held += [x.text for x in cards or [name] if x.text not in held]
    return tuple(Family.of(name, cards) for name, cards in families.items())


def _mistakes(rows: Sequence[Sequence[_Cell]]) -> Iterator[str]:
    size = f"A deck has {FEWEST_FAMILIES} to {MOST_FAMILIES}."
    families = len({name.text for name, *_ in rows})
    if families > MOST_FAMILIES:
        yield f"There are too many families: {families}. {size}"
    for cells in rows:
        yield from _mistakes_in_row(cells)
    yield from _repeats(rows)
    if families < FEWEST_FAMILIES:
        end = f", ending in row {rows[-1][0].row}" if rows else ""
        yield f"There are too few families: {families}{end}. {size}"


def _mistakes_in_row(cells: Sequence[_Cell]) -> Iterator[str]:
    name, *cards = cells
    if not name.text:
        yield name.blamed("the family has no name.")
    for cell in cells:
        if cell.is_date:
            yield cell.blamed(
                f"the spreadsheet has turned what was typed into a date or a time ({cell.text}). "
                "Format the cell as Text, and type it again."
            )
        elif cell.text in _FORMULA_ERRORS:
            yield cell.blamed(f"a formula has failed ({cell.text}). Format the cell as Text.")
        elif "\ufffd" in cell.text:
            yield cell.blamed("a character cannot be read. Save the file as xlsx or CSV UTF-8.")
        elif width(cell.text) > LONGEST_TEXT:
            yield cell.blamed(
                f"{excerpt(cell.text, 40)} is too long: it is {width(cell.text)} letters wide, "
                f"and {LONGEST_TEXT} fit."
            )
    if len(cards) > CARDS_DEALT:
        extra = cards[CARDS_DEALT]
        yield extra.blamed(
            f"{excerpt(extra.text, 40)} is one card too many: a row has {CARDS_DEALT} at most."
        )


def _repeats(rows: Sequence[Sequence[_Cell]]) -> Iterator[str]:
    """Names are typed in text mode, so they must differ by more than their case."""
    names: dict[str, _Cell] = {}
    for name, *_ in rows:
        if (first := names.setdefault(name.text.casefold(), name)).text != name.text:
            yield name.blamed(
                f"the name {excerpt(name.text, 40)} differs only in its capitals "
                f"from the one in {first.place}."
            )
    owners = {name.text: (name.text, name) for name in names.values()}
    for name, *cards in rows:
        for card in cards:
            family, first = owners.setdefault(card.text, (name.text, card))
            text = excerpt(card.text, 40)
            if family == name.text or card.text == name.text:
                continue
            if first.column == name.column:
                yield card.blamed(f"the card {text} is another family's name: see {first.place}.")
            else:
                yield card.blamed(f"the card {text} is in two families: see {first.place}.")
