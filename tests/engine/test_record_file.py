import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.text_files import decode_text
from gofish_lan.engine.record import Record
from gofish_lan.engine.record_file import LONGEST_RECORD, read_records
from tests.support.decks import ask, game_of

_GAME = game_of("Q 7 | Q 2")
_GAME.play(ask(1, "Q"))
RECORD = Record.of(_GAME, ["Zoë", "Ben"])
WRITTEN = RECORD.to_map()
LINE = json.dumps(WRITTEN, ensure_ascii=False)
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
        (json.dumps(WRITTEN | {"note": "x" * LONGEST_RECORD}), "longer than the limit"),
    ],
    ids=range(15),
)
def test_a_bad_record_names_its_cause_and_spoils_no_other(line, cause):
    first, bad, last = read_records(f"{LINE}\n{line}\n{LINE}\n")
    assert first == last == RECORD
    assert cause in str(bad)


def test_a_long_record_loads_wherever_the_window_cuts_it():
    for padding in range(8192 - len(LINE) - 40, 8192, 3):
        assert list(read_records(json.dumps({"note": "x" * padding} | WRITTEN))) == [RECORD]


def test_a_list_that_is_cut_off_gives_its_whole_records_and_says_so():
    *records, fault = read_records(f"[{LINE}, {LINE},")
    assert records == [RECORD, RECORD]
    assert "cut off" in str(fault)


@pytest.mark.parametrize(
    "junk",
    ["not JSON\n" * 5000, "[\n" * 50_000, "[\n" * 500 + "1," * 100_000 + "\n"],
    ids=["lines", "brackets", "cut off"],
)
def test_the_text_given_to_the_decoder_is_in_step_with_the_file(junk, monkeypatch):
    given, raw_decode = [], json.JSONDecoder.raw_decode

    def counted(decoder, text, *start):
        given.append(len(text))
        return raw_decode(decoder, text, *start)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", counted)
    faults = sum(isinstance(found, Refusal) for found in read_records(junk))
    assert 0 < faults <= 5000
    assert sum(given) < 8192 * faults + 4 * LONGEST_RECORD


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
