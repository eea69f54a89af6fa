"""Propose where the families are in a sheet, under any title and headings."""

import re
from itertools import pairwise, takewhile

from gofish_lan.common.safe_text import width
from gofish_lan.decks.deck import LONGEST_NAME
from gofish_lan.files.headings import meanings_in, meanings_of
from gofish_lan.files.sheet_rows import Row

FAMILY = {"set", "answer", "name", "term"}
CARD = {"question", "card", "wrong-answer"}
WORD = re.compile(r"[^\W\d_]{3}")
_MOST_TITLE_ROWS = 10


def titles_and_header(rows: list[Row]) -> tuple[list[Row], Row | None]:
    for at, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        if is_header(row, is_first=all(len(above.filled) == 1 for above in rows[:at])):
            return rows[:at], row
        if len(row.filled) > 2:
            break
    titles = _titles(rows)
    return titles, rows[len(titles)] if _heads_numbers(rows[len(titles) :]) else None


def is_total(row: Row) -> bool:
    first, *others = row.filled
    return "total" in meanings_of(first) and not WORD.search("".join(others))


def columns_of(body: list[Row], header: Row | None) -> list[int]:
    """List the column of the families, and then those of their cards."""
    columns = sorted({column for row in body for column, cell in enumerate(row.cells) if cell})
    if header is None:
        return columns[1:] if len(columns) > 2 and is_numbering(body, columns[0]) else columns
    # Where the first heading comes again, a second list begins.
    again = [x for x in columns[1:] if header.cell(x) and header.cell(x) == header.cell(columns[0])]
    if again and again[0] != columns[1]:
        columns = [x for x in columns if x < again[0]]
    meanings = {column: heading_meanings(header.cell(column)) for column in columns}
    columns = [x for x in columns if not meanings[x] & {"remark", "wrong-answer"}]
    known = [x for x in columns if meanings[x] & {*FAMILY, *CARD, "language"}]
    if len(known) > 1 and any(meanings[x] - CARD for x in known):
        columns = [x for x in columns if x in known or not header.cell(x)]
    columns.sort(key=lambda x: ("set" not in meanings[x], "answer" not in meanings[x]))
    # `Card 1` is the first card, wherever its column stands.
    numbers = {column: re.findall(r"\d", header.cell(column)) for column in columns[1:]}
    return (
        columns[:1] + sorted(numbers, key=numbers.__getitem__) if all(numbers.values()) else columns
    )


def wrong_columns(header: Row | None) -> list[int]:
    headings = enumerate(header.cells if header else ())
    return [column for column, heading in headings if "wrong-answer" in heading_meanings(heading)]


def heading_meanings(heading: str) -> set[str]:
    """Say what a heading means, without a remark in brackets or the number of a card."""
    bare = re.sub(r"(?i)\(.*|\d+|(?<=\w )([a-d]|one|two|three|four)$", "", heading)
    if bare.endswith("#"):
        return {"remark"}
    return meanings_of(bare) or meanings_in(bare) & {"remark"}


def is_numbering(body: list[Row], column: int) -> bool:
    """`1, one, un` is a deck of numbers, but `1, le chien, dog` is a numbered list."""
    counts = all(row.cell(column).rstrip(".)") == str(x) for x, row in enumerate(body, 1))
    cards = body[0].filled[1:] if body else []
    are_words = all(WORD.search(card) and not re.search(r"\d", card) for card in cards)
    return counts and are_words and not any("one" in meanings_of(card) for card in cards)


def is_header(row: Row, is_first: bool) -> bool:
    """Tell whether a row holds headings. `family, Familie` may well be a word to learn."""
    cells = row.filled
    found = [each for each in map(heading_meanings, cells) if "remark" not in each]
    every = set().union(*found)
    names = sum(bool(each & FAMILY) for each in found)
    cards = sum(bool(each & CARD) for each in found)
    if len(cells) == 1:
        return is_first and "set" in every
    if is_first and sum("language" in each for each in found) > 1:
        return True
    if is_first and all(x[0].isupper() and "subject" in meanings_of(x) for x in cells):
        return True
    numbered = {re.sub(rf"\s*{number}$", "#", x) for number, x in enumerate(cells[1:], 1)}
    if len(cells) > 2 and len(numbered) == 1 and numbered.pop().endswith("#"):
        return is_first or bool(names or cards)
    is_known = names == 1 and cards > 0
    return {"question", "answer"} <= every or (
        is_known and (is_first or "set" in every or cards > 1)
    )


def _heads_numbers(rows: list[Row]) -> bool:
    """Tell whether words, in whatever language, stand above a deck that has none."""
    if len(rows) < 2 or len(first := rows[0].filled) < 2:
        return False
    others = [cell for row in rows[1:] for cell in row.filled]
    are_numbers = all(re.search(r"\d", x) and not WORD.search(x) for x in others)
    return are_numbers and all(map(WORD.search, first))


def _titles(rows: list[Row]) -> list[Row]:
    """Find the titles at the top. A text alone in its row is one only if set apart or long."""
    alone = list(takewhile(lambda row: len(row.filled) == 1, rows))
    has_cards = len(alone) < len(rows)
    gaps = [at for at, (x, y) in enumerate(pairwise(rows), 1) if y.number > x.number + 1]
    most = min(len(alone), _MOST_TITLE_ROWS) if has_cards else 1
    is_spaced_out = len(gaps) > len(rows) // 2
    ends = [] if is_spaced_out else [at for at in gaps if at <= most]
    if ends:
        return rows[: ends[-1]]
    long = takewhile(lambda row: width(row.filled[0]) > LONGEST_NAME, alone[:most])
    return list(long) if has_cards else []
