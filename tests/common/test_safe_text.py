import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.common.safe_text import aligned, clean, clip, width, without_accents, wrap


@pytest.mark.parametrize("text", ["Zoë", "小明", "محمد", "हिन्दी", "می\u200cروم", "[b]hi[/i]", "🐟"])
def test_any_script_is_kept(text):
    assert clean(text) == text


@pytest.mark.parametrize(
    "text", ["\x1b[2JAda", "A\x07d\x00a", "\u202eAda", "\x1b]0;title\x07Ada", " A\u200bda\n"]
)
def test_what_could_harm_a_terminal_is_removed(text):
    assert clean(text) == "Ada"


@pytest.mark.parametrize(
    ("text", "plain"),
    [("Zoë", "Zoe"), ("Zoe\u0308", "Zoe"), ("ŻÓŁW", "ZOŁW"), ("Nguyễn", "Nguyen"), ("Ｍ²", "M2")]
    + [(text, text) for text in ("हिन्दी", "한글", "がき", "7 × 8")],
)
def test_accents_go_and_other_scripts_stay_whole(text, plain):
    assert without_accents(text) == plain


def test_columns_line_up_whatever_the_script():
    assert aligned([["小明", "1"], ["Al", ""], ["Zoë", "22"]]) == "小明  1\nAl\nZoë   22"


def test_a_heap_of_accents_is_cut_down():
    assert len(clean("x" + "\u0301" * 500)) == 5


@given(st.text())
def test_clean_text_holds_no_control(text):
    kinds = {unicodedata.category(each) for each in clean(text) if each not in "\u200c\u200d"}
    assert not kinds & {"Cc", "Cf", "Cs", "Zl", "Zp"}


@given(st.text().map(clean), st.integers(6, 40))
def test_clipped_and_wrapped_text_fits(text, columns):
    lines = wrap(text, columns)
    assert max(map(width, [clip(text, columns, "…"), *lines])) <= columns
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
