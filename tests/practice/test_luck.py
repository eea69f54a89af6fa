"""A lucky pick does not make a card known."""

import pytest

from gofish_lan.decks.faces import Fact
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.values.results import Answer

CAT = Fact("cat", "le chat")


def said(fact, verdict, is_typed=False):
    return Answer(1, "ada", "", *fact, "", verdict, is_typed=is_typed)


@pytest.mark.parametrize(
    ("misses_before", "answers", "level"),
    [
        (1, [said(CAT, "right")], "known"),
        (2, [said(CAT, "right")], "shaky"),
        (5, [said(CAT, "right")] * 2, "shaky"),
        (5, [said(CAT, "right")] * 3, "known"),
        (5, [said(CAT, "right", is_typed=True)], "known"),
        (0, [said(CAT, "nearly", is_typed=True)], "shaky"),
    ],
)
def test_what_counts_as_known(misses_before, answers, level):
    others = [said(Fact("dog", "le chien"), "wrong")] * misses_before
    assert Knowledge(others + answers).level(CAT) == level
