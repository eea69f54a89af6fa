"""Find where the names are in a sheet."""

import re
from collections import Counter
from typing import NamedTuple

import regex

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.sheet_rows import Row, column_letters
from gofish_lan.school.headings import Meaning, meaning_of, plain_words
from gofish_lan.school.pupils import Order

LIST_MARK = re.compile(r"^(?:[(#]?\d{1,5}(?:\s?[.):-]+\s*(?=\D)|\s+)|[-*•·–—◦▪]\s*|\[[ xX]?\]\s*)")

_TOP_ROWS = 50
_MOST_COLUMNS = 300
_NAME = regex.compile(r"(?=.*\p{L}.|\p{Han})[\p{L}\p{M}\p{Cf} ,.'’‘()-]+")
_ADVICE = "Say where the names are, such as --columns {0},{1} (given, family) or --columns {0}."


class Layout(NamedTuple):
    header: Row | None
    given: int
    family: tuple[int, ...] | None = None
    """None if `given` holds whole names."""
    order: Order | None = None

    @property
    def columns(self) -> tuple[int, ...]:
        return (self.given, *(self.family or ()))


def looks_like_name(text: str) -> bool:
    return bool(_NAME.fullmatch(LIST_MARK.sub("", text)))


def header_of(rows: list[Row]) -> Row | None:
    """Of the rows near the top that name a column of names, the first that says most."""

    def weight(row: Row) -> tuple[int, int]:
        meanings = _meanings(row)
        return (len(meanings), sum(map(bool, row.cells))) if meanings else (0, 0)

    best = max(rows[:_TOP_ROWS], key=weight)
    meanings = _meanings(best)
    if meanings.keys() <= {"particle", "person"}:
        # Further down, or many times over, `Student` is somebody's role and `Kind` a surname.
        words = {best.cell(column) for column in meanings.get("person", [])}
        uses = sum(not words.isdisjoint(row.cells) for row in rows[:_TOP_ROWS])
        above = [row for row in rows if row.number < best.number]
        if uses != 1 or sum(len(row.cells) >= len(best.cells) for row in above) > 1:
            return None
    return best


def found_layout(rows: list[Row]) -> Layout:
    if header := header_of(rows):
        return _by_headings(header, [row for row in rows if row.number > header.number])
    columns = _name_columns(rows)
    if not columns:
        raise Refusal("No column holds names. If one does, name it, such as --columns B.")
    if len(columns) > 1:
        sample = max(rows[:_TOP_ROWS], key=lambda row: sum(bool(row.cell(x)) for x in columns))
        raise _unclear("No heading tells these columns apart", sample, columns)
    return Layout(_foreign_header(rows), columns[0])


def chosen_layout(rows: list[Row], choice: str) -> Layout:
    """From --columns. A heading may itself hold a comma."""
    is_one = any(
        _with_heading(row, choice) for row in rows[:_TOP_ROWS] if "," in "".join(row.cells)
    )
    wanted = [choice] if is_one else [part.strip() for part in choice.split(",")]
    header, columns = None, []
    for each in wanted:
        if (column := _position(each)) is None:
            header = next((x for x in rows[:_TOP_ROWS] if _with_heading(x, each)), None)
            if header is None:
                raise Refusal(f"No column is headed {excerpt(each)}. {_ADVICE.format('B', 'A')}")
            column = _with_heading(header, each)[0]
        if not any(row.cell(column) for row in rows):
            raise Refusal(f"Column {excerpt(each)} is empty. Check --columns.")
        if column in columns:
            raise Refusal(f"--columns names column {column_letters(column)} twice.")
        columns.append(column)
    header = header or header_of(rows) or _foreign_header(rows)
    return Layout(header, columns[0], tuple(columns[1:]) or None, _order(header, columns[0]))


def _by_headings(header: Row, body: list[Row]) -> Layout:
    meanings = _meanings(header)
    if not body:
        raise Refusal(f"It has no names under the headings in row {header.number}.")

    def column(*wanted: Meaning) -> int | None:
        for meaning in wanted:
            found = meanings.get(meaning, [])
            filled = [x for x in found if any(looks_like_name(row.cell(x)) for row in body)]
            if len(filled) > 1:
                raise _unclear("These headings mean the same", header, filled)
            if filled or (found and len(meanings) == 1):
                return (filled or found)[0]
        return None

    given, family = column("given", "called"), column("family")
    if given is None or family is None:
        if (whole := column("given-first", "family-first")) is not None:
            return Layout(header, whole, order=_order(header, whole))
        if given is None:
            given = column("name") if family is not None else None
        else:
            family = column("name", "person")
    if given is not None:
        parts = (column("particle"), family, column("second-family"))
        return Layout(header, given, tuple(x for x in parts if x is not None))
    if (whole := column("name", "person")) is not None:
        return Layout(header, whole)
    columns = _name_columns(body) or [x for found in meanings.values() for x in found]
    raise _unclear("No heading says which column has the given names", header, columns)


def _meanings(row: Row) -> dict[Meaning, list[int]]:
    found: dict[Meaning, list[int]] = {}
    for column, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        if meaning := meaning_of(cell):
            found.setdefault(meaning, []).append(column)
    return found


def _order(header: Row | None, column: int) -> Order | None:
    meaning = meaning_of(header.cell(column)) if header else None
    if meaning == "given-first":
        return "given-first"
    return "family-first" if meaning == "family-first" else None


def _name_columns(rows: list[Row]) -> list[int]:
    filled: Counter[int] = Counter()
    names: Counter[int] = Counter()
    for row in rows[:_TOP_ROWS]:
        for column, cell in enumerate(row.cells[:_MOST_COLUMNS]):
            filled[column] += bool(cell)
            names[column] += looks_like_name(cell)
    if len(+filled) == 1 and any(map(str.isalpha, "".join(x.cells[-1] for x in rows[:_TOP_ROWS]))):
        return list(+filled)
    most = max(names.values(), default=0)
    return [x for x in sorted(+names) if 2 * names[x] >= filled[x] and 3 * names[x] >= most]


def _foreign_header(rows: list[Row]) -> Row | None:
    """A first row with a word above a column of numbers, in whatever language."""
    wide = [row for row in rows[:_TOP_ROWS] if sum(map(bool, row.cells)) > 1]
    if len(wide) < 2 or any(map(_has_digit, wide[0].cells)):
        return None
    columns = (at for at, cell in enumerate(wide[0].cells) if cell)
    has_numbers = any(all(_has_digit(row.cell(at)) for row in wide[1:]) for at in columns)
    return wide[0] if has_numbers else None


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _position(text: str) -> int | None:
    if re.fullmatch("[1-9][0-9]{0,2}", text):
        return int(text) - 1
    return next((x for x in range(_MOST_COLUMNS) if column_letters(x) == text.upper()), None)


def _with_heading(row: Row, heading: str) -> list[int]:
    words = plain_words(heading)
    cells = enumerate(row.cells[:_MOST_COLUMNS])
    return [at for at, cell in cells if words and plain_words(cell) == words]


def _unclear(cause: str, row: Row, columns: list[int]) -> Refusal:
    shown = ", ".join(f"{column_letters(x)} {excerpt(row.cell(x), 24)}" for x in columns[:6])
    letters = [column_letters(x) for x in (*columns, columns[0] + 1)]
    return Refusal(f"{cause} (row {row.number}: {shown}). {_ADVICE.format(*letters)}")
