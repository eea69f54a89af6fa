"""Propose the deck that a teacher's spreadsheet holds, and write a deck out as one."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.decks.cells import trouble_with
from gofish_lan.decks.deck import CARDS_DEALT, FEWEST_FAMILIES, LONGEST_NAME, Deck, Family
from gofish_lan.decks.doubts import doubts_about
from gofish_lan.decks.layout import columns_of, is_total, titles_and_header, wrong_columns
from gofish_lan.files.choices import FileChoices, chosen_columns, chosen_sheet, wanted_rows
from gofish_lan.files.reading import Reading
from gofish_lan.files.sheet_rows import Row, Sheet
from gofish_lan.files.sheets import read_sheets

_MOST_CELLS = 50
"""This is far more than a deck has in a row, and bounds the work on a file that is none."""
_MOST_WRONG = 12
"""A family's wrong answers must fit in one row when the deck is written out."""
_NO_CARDS = re.compile(r"```\w*|# \w+: .*|(:?-+:?){2,}")
"""A code fence, a comment or a row of dashes comes along when a table is copied from a chat."""
_EMPHASIS = re.compile(r"^\*\*(.+)\*\*$")
_PAIR = re.compile(r"(?<=[^\W\d]|[.?!)])(?: [-–—=→]| ?:) ")
_SUM = re.compile(r"\d[^=]* = -?\d[\d.,/%]*")
_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•]) +")
_COLUMNS_ADVICE = "Give --columns the letter of the answers, and then those of their cards."


def read_deck(
    path: Path, choices: FileChoices, is_accepted: bool = False, advice: str = ""
) -> Deck:
    """Read a deck, named after its file. A reading in doubt is refused, unless it is accepted.

    `advice` takes the place of a doubt's own, for whoever has no flags to give.
    """
    try:
        reading = read_families(read_sheets(path, choices.encoding), choices)
        reading.check_settled(is_accepted or bool(advice))
        if reading.doubts and not is_accepted:
            raise Refusal(f"{reading.doubts[0].cause} {advice}")
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return deck_of(path.stem, reading)


def read_families(sheets: list[Sheet], choices: FileChoices) -> Reading[Family]:
    """Propose a family for each row of the first sheet that is long enough."""
    long = next((each for each in sheets if len(each.rows) >= FEWEST_FAMILIES), sheets[0])
    sheet = long if choices.sheet is None else chosen_sheet(sheets, choices.sheet)
    reading = Reading[Family](sheet, _COLUMNS_ADVICE)
    rows = _as_pairs(list(_cleaned(sheet.rows)), sheet.is_typed)
    body = _body(reading, rows, choices)
    reading.columns = reading.columns or columns_of(body, reading.header) or [0]
    reading.also_read = [x for x in wrong_columns(reading.header) if x not in reading.columns]
    reading.rows = [row for row in body if any(map(row.cell, reading.columns))]
    reading.captions += [row for row in body if not any(map(row.cell, reading.columns))]
    reading.taken = [(row.number, _family(row, reading)) for row in reading.rows]
    taken = {row.number for row in reading.rows}
    others = (x for x in rows if x.number not in taken and x is not reading.header)
    reading.left_out = [] if choices.only else [(x.number, ", ".join(x.filled)) for x in others]
    reading.doubts = list(doubts_about(reading, sheets, choices))
    return reading


def deck_of(name: str, reading: Reading[Family]) -> Deck:
    """Make a deck of a reading. Rows with the same name make one family."""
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
    """Write a deck as CSV that reads back as the same deck, with nothing left to guess."""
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
        cells = tuple(_EMPHASIS.sub(r"\1", clean(cell)) for cell in row.cells[:_MOST_CELLS])
        if any(cells) and not _NO_CARDS.fullmatch("".join(cells)):
            yield row._replace(cells=cells)


def _body(reading: Reading[Family], rows: list[Row], choices: FileChoices) -> list[Row]:
    """Set the titles, the headings and any total aside, and return the rows that are left."""
    titles, header = titles_and_header(rows)
    if choices.columns:
        named, reading.columns = chosen_columns(rows, choices.columns)
        if named:
            titles, header = rows[: rows.index(named)], named
    captions = [*titles, *(row for row in rows if header and _is_heading(row, header))]
    captions += rows[-1:] if header and is_total(rows[-1]) else []
    reading.captions = [row for row in captions if row.number not in choices.keep_rows]
    reading.header = header if header in reading.captions else None
    numbers = {row.number for row in reading.captions}
    return wanted_rows(rows, [row for row in rows if row.number not in numbers], choices)


def _is_heading(row: Row, header: Row) -> bool:
    """Headings may be repeated further down, or merged down into the next row."""
    is_merged = row.number == header.number + 1 and row.filled[0] == header.filled[0]
    return is_merged or row.cells == header.cells


def _as_pairs(rows: list[Row], is_typed: bool) -> list[Row]:
    """Split each line in two if most are like `Hund - dog`, perhaps with a number in front."""
    if not is_typed and 2 * sum(len(row.cells) == 1 for row in rows) <= len(rows):
        return rows
    lines = [(", " if is_typed else ",").join(row.cells) for row in rows]
    if 2 * sum(bool(_LIST_MARK.match(line)) for line in lines) > len(lines):
        lines = [_LIST_MARK.sub("", line) for line in lines]
    # The answer to a sum stands last.
    pairs = [x.split(" = ")[::-1] if _SUM.fullmatch(x) else _PAIR.split(x) for x in lines]
    if 2 * sum(len(pair) == 2 for pair in pairs) <= len(rows):
        return rows
    return [row._replace(cells=tuple(pair)) for row, pair in zip(rows, pairs, strict=True)]


def _family(row: Row, reading: Reading[Family]) -> Family:
    name, *cards = map(row.cell, reading.columns)
    wrong = (text for text in map(row.cell, reading.also_read) if text and not trouble_with(text))
    return Family(name, tuple(filter(None, cards)), tuple(wrong))
