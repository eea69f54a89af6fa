"""This module finds the records in the text of a file, which may have been edited by hand.

It decodes one JSON value after another, and steps over whatever may stand between two records.
Where the JSON is broken, it goes on at the next line that does not look like a part of the same
record, so that one mistake spoils only one game.
"""

import json
import re
from collections.abc import Iterator

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.record import Record

MOST_RECOUNTED = 10**10
"""Each JSON error counts the lines of all the text before it, which in a large file of something
else would take hours. Reading stops once the errors have gone over this many characters."""

# Between records there may be blanks, commas, comments and the brackets of a list.
_GAP = re.compile(r"[\s,]+|(?:#|//).*|\[(?=\s*\{)|\]")
_NEXT_RECORD = re.compile(r"\n(?=[ \t]*\{\s*\"(?!ask|rank|fish|pass|stop)|[^\s\]}\"{])")


def read_records(text: str) -> Iterator[Record | Refusal]:
    """Yield each game as a record that replays, or as the reason why it does not.

    Besides JSON Lines, the text may have comment lines, records that are spread over several
    lines, and JSON lists of records.
    """
    line, counted = 1, 0
    for start, value in _values(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            if isinstance(value, Refusal):
                raise value
            record = Record.from_map(value)
            record.replay()
            yield record
        except Refusal as refusal:
            joint = ", " if str(refusal).startswith("move ") else ": "
            yield Refusal(f"line {line}{joint}{refusal}")


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Yield where each JSON value starts, and then the value or else a `Refusal`."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    start = recounted = 0
    in_list = False
    while start < len(text):
        if recounted > MOST_RECOUNTED:
            yield start, Refusal("Too much of this file is not JSON, so the rest was not read.")
            return
        if gap := _GAP.match(text, start):
            in_list = gap[0] == "[" or (in_list and gap[0] != "]")
            start = gap.end()
            continue
        try:
            value, end = decoder.raw_decode(text, start)
        except (Refusal, ValueError, RecursionError) as error:
            following = _NEXT_RECORD.search(text, start)
            end = following.end() if following else len(text)
            value = Refusal(_explain(error, end))
            recounted += getattr(error, "pos", 0)
            in_list = False  # The list's end may have been skipped with the broken record.
        yield start, value
        start = end
    if in_list:
        yield start, Refusal("The list of records is cut off before its end.")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal(f"The key {excerpt(key)} is given twice.")
        data[key] = value
    return data


def _explain(error: Exception, end: int) -> str:
    """Say why the record that ends at `end` could not be decoded."""
    if isinstance(error, Refusal):
        return str(error)
    if not isinstance(error, json.JSONDecodeError):
        return "This is too deeply nested, or holds too long a number, to be a game record."
    if error.pos >= end:
        return "The record is cut off before its end."
    near = error.doc[error.pos : error.pos + 20].partition("\n")[0]
    if near.startswith(tuple("'“”‘’")):
        return f'JSON takes straight double quotes ("), not {near[0]}.'
    place = f"line {error.lineno}, column {error.colno}, {excerpt(near)}"
    return f"This is not JSON: {error.msg} ({place})."
