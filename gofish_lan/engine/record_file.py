"""Find the records in the text of a file, which may have been edited by hand."""

import json
import re
from collections.abc import Iterator

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.record import Record

_BETWEEN_RECORDS = re.compile(r"(?:\s|,|(?:#|//)[^\n]*)*")
_NEXT_RECORD = re.compile(r"\n(?=[ \t]*\{\s*\"(?!ask|fish|stop|rank)|[^\s\]}\"{])|\Z")


def read_records(text: str) -> Iterator[Record | Refusal]:
    """Each game as a record that replays, or as the reason why it does not.

    Beside JSON Lines this takes comment lines, records spread over several lines, and a
    JSON list of records.
    """
    for line, found in _json_values(text):
        if isinstance(found, Refusal):
            yield found
            continue
        for data in found if isinstance(found, list) and found else [found]:
            try:
                record = Record.from_map(data)
                record.replay()
                yield record
            except Refusal as refusal:
                joint = ", " if str(refusal).startswith("move ") else ": "
                yield Refusal(f"line {line}{joint}{refusal}")


def _json_values(text: str) -> Iterator[tuple[int, object]]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    start, end, line = 0, 0, 1
    while True:
        gap = _BETWEEN_RECORDS.match(text, end)
        assert gap is not None
        line += text.count("\n", start, gap.end())
        start = gap.end()
        if start == len(text):
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError, Refusal) as error:
            following = _NEXT_RECORD.search(text, start)
            assert following is not None
            end = following.end()
            value = Refusal(f"line {line}: {_explain(error, text, end)}")
        yield line, value


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal(f"The key {excerpt(key)} is given twice.")
        data[key] = value
    return data


def _explain(error: Exception, text: str, end: int) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if not isinstance(error, json.JSONDecodeError):
        return "This is too deeply nested, or holds too long a number, to be a game record."
    if error.pos >= end:
        return "The record is cut off before its end."
    if text[error.pos] in "'“”‘’":
        return f'JSON takes straight double quotes ("), not {text[error.pos]}.'
    near = excerpt(text[error.pos : error.pos + 20].partition("\n")[0])
    return f"This is not JSON: {error.msg} (line {error.lineno}, column {error.colno}, {near})."
