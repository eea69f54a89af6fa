import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import RANKS
from tests.frontends.text.readers import Reader
from tests.support.decks import ask

NAMES = {1: "Ben", 2: "Bea Smith", 3: "Zoë", 4: "Jack"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ben q", ask(1, "Q")),
        ("Ben for Queens", ask(1, "Q")),
        ("ben, any 10s?", ask(1, "10")),
        ("bea ten", ask(2, "10")),
        ("smith, do you have any sixes please", ask(2, "6")),
        ("zoe a", ask(3, "A")),
        ("jack for jacks", ask(4, "J")),
        ("kings from ben", ask(1, "K")),
        ("queens from jack", ask(4, "Q")),
        ("ben, do you have a 5?", ask(1, "5")),
        ("ben an a please", ask(1, "A")),
    ],
)
def test_an_ask_is_typed_loosely(typed, meant):
    assert Reader().read(typed, NAMES) == meant


@pytest.mark.parametrize(
    ("typed", "question", "answer"),
    [("be ten", "Ben or Bea Smith?", "ben"), ("ben", "for which rank?", "tens")],
)
def test_what_is_ambiguous_gets_a_question_that_can_be_answered(typed, question, answer):
    reader = Reader()
    with pytest.raises(Refusal, match=question):
        reader.read(typed, NAMES)
    assert reader.read(answer, NAMES) == ask(1, "10")


WORDS = st.sampled_from(["ben", "be", "jack", "a", "for", "q", "10s", ",", "zoë"]) | st.text()


@given(st.lists(WORDS, max_size=5).map(" ".join))
def test_a_fuzzed_ask_is_an_ask_or_a_question(typed):
    try:
        read = Reader().read(typed, NAMES)
    except Refusal as refusal:
        assert "?" in str(refusal)
    else:
        assert read.target in NAMES
        assert read.rank in RANKS
