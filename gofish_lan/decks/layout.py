"""Find the families in a sheet, under any title and headings."""

import re
from itertools import pairwise, takewhile

from gofish_lan.common.refusal import excerpt
from gofish_lan.common.safe_text import width
from gofish_lan.decks.deck import LONGEST_NAME
from gofish_lan.files.choices import Unclear
from gofish_lan.files.headings import meanings_of
from gofish_lan.files.sheet_rows import Row, column_letters

_FAMILY = {"set", "answer", "name", "term"}
_CARD = {"question", "card", "wrong-answer"}
_WORD = re.compile(r"[^\W\d_]{3}")
_MOST_TITLE_ROWS = 10


def titles_and_header(rows: list[Row]) -> tuple[list[Row], Row | None]:
    for at, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        if _is_header(_filled(row), is_first=at == 0):
            return rows[:at], row
        if len(_filled(row)) > 2:
            break
    titles = _titles(rows)
    return titles, rows[len(titles)] if _heads_numbers(rows[len(titles) :]) else None


def is_total(row: Row) -> bool:
    first, *others = _filled(row)
    return "total" in meanings_of(first) and not _WORD.search("".join(others))


def columns_of(body: list[Row], header: Row | None) -> list[int]:
    """That of the families first."""
    columns = sorted({column for row in body for column, cell in enumerate(row.cells) if cell})
    if header is None:
        _check_not_numbering(body, columns)
        return columns
    meanings = {column: _meanings(header.cell(column)) for column in columns}
    answers = [column for column in columns if "answer" in meanings[column]]
    if any("question" in each for each in meanings.values()) and answers:
        if len(answers) > 1:
            advice = (
                f"Name it first, and then the question's: --columns {column_letters(answers[0])},A."
            )
            raise Unclear("No heading says which column has the right answer.", "columns", advice)
        # A quiz has many more columns, such as a time limit.
        columns = [column for column in columns if meanings[column] & (_FAMILY | _CARD)]
    columns = [x for x in columns if not meanings[x] & {"remark", "wrong-answer"}]
    columns.sort(key=lambda x: ("set" not in meanings[x], "answer" not in meanings[x]))
    # `Card 1` is the first card, wherever its column stands.
    numbers = {column: re.findall(r"\d", header.cell(column)) for column in columns[1:]}
    return (
        columns[:1] + sorted(numbers, key=numbers.__getitem__) if all(numbers.values()) else columns
    )


def wrong_columns(header: Row | None) -> list[int]:
    headings = enumerate(header.cells if header else ())
    return [column for column, heading in headings if "wrong-answer" in _meanings(heading)]


def _meanings(heading: str) -> set[str]:
    """Without a remark in brackets, or the number of a card."""
    bare = re.sub(r"(?i)\(.*|\d+|(?<=\w )([a-d]|one|two|three|four)$", "", heading)
    return meanings_of(bare)


def _is_header(cells: list[str], is_first: bool) -> bool:
    """`family, Familie` is none: it may well be a word to learn."""
    found = [each for each in map(_meanings, cells) if "remark" not in each]
    every = set().union(*found)
    names = sum(bool(each & _FAMILY) for each in found)
    cards = sum(bool(each & _CARD) for each in found)
    if len(cells) == 1:
        return is_first and "set" in every
    if is_first and len(found) > 1 and all("language" in each for each in found):
        return True
    numbered = {re.sub(rf"\s*{number}$", "#", x) for number, x in enumerate(cells[1:], 1)}
    if len(cells) > 2 and len(numbered) == 1 and numbered.pop().endswith("#"):
        return is_first or bool(names or cards)
    is_known = names == 1 and cards == len(found) - 1 > 0
    return {"question", "answer"} <= every or (
        is_known and (is_first or "set" in every or cards > 1)
    )


def _heads_numbers(rows: list[Row]) -> bool:
    """Words, in whatever language, above a deck that has none."""
    if len(rows) < 2 or len(first := _filled(rows[0])) < 2:
        return False
    others = [cell for row in rows[1:] for cell in _filled(row)]
    are_numbers = all(re.search(r"\d", x) and not _WORD.search(x) for x in others)
    return are_numbers and all(map(_WORD.search, first))


def _titles(rows: list[Row]) -> list[Row]:
    """A text alone in its row is a family, unless it is set apart or long."""
    alone = list(takewhile(lambda row: len(_filled(row)) == 1, rows))
    has_cards = len(alone) < len(rows)
    gaps = [at for at, (x, y) in enumerate(pairwise(rows), 1) if y.number > x.number + 1]
    most = min(len(alone), _MOST_TITLE_ROWS) if has_cards else 1
    is_spaced_out = len(gaps) > len(rows) // 2
    ends = [] if is_spaced_out else [at for at in gaps if at <= most]
    if ends:
        return rows[: ends[-1]]
    long = takewhile(lambda row: width(_filled(row)[0]) > LONGEST_NAME, alone[:most])
    return list(long) if has_cards else []


def _check_not_numbering(body: list[Row], columns: list[int]) -> None:
    """`1, one, un` is a deck of numbers, but `1, le chien, dog` may be a numbered list."""
    if len(columns) < 3:
        return
    counts = all(row.cell(columns[0]).rstrip(".)") == str(x) for x, row in enumerate(body, 1))
    cards = _filled(body[0])[1:]
    if counts and all(_WORD.search(x) and not re.search(r"\d", x) for x in cards):
        if any("one" in meanings_of(card) for card in cards):
            return
        first, *others = map(column_letters, columns)
        cause = f"Column {first} may only number the rows: is 1 the answer to {excerpt(cards[0])}?"
        advice = f"If not, say --columns {','.join(others)}. If so, put {first} before those."
        raise Unclear(cause, "columns", advice)


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]
