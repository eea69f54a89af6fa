"""Propose where the names are in a sheet."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import regex

from gofish_lan.common.safe_text import clean
from gofish_lan.files.choices import TOP_ROWS, chosen_columns
from gofish_lan.files.headings import meanings_in, meanings_of
from gofish_lan.files.pupils import Order
from gofish_lan.files.sheet_rows import Row

LIST_MARK = re.compile(r"^(?:[(#]?\d{1,5}(?:\s?[.):-]+\s*(?=\D)|\s+)|[-*•·–—◦▪]\s*|\[[ xX]?\]\s*)")

OF_NAMES = {
    *("given", "preferred", "particle", "family", "other-family", "second-family"),
    *("name", "person", "pupil", "given-first", "family-first"),
}
LONGEST_FULL_NAME = 100

_NAME = regex.compile(r"(?=.*\p{L}.|\p{Han})(?:[\p{L}\p{M}\p{Cf} ,.'()-]|[’‘](?=\w))+")
_CAPITAL_INSIDE = regex.compile(r"(?V1)\p{Ll}[\p{Lu}--A-Z]|\p{L}[\p{Lu}--A-Z]\p{Ll}")
_ASIDE = re.compile(r"\s+\([^()]*\)|[\s,]+<?[^\s@]+@[^\s@]+\.\w+>?|\s+[-–—#]\s.*")
_GUARDED = re.compile(r"""^="(.*)"$|^'(.*)'$|^'(?!t )|^[“„](.*)[”“]$""")
_FULL_STOP = re.compile(r"(?<=\w{3})\.$")


class Layout(NamedTuple):
    header: Row | None
    given: int
    family: tuple[int, ...] | None = None
    """The family name is put together from these columns. With None, `given` holds whole names."""
    preferred: int | None = None
    other_family: int | None = None
    """This column is read in a row whose family name is empty."""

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
    name = tidied(text)
    return bool(_NAME.fullmatch(name)) and not _CAPITAL_INSIDE.search(name)


@lru_cache(maxsize=4096)
def tidied(cell: str) -> str:
    """Leave only the name. A spreadsheet may guard text with an apostrophe, or as a formula."""
    text = clean(unicodedata.normalize("NFKC", cell[: 3 * LONGEST_FULL_NAME].replace("´", "'")))
    text = LIST_MARK.sub("", _GUARDED.sub(r"\1\2\3", text))
    return _FULL_STOP.sub("", _ASIDE.sub("", text).strip(" ,;"))


def header_of(rows: list[Row]) -> Row | None:
    """Find the row of headings: the one near the top that names the most kinds of name."""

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
    """Propose the columns, unless `choice`, which is that of --columns, names them."""
    header = header_of(rows)
    if choice:
        named, (given, *family) = chosen_columns(rows, choice)
        return Layout(named or header, given, tuple(family) or None)
    body = [row for row in rows if not header or row.number > header.number]
    if header and (layout := _by_headings(header, body)):
        return layout
    columns = _name_columns(body)[:2] or [0]
    given, *family = sorted(columns, key=lambda x: all(row.cell(x).isupper() for row in body))
    return Layout(header, given, tuple(family) or None)


def columns_meaning(header: Row | None, *wanted: str) -> list[int]:
    cells = enumerate(header.cells if header else ())
    return [at for at, cell in cells if not meanings_of(cell).isdisjoint(wanted)]


def _by_headings(header: Row, body: list[Row]) -> Layout | None:
    def column(*wanted: str) -> int | None:
        """Find a column of names under the first of these meanings that has one."""
        found = (x for meaning in wanted for x in columns_meaning(header, meaning))
        return next((x for x in found if any(looks_like_name(row.cell(x)) for row in body)), None)

    given, family = column("given", "preferred"), column("family", "other-family")
    preferred = next(iter(columns_meaning(header, "preferred")), None)
    whole = column("given-first", "family-first", "name", "person", "pupil")
    if given is None and family is not None and column("name") is not None:
        given = column("name")
    elif whole is not None and (given is None or _are_others(header, body, given, whole)):
        return Layout(header, whole, preferred=preferred)
    if given is None:
        return None
    others = [*columns_meaning(header, "other-family"), *columns_meaning(header, "name")]
    other = next((x for x in others if family is not None and x not in (given, family)), None)
    parts = (column("particle"), whole if family is None else family, column("second-family"))
    return Layout(header, given, tuple(x for x in parts if x is not None), preferred, other)


def _are_others(header: Row, body: list[Row], given: int, whole: int) -> bool:
    """Beside a column that is headed as the pupils', other people's names are their parents'."""
    if "pupil" not in meanings_in(header.cell(whole)) - meanings_in(header.cell(given)):
        return False
    return bool(columns_meaning(header, "family")) and not any(
        row.cell(given) in row.cell(whole) for row in body if row.cell(given)
    )


def _meanings(row: Row) -> set[str]:
    return OF_NAMES & {meaning for cell in row.cells for meaning in meanings_of(cell)}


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
