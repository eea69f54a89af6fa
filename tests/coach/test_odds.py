"""The chance of an ask. `python -m tests.bench.odds` measures many more games."""

import pytest

from gofish_lan.coach.hints import hint, in_words
from gofish_lan.coach.odds import Odds
from tests.bench.odds import measure
from tests.support.decks import ask, game_of


@pytest.fixture(scope="module")
def tallies():
    return measure(range(100), share=0.3)[0]


@pytest.mark.parametrize("log", ["every ask", "last round only"])
def test_what_is_certain_is_so_and_the_rest_is_about_right(tallies, log):
    tally = tallies[log]
    assert tally.proved > 1000
    assert tally.disproved == 0
    errors = tally.errors(least=1000).values()
    assert len(errors) >= 4
    assert max(map(abs, errors)) < 5


def test_counting_proves_what_no_ask_has_shown():
    view = game_of("Q Q 7 | K 2 3").view(0)
    assert 0 < Odds(view).chances[ask(1, "Q")] < 1
    with_no_pond = view._replace(pond=0, counts=(3, 49))
    assert Odds(with_no_pond).chances[ask(1, "Q")] == 1


def test_a_hint_gives_the_chance_and_what_was_counted():
    advice = hint(game_of("Q Q | K 2", goal="most-sets").view(0), ["Ada", "Ben"]).advice
    assert str(advice) == (
        "Ask Ben for queens: about a 1 in 10 chance. "
        "You have not seen two queens, and Ben has 2 cards that could be one."
    )


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1, "it is certain"),
        (0.99, "about a 9 in 10 chance"),
        (0.35, "about a 1 in 3 chance"),
        (0, "it will miss"),
    ],
)
def test_a_chance_is_told_in_everyday_words(chance, words):
    assert str(in_words(chance)) == words
