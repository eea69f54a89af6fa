"""A sheet is rows of text, whatever kind of file it came from, and has limits on its size."""

from typing import NamedTuple

from gofish_lan.common.refusal import Refusal

MOST_ROWS = 20_000
MOST_COLUMNS = 300
_CELL_CHARACTERS = 2000


class Row(NamedTuple):
    number: int
    """A row is numbered as the spreadsheet or the editor does it, from 1."""
    cells: tuple[str, ...]
    dates: frozenset[int] = frozenset()
    """A workbook holds these columns as a date or a time, whatever was typed."""
    is_hidden: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    """A text file's sheet has no name."""
    rows: list[Row]
    """Empty rows are left out."""
    is_typed: bool = False
    """A space follows every comma, so a comma may be punctuation and not a border."""
    code_page: str = ""
    """A text file that was not Unicode was read in this code page."""
    other_code_page: str = ""
    """It could as well be in this one, since nobody has said which it has."""

    @property
    def other_letters(self) -> dict[int, str]:
        """This translates the letters that were read into those of the other code page."""
        if not self.other_code_page:
            return {}
        pages = (self.code_page, self.other_code_page)
        read, other = (bytes(range(128, 256)).decode(page, "replace") for page in pages)
        return dict(zip(map(ord, read), other, strict=True))


def add_row(rows: list[Row], row: Row) -> None:
    """Add a row with its spaces tidied, unless it is empty."""
    cells = [" ".join(cell[:_CELL_CHARACTERS].split()) for cell in row.cells[:MOST_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    if cells:
        rows.append(row._replace(cells=tuple(cells)))
    if len(rows) > MOST_ROWS:
        raise Refusal(f"It has more than the limit of {MOST_ROWS:,} rows.")


def column_letters(column: int) -> str:
    """Name a column as a spreadsheet does, with A for column 0."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
