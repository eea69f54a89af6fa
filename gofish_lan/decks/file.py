"""Read a teacher's deck from a spreadsheet, and name each mistake by its row and cell."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import regex

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clean, clip, width
from gofish_lan.decks.deck import (
    CARDS_DEALT,
    FEWEST_FAMILIES,
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_FAMILIES,
    Deck,
    Family,
)
from gofish_lan.decks.layout import columns_of, is_total, titles_and_header, wrong_columns
from gofish_lan.files.choices import (
    FileChoices,
    Reading,
    check_letters,
    chosen_columns,
    chosen_sheet,
    wanted_rows,
)
from gofish_lan.files.headings import meanings_of_word, plain_words
from gofish_lan.files.sheet_rows import Row, Sheet, column_letters
from gofish_lan.files.sheets import read_sheets

_MOST_MISTAKES = 5
_MOST_ROWS = 5000
_MOST_CELLS = 50
"""In a row. Both are far beyond any deck, and bound the work on a file that is none."""
_MOST_WRONG = 12
"""Of a family. They must fit in one row when the deck is written out."""
_FORMULA_ERRORS = ("#DIV/0!", "#NAME?", "#REF!", "#VALUE!", "#N/A", "#NUM!", "#NULL!")
_NO_CARDS = re.compile(r"```\w*|# \w+: .*|-{2,}")
"""A code fence, a comment, or a row of dashes."""
"""It comes along when a table is copied from a chat."""
_PAIR = re.compile(r"(?<=[^\W\d]|[.?!)]) [-–—=] ")
_DAY_AND_MONTH = re.compile(r"\d\d?(?:-|\. ?)(\w+)|(\w+)-\d\d")
_PICTURE = re.compile(r"\S\.(png|jpe?g|gif|svg|webp|bmp)\b|<img\b", re.IGNORECASE)
_SYMBOL = regex.compile(r"\p{L}[¹³¿£¥¾¶]\p{Ll}{2}|\p{L}{3}[¹³¿]")
"""What another code page makes of a letter in a word."""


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


def read_deck(path: Path, choices: FileChoices) -> tuple[Deck, list[str]]:
    """It is named after the file. With it come the notes on what was guessed."""
    try:
        reading = read_families(read_sheets(path, choices.encoding), choices)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return deck_of(path.stem, reading), reading.notes


def read_families(sheets: list[Sheet], choices: FileChoices) -> Reading[Family]:
    """A family for each row. Of a workbook, the first sheet that is long enough is read."""
    long = next((each for each in sheets if len(each.rows) >= FEWEST_FAMILIES), sheets[0])
    sheet = long if choices.sheet is None else chosen_sheet(sheets, choices.sheet)
    if len(sheet.rows) > _MOST_ROWS:
        raise Refusal(f"It has more than {_MOST_ROWS:,} rows, which is too many for a deck.")
    reading = Reading[Family](sheet)
    if len(sheets) > 1:
        reading.notes.append(f"Only the sheet {excerpt(sheet.name)} was read.")
    rows = list(_cleaned(sheet.rows))
    body = _body(reading, rows, choices)
    if pairs := _pairs(body):
        reading.notes.append("Each line was split in two at its dash.")
        body, reading.columns = pairs, [0, 1]
    reading.columns = reading.columns or columns_of(body, reading.header)
    families = [_cells(row, reading.columns) for row in body if any(map(row.cell, reading.columns))]
    for cell in (cell for cells in families for cell in cells):
        check_letters(cell.text, cell.row, sheet, _SYMBOL)
    if mistakes := list(islice(_mistakes(families), _MOST_MISTAKES + 1)):
        mistakes[_MOST_MISTAKES:] = ["And more."] if mistakes[_MOST_MISTAKES:] else []
        raise Refusal(" ".join([*(reading.notes[:1] if len(sheets) > 1 else ()), *mistakes]))
    bare = [cells[0] for cells in families if len(cells) == 1]
    if 0 < 2 * len(bare) < len(families):
        reading.notes.append(
            f"Row {bare[0].row}, {excerpt(bare[0].text)}, has no card, and so is dealt as it is."
        )
    wrong = _wrong_answers(reading, body)
    reading.taken = [
        (name.row, Family(name.text, tuple(card.text for card in cards), wrong[name.row]))
        for name, *cards in families
    ]
    return reading


def deck_of(name: str, reading: Reading[Family]) -> Deck:
    """Rows with the same name make one family."""
    families: dict[str, list[str]] = {}
    wrong: dict[str, list[str]] = {}
    for _number, row in reading.taken:
        held = families.setdefault(row.name, [])
        held += [card for card in row.cards or [row.name] if card not in held]
        wrong.setdefault(row.name, []).extend(x for x in row.wrong if x != row.name)
    made = tuple(
        Family.of(family, cards, list(dict.fromkeys(wrong[family]))[:_MOST_WRONG])
        for family, cards in families.items()
    )
    return Deck(clip(clean(name), LONGEST_NAME).strip() or "deck", made)


def as_csv(deck: Deck) -> str:
    """It reads back as the same deck, with nothing left to guess."""
    file = io.StringIO("sep=,\n")
    file.seek(0, io.SEEK_END)
    writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
    most_wrong = max((len(family.wrong) for family in deck.families), default=0)
    wrong_headings = [f"Wrong answer {x + 1}" for x in range(most_wrong)]
    writer.writerow(["Family", *(f"Card {x + 1}" for x in range(CARDS_DEALT)), *wrong_headings])
    for family in deck.families:
        for first in range(0, len(family.cards), CARDS_DEALT):
            wrong = () if first else family.wrong
            writer.writerow([family.name, *family.cards[first : first + CARDS_DEALT], *wrong])
    return file.getvalue()


def _cleaned(rows: Sequence[Row]) -> Iterator[Row]:
    for row in rows:
        cells = tuple(map(clean, row.cells[:_MOST_CELLS]))
        if any(cells) and not _NO_CARDS.fullmatch("".join(cells)):
            yield row._replace(cells=cells)


def _body(reading: Reading[Family], rows: list[Row], choices: FileChoices) -> list[Row]:
    titles, header = titles_and_header(rows)
    if choices.columns:
        named, reading.columns = chosen_columns(rows, choices.columns)
        if named:
            titles, header = rows[: rows.index(named)], named
    others = {row.number: "a title" for row in titles} | (
        {header.number: "headings"} if header else {}
    )
    if header and is_total(rows[-1]):
        others[rows[-1].number] = "a total"
    others = {number: what for number, what in others.items() if number not in choices.keep_rows}
    reading.notes += [f"Row {number} was taken for {what}." for number, what in others.items()]
    reading.header = header = header if header and header.number in others else None
    body = [x for x in rows if x.number not in others and not (header and x.cells == header.cells)]
    return wanted_rows(rows, body, choices)


def _pairs(body: list[Row]) -> list[Row]:
    """Of a typed list in which every line is like `Hund - dog`."""
    pairs = [row._replace(cells=tuple(_PAIR.split(", ".join(row.cells)))) for row in body]
    is_typed = 2 * sum(len(row.cells) == 1 for row in body) > len(body)
    return pairs if is_typed and all(len(row.cells) == 2 for row in pairs) else []


def _cells(row: Row, columns: Sequence[int]) -> list[_Cell]:
    """The name, even if it is empty, and then the cards."""
    name, *cards = (_Cell(row.cell(x), row.number, x, x in row.dates) for x in columns)
    return [name, *(card for card in cards if card.text)]


def _wrong_answers(reading: Reading[Family], body: list[Row]) -> dict[int, tuple[str, ...]]:
    """By row. A deck can do without them, so a faulty one is only left out."""
    columns = [x for x in wrong_columns(reading.header) if x not in reading.columns]
    found: dict[int, tuple[str, ...]] = {}
    faults: list[str] = []
    for row in body:
        cells = [_Cell(row.cell(x), row.number, x, x in row.dates) for x in columns if row.cell(x)]
        faults += (fault for cell in cells for fault in _mistakes_in_row([cell]))
        found[row.number] = tuple(x.text for x in cells if not any(_mistakes_in_row([x])))
    reading.notes += [f"A wrong answer was left out. {x}" for x in faults[:_MOST_MISTAKES]]
    return found


def _mistakes(rows: Sequence[Sequence[_Cell]]) -> Iterator[str]:
    size = f"A deck has {FEWEST_FAMILIES} to {MOST_FAMILIES}."
    families = len({name.text for name, *_ in rows})
    if families > MOST_FAMILIES:
        yield f"There are too many families: {families}. {size}"
    if families < FEWEST_FAMILIES:
        end = f", ending in row {rows[-1][0].row}" if rows else ""
        advice = " Put each card on a line of its own." if len(rows) == 1 else ""
        yield f"There are too few families: {families}{end}. {size}{advice}"
    for cells in rows:
        yield from _mistakes_in_row(cells)
    yield from _labels(rows, families)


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
        elif (date := _DAY_AND_MONTH.fullmatch(cell.text)) and _is_month(date[1] or date[2]):
            yield cell.blamed(
                f"{cell.text} looks like a fraction that a spreadsheet has turned into a date. "
                "Format the cell as Text, and type it again. If it is a date, spell its month out."
            )
        elif _PICTURE.search(cell.text):
            yield cell.blamed("picture files are not supported, but emoji such as 🐶 are.")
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


def _is_month(word: str) -> bool:
    return "month" in meanings_of_word("".join(plain_words(word)))


def _labels(rows: Sequence[Sequence[_Cell]], families: int) -> Iterator[str]:
    """Synonyms share a card, but what most families share is a label, such as `noun`."""
    owners: dict[str, dict[str, _Cell]] = {}
    for name, *cards in rows:
        for card in cards:
            owners.setdefault(card.text, {}).setdefault(name.text, card)
    for text, cells in owners.items():
        if 2 * len(cells) > max(families, FEWEST_FAMILIES):
            yield next(iter(cells.values())).blamed(
                f"the card {excerpt(text, 40)} is in most of the families. Leave its column out."
            )
