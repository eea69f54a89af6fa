import pickle

import pytest

from gofish_lan.common.messages import Message
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.events import Asked, Drew, Laid, Out
from gofish_lan.engine.moves import Ask, Fish, Stop
from gofish_lan.engine.rules import Rules, chosen_rules
from tests.support.decks import ask, game_of

ONE_OF_EACH = [Ask(1, 1), Fish(1), Stop(), Asked(1, 1, 1, 1), Drew(1, True), Laid(1, 1), Out(1)]


@pytest.mark.parametrize("value", ONE_OF_EACH, ids=repr)
def test_a_move_or_event_is_true_and_equals_only_its_own_kind(value):
    assert value
    assert ONE_OF_EACH.count(pickle.loads(pickle.dumps(value))) == 1


@pytest.mark.parametrize(
    ("attempt", "english"),
    [
        (lambda: game_of("Q 7 | Q 2").play(ask(0, "Q")), "You cannot ask yourself."),
        (lambda: game_of("Q 7 | Q 2").play(ask(4, "Q")), "There is no seat 4."),
        (lambda: Rules().cards_each(7), "Go Fish takes 2 to 6 players, not 7."),
        (
            lambda: Rules(hand_size=30).cards_each(2),
            "Dealing 30 cards to 2 players leaves no pond. Deal each player 25 at most.",
        ),
        (
            lambda: chosen_rules(Rules(), None, ["{decks}"]),
            "A rule is written KEY=VALUE, like decks=2, not '{decks}'.",
        ),
    ],
)
def test_a_refusal_that_players_read_is_a_message(attempt, english):
    with pytest.raises(Refusal) as refused:
        attempt()
    assert isinstance(refused.value.reason, Message)
    assert str(refused.value) == english
