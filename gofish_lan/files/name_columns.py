"""Find where the names are in a sheet."""

import re
from collections import Counter
from typing import NamedTuple

import regex

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.files.choices import TOP_ROWS, Unclear, chosen_columns
from gofish_lan.files.headings import meanings_of
from gofish_lan.files.pupils import Order
from gofish_lan.files.sheet_rows import Row, column_letters

LIST_MARK = re.compile(r"^(?:[(#]?\d{1,5}(?:\s?[.):-]+\s*(?=\D)|\s+)|[-*•·–—◦▪]\s*|\[[ xX]?\]\s*)")

_OF_NAMES = {
    *("given", "preferred", "particle", "family", "other-family", "second-family"),
    *("name", "person", "pupil", "given-first", "family-first"),
}
_NAME = regex.compile(r"(?=.*\p{L}.|\p{Han})[\p{L}\p{M}\p{Cf} ,.'’‘()-]+")


class Layout(NamedTuple):
    header: Row | None
    given: int
    family: tuple[int, ...] | None = None
    """None if `given` holds whole names."""
    preferred: int | None = None
    other_family: int | None = None
    """For a row whose family name is empty."""

    @property
    def columns(self) -> list[int]:
        return [self.given, *(self.family or ())]

    @property
    def order(self) -> Order | None:
        meanings = meanings_of(self.header.cell(self.given)) if self.header else set()
        if "given-first" in meanings:
            return "given-first"
        return "family-first" if "family-first" in meanings else None


def looks_like_name(text: str) -> bool:
    return bool(_NAME.fullmatch(LIST_MARK.sub("", text)))


def header_of(rows: list[Row]) -> Row | None:
    """Of the rows near the top that name a column of names, the first that says most."""

    def weight(row: Row) -> tuple[int, int]:
        meanings = _meanings(row)
        return (len(meanings), sum(map(bool, row.cells))) if meanings else (0, 0)

    best = max(rows[:TOP_ROWS], key=weight)
    if _meanings(best) <= {"particle", "person", "pupil"}:
        # Further down, or many times over, `Student` is somebody's role and `Kind` a surname.
        words = {best.cell(column) for column in columns_meaning(best, "person", "pupil")}
        uses = sum(not words.isdisjoint(row.cells) for row in rows[:TOP_ROWS])
        above = [row for row in rows if row.number < best.number]
        if uses != 1 or sum(len(row.cells) >= len(best.cells) for row in above) > 1:
            return None
    return best


def layout_of(rows: list[Row], choice: str | None) -> Layout:
    """`choice` is that of --columns."""
    header = header_of(rows)
    if choice:
        named, (given, *family) = chosen_columns(rows, choice)
        return Layout(named or header or _foreign_header(rows), given, tuple(family) or None)
    if header:
        return _by_headings(header, [row for row in rows if row.number > header.number])
    columns = _name_columns(rows)
    if not columns:
        raise Unclear("No column holds names.", "columns", "If one does, say so: --columns B.")
    in_capitals = [x for x in columns if all(row.cell(x).isupper() for row in rows)]
    if len(columns) == 2 and len(in_capitals) == 1:
        return Layout(None, next(x for x in columns if x not in in_capitals), tuple(in_capitals))
    if len(columns) > 1:
        raise _unclear("No heading tells these columns apart", None, columns)
    return Layout(_foreign_header(rows), columns[0])


def columns_meaning(header: Row | None, *wanted: str) -> list[int]:
    cells = enumerate(header.cells if header else ())
    return [at for at, cell in cells if not meanings_of(cell).isdisjoint(wanted)]


def _by_headings(header: Row, body: list[Row]) -> Layout:
    if not body:
        raise Refusal(f"It has no names under the headings in row {header.number}.")

    def column(*wanted: str) -> int | None:
        """Of the first of these meanings that one has."""
        for found in (columns_meaning(header, *meaning.split()) for meaning in wanted):
            filled = [x for x in found if any(looks_like_name(row.cell(x)) for row in body)]
            if len(filled) > 1:
                raise _unclear("These headings mean the same", header, filled)
            if filled or (found and len(_meanings(header)) == 1):
                return (filled or found)[0]
        return None

    given, family = column("given", "preferred"), column("family", "other-family")
    preferred = next(iter(columns_meaning(header, "preferred")), None)
    whole = None if None not in (given, family) else column("given-first", "family-first")
    if whole is None and given is None and family is not None:
        given = column("name")
    if whole is None and given is None:
        whole = column("name", "person pupil")
    if whole is not None:
        return Layout(header, whole, preferred=preferred)
    if given is None:
        columns = _name_columns(body) or columns_meaning(header, *_OF_NAMES)
        raise _unclear("No heading says which column has the given names", header, columns)
    others = [*columns_meaning(header, "other-family"), *columns_meaning(header, "name")]
    other = next((x for x in others if x not in (given, family)), None)
    family = column("name", "person pupil") if family is None else family
    parts = (column("particle"), family, column("second-family"))
    return Layout(header, given, tuple(x for x in parts if x is not None), preferred, other)


def _meanings(row: Row) -> set[str]:
    return _OF_NAMES & {meaning for cell in row.cells for meaning in meanings_of(cell)}


def _name_columns(rows: list[Row]) -> list[int]:
    filled: Counter[int] = Counter()
    names: Counter[int] = Counter()
    for row in rows[:TOP_ROWS]:
        for column, cell in enumerate(row.cells):
            filled[column] += bool(cell)
            names[column] += looks_like_name(cell)
    if len(+filled) == 1 and any(map(str.isalpha, "".join(x.cells[-1] for x in rows[:TOP_ROWS]))):
        return list(+filled)
    most = max(names.values(), default=0)
    return [x for x in sorted(+names) if 2 * names[x] >= filled[x] and 3 * names[x] >= most]


def _foreign_header(rows: list[Row]) -> Row | None:
    """A first row with a word above a column of numbers, in whatever language."""
    wide = [row for row in rows[:TOP_ROWS] if sum(map(bool, row.cells)) > 1]
    if len(wide) < 2 or any(map(_has_digit, wide[0].cells)):
        return None
    columns = (at for at, cell in enumerate(wide[0].cells) if cell)
    has_numbers = any(all(_has_digit(row.cell(at)) for row in wide[1:]) for at in columns)
    return wide[0] if has_numbers else None


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _unclear(cause: str, header: Row | None, columns: list[int]) -> Unclear:
    """Only headings are quoted, since the console may be on the projector."""
    headings = (excerpt(header.cell(x), 24) if header else "" for x in columns)
    named = zip(map(column_letters, columns[:6]), headings, strict=False)
    shown = ", ".join(f"{letter} {heading}".strip() for letter, heading in named)
    one, other, *_ = (column_letters(x) for x in (*columns, columns[0] + 1))
    advice = (
        f"Name the column of given names first: --columns {one},{other} or --columns "
        f"{other},{one}. For whole names, give one: --columns {one}."
    )
    return Unclear(f"{cause} ({shown}).", "columns", advice)
