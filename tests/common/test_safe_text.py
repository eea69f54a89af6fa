import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish_lan.common.safe_text import clean, clip, width, wrap


@pytest.mark.parametrize("text", ["Zoë", "小明", "محمد", "हिन्दी", "می\u200cروم", "[b]hi[/i]", "🐟"])
def test_any_script_is_kept(text):
    assert clean(text) == text


@pytest.mark.parametrize(
    "text", ["\x1b[2JAda", "A\x07d\x00a", "\u202eAda", "\x1b]0;title\x07Ada", " A\u200bda\n"]
)
def test_what_could_harm_a_terminal_is_removed(text):
    assert clean(text) == "Ada"


def test_a_heap_of_accents_is_cut_down():
    assert len(clean("x" + "\u0301" * 500)) == 5


@settings(max_examples=500)
@given(st.text())
def test_clean_text_holds_no_control(text):
    kinds = {unicodedata.category(each) for each in clean(text) if each not in "\u200c\u200d"}
    assert not kinds & {"Cc", "Cf", "Cs", "Zl", "Zp"}


@given(st.text().map(clean), st.integers(6, 40))
def test_clipped_and_wrapped_text_fits(text, columns):
    lines = wrap(text, columns)
    assert max(map(width, [clip(text, columns, "…"), *lines])) <= columns
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
