"""A reading proposes what a file holds, with the doubts that a person has to settle first."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.files.sheet_rows import Row, Sheet, column_letters

T = TypeVar("T")

Topic = Literal[
    "sheet",
    "table",
    "beside",
    "columns",
    "rows",
    "class",
    "order",
    "letters",
    "garbled",
    "cells",
    "names",
    "dates",
]
"""A topic says what would settle a doubt, such as choosing a sheet or correcting a cell."""

_MOST_NAMED = 5
_MOST_LISTED = 20
_MOST_SAID = 2


class Place(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row}"


class Doubt(NamedTuple):
    topic: Topic
    cause: str
    """The cause quotes no pupil's name, since the console may be on the projector."""
    advice: str
    """The advice is for the command line. The grid has a key for each topic instead."""
    places: tuple[Place, ...] = ()
    is_fault: bool = False
    """A fault has to be mended. Any other doubt ends when a person accepts the reading."""


@dataclass
class Reading(Generic[T]):
    sheet: Sheet
    columns_advice: str
    """This advice says what --columns wants, for this kind of file."""
    header: Row | None = None
    columns: list[int] = field(default_factory=list)
    """The columns that are used stand in the order of --columns."""
    also_read: list[int] = field(default_factory=list)
    """These columns hold what is optional, such as preferred names or wrong answers."""
    rows: list[Row] = field(default_factory=list)
    """There is one row for each item that is taken."""
    captions: list[Row] = field(default_factory=list)
    """These rows were taken for titles, subheadings or totals."""
    repeats: list[Row] = field(default_factory=list)
    """These rows name somebody again, and were left out."""
    taken: list[tuple[int, T]] = field(default_factory=list)
    left_out: list[tuple[int, str]] = field(default_factory=list)
    """What is taken and what is left out each come with their row's number."""
    doubts: list[Doubt] = field(default_factory=list)

    def check_settled(self, is_accepted: bool) -> None:
        """Refuse a reading that has a fault, or has a doubt and was not accepted."""
        said = [doubt for doubt in self.doubts if doubt.is_fault]
        if not is_accepted:
            said = list(dict.fromkeys([*self.doubts[:_MOST_SAID], *said]))
        if said:
            raise Refusal(" ".join(f"{doubt.cause} {doubt.advice}" for doubt in said))


def about_rows(topic: Topic, rows: Sequence[Row], column: int, complaint: str) -> list[Doubt]:
    """Make a doubt about these rows, if there are any. `complaint` follows "Row 3"."""
    numbers = [str(number) for number in dict.fromkeys(row.number for row in rows)]
    if not numbers:
        return []
    first = numbers[0]
    cause = f"Row {first} {complaint}.{see_also(numbers[1:])}"
    listed = ",".join(numbers[:_MOST_LISTED])
    advice = f"To leave out, say --skip-rows {listed}. To take as it stands, --keep-rows {listed}."
    if topic == "cells":
        advice = f"Leave one name in each cell, and nothing else. {advice}"
    if topic == "table":
        advice = "Keep one table in the file, with one row of headings, or delete what is extra."
    advice = f"Row {first} reads {excerpt(rows[0].cell(column) or rows[0].filled[0])}. {advice}"
    return [Doubt(topic, cause, advice, tuple(Place(row.number, column) for row in rows))]


def see_also(others: Sequence[str | Place]) -> str:
    """Name the further rows or cells that a cause applies to, in a sentence to put after it."""
    if not others:
        return ""
    more = " and more" if len(others) > _MOST_NAMED else ""
    return f" See also {', '.join(map(str, others[:_MOST_NAMED]))}{more}."
