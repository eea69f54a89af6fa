"""The one function that decides a game's result."""

import ast
from pathlib import Path

import pytest

import gofish_lan
from gofish_lan.engine.game import Game
from gofish_lan.engine.result import decide
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome, Reason
from tests.support.results import result_with


def ended(*places):
    view = Game(Rules(), len(places), 0, Rules().all_cards()).view()
    return view._replace(outcome=Outcome(places, Reason.OUT))


@pytest.mark.parametrize(
    ("cards", "more", "places", "winners", "points"),
    [
        ((2, 1, 2), {}, (2, 1, 2), [1], [25, 100, 25]),
        ((1, 1), {}, (1, 1), [], [50, 50]),
        ((1, 2, 2), {"gave_up": [0]}, (3, 1, 1), [1, 2], [0, 75, 75]),
        ((1, 2, 3), {"gave_up": [1, 0]}, (2, 3, 1), [2], [0, 0, 100]),
        ((1, 1), {"gave_up": [1]}, (1, 2), [0], [100, 0]),
        ((1, 2, 3), {"unplayed": [0]}, (1, 2, 3), [], [0, 50, 0]),
        ((1, 2, 3), {"silent": [0]}, (3, 1, 2), [1], [0, 100, 50]),
        ((1, 2, 3), {"silent": [1], "gave_up": [0]}, (3, 2, 1), [2], [0, 0, 100]),
    ],
)
def test_the_cards_decide_among_those_who_stayed(cards, more, places, winners, points):
    result = decide(ended(*cards), **more)
    assert (result.places, result.winners) == (places, winners)
    assert [result.points(seat) for seat in range(len(cards))] == points


def test_a_partner_is_no_opponent():
    result = result_with((1, 3, 1, 3))._replace(sides=(0, 1, 0, 1))
    assert [result.points(seat) for seat in range(4)] == [100, 0, 100, 0]


def test_nothing_that_shows_a_hosts_games_reads_the_engines_places():
    package, readers = Path(gofish_lan.__file__).parent, set()
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_read = isinstance(node, ast.Attribute) and node.attr in ("places", "winners")
            if is_read and ast.unparse(node.value).endswith("outcome"):
                readers.add(path.relative_to(package).parts[0])
    # Simulations and contests have no people who could give up, and migrations never change.
    assert readers - {"store"} == {"engine", "bots", "cli"}
