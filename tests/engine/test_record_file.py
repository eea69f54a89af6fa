import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.text_files import decode_text
from gofish_lan.engine.record import Record
from gofish_lan.engine.record_file import read_records
from tests.support.decks import ask, game_of

_GAME = game_of("Q 7 | Q 2")
_GAME.play(ask(1, "Q"))
RECORD = Record.of(_GAME, ["Zoë", "Ben"])
WRITTEN = RECORD.to_map()
LINE = json.dumps(WRITTEN, ensure_ascii=False)
RESULT = {"places": [2, 1], "sides": [0, 1], "sets": [0, 0], "gave_up": [0], "unplayed": [0]}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["ask", "rank", "fish", "decks", "hand_size"]), inner)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize(
    "saved",
    [
        f"{LINE}\r\n\r\n{LINE}".encode("utf-8-sig"),
        f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
        f"{LINE}\r{LINE}\r".encode("cp1252"),
        f"# Monday\n{LINE}\n  {LINE}  \n\x1a".encode(),
        json.dumps([json.loads(LINE, parse_int=float)] * 2).encode(),
        json.dumps([WRITTEN, WRITTEN], indent=2).encode(),
        (json.dumps(WRITTEN, indent=2) * 2).encode(),
    ],
)
def test_records_load_however_an_editor_saved_them(saved):
    assert list(read_records(decode_text(saved).text)) == [RECORD, RECORD]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE[:-20], "line 2: "),
        (LINE.replace('"', "“"), "straight double quotes"),
        (json.dumps(WRITTEN | {"format": 2}), "not format 2"),
        (json.dumps(WRITTEN | {"deck": WRITTEN["deck"][1:]}), "51 cards"),
        (json.dumps(WRITTEN | {"deck": ["AS"] * 52}), "AS too often"),
        (json.dumps(WRITTEN | {"dealer": 2}), "dealer must be a seat"),
        (json.dumps(WRITTEN | {"rules": {"pound": "stack"}}), "Did you mean pond?"),
        (json.dumps(WRITTEN | {"moves": [{"ask": 1, "rank": "K"}]}), "line 2, move 1: You can"),
        (json.dumps(WRITTEN | {"moves": [{"ask": True, "rank": "Q"}]}), "whole number"),
        (json.dumps(WRITTEN | {"format": "1"}), "without quotes"),
        (json.dumps(WRITTEN | {"dealer": 0.5}), "whole number"),
        ("[" * 100_000, "too deeply nested"),
        ('{"dealer": 0, "dealer": 1}', "'dealer' is given twice"),
        ('  {"dealer": zero}', "(line 2, column 14, 'zero}')"),
        (json.dumps(WRITTEN | {"stored_result": RESULT | {"places": [1]}}), "does not fit"),
        (json.dumps(WRITTEN | {"stored_result": RESULT | {"places": [2, 2]}}), "does not fit"),
        (json.dumps(WRITTEN | {"stored_result": RESULT | {"gave_up": [2]}}), "does not fit"),
    ],
    ids=range(17),
)
def test_a_bad_record_names_its_cause_and_spoils_no_other(line, cause):
    first, bad, last = read_records(f"{LINE}\n{line}\n{LINE}\n")
    assert first == last == RECORD
    assert cause in str(bad)


def test_a_stored_result_is_written_as_it_was_read():
    written = WRITTEN | {"stored_result": RESULT}
    assert json.loads(json.dumps(Record.from_map(written).to_map())) == written


def test_a_list_that_is_cut_off_gives_its_whole_records_and_says_so():
    *records, fault = read_records(f"[{LINE}, {LINE},")
    assert records == [RECORD, RECORD]
    assert "cut off" in str(fault)


def test_a_broken_record_in_an_indented_list_spoils_no_other():
    broken = WRITTEN | {"dealer": "?", "moves": [{"pass": True}, {"fish": 0}]}
    text = json.dumps([WRITTEN, broken, WRITTEN], indent=2).replace('"?"', "?")
    first, bad, last = read_records(text)
    assert first == last == RECORD
    assert "not JSON" in str(bad)


def test_each_of_many_bad_lines_is_named_and_the_record_after_them_is_read():
    *faults, last = read_records("not JSON\n" * 5000 + LINE)
    assert (len(faults), last) == (5000, RECORD)
    assert str(faults[-1]).startswith("line 5000: ")


@pytest.mark.parametrize("junk", ["not JSON\n" * 5000, "[\n" * 500 + "1," * 100_000], ids=len)
def test_a_large_file_of_something_else_is_given_up(junk, monkeypatch):
    monkeypatch.setattr("gofish_lan.engine.record_file.MOST_RECOUNTED", 10**6)
    *faults, last = read_records(junk)
    assert len(faults) < 500
    assert "the rest was not read" in str(last)


@pytest.mark.parametrize("gap", [" ", "\n", ",", "# note\n"])
def test_the_gap_between_records_takes_no_memory(gap):
    text = LINE + gap * 50_000 + LINE
    tracemalloc.start()
    found = list(read_records(text))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found == [RECORD, RECORD]
    assert peak < 200_000


@given(key=st.sampled_from([*WRITTEN]), value=ANY_JSON)
def test_fuzzed_fields_give_a_record_or_a_refusal(key, value):
    (found,) = read_records(json.dumps(WRITTEN | {key: value}))
    assert str(found).startswith("line 1") if isinstance(found, Refusal) else found.result()


@given(at=st.integers(0, len(LINE)), cut=st.integers(0, 30), junk=st.binary(max_size=8))
def test_fuzzed_bytes_give_records_or_refusals(at, cut, junk):
    data = LINE.encode()
    for found in read_records(decode_text(data[:at] + junk + data[at + cut :]).text):
        assert str(found).startswith("line ") if isinstance(found, Refusal) else found.result()
