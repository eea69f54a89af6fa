import pytest

from gofish_lan.common.arguments import PRESET_HELP
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.moves import Fish, IllegalMove, Stop
from gofish_lan.engine.rules import PRESETS, Rules, chosen_rules
from tests.support.decks import ask, game_of


def test_a_rule_changes_the_preset_and_is_read_loosely():
    rules = chosen_rules(Rules(), "Pairs", ["decks = 2", "Lucky-Draw=yes", "hand_size=3"])
    assert rules == Rules(set_size=2, decks=2, lucky_draw=True, hand_size=3)
    assert rules.preset is None


def test_the_presets_differ_from_the_defaults_as_documented():
    usual = Rules().options().items()
    assert {name: dict(x.options().items() - usual) for name, x in PRESETS.items()} == {
        "classic": {},
        "places": {"play_for_places": True},
        "most-sets": {"goal": "most-sets"},
        "quick": {"pond_empty": "most-sets", "pond": "stack"},
        "pairs": {"set_size": 2},
        "young": {"set_size": 2, "goal": "most-sets", "ranks": 8},
        "double": {"decks": 2},
        "teams": {"goal": "most-sets", "pond": "stack", "teams": True},
        "books": {
            "goal": "most-sets",
            "pond": "stack",
            "lucky_draw": True,
            "set_gives_turn": False,
        },
    }


@pytest.mark.parametrize(
    ("preset", "assignment", "cause"),
    [
        ("clasic", "decks=1", "Did you mean classic?"),
        (None, "deks=2", "Did you mean decks?"),
        (None, "decks=3", "Choose from: 1, 2."),
        (None, "ranks=5", "Unknown value for ranks"),
        (None, "ranks=14", "Unknown value for ranks"),
        ("young", "hand_size=16", "15 at most"),
        (None, "decks", "KEY=VALUE"),
        (None, "hand_size=0", "from 1 up"),
        (None, "hand_size=26", "leaves no pond"),
    ],
)
def test_a_bad_choice_names_its_cause(preset, assignment, cause):
    with pytest.raises(Refusal, match=cause):
        chosen_rules(Rules(), preset, [assignment])


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (ask(0, "Q"), "yourself"),
        (ask(2, "Q"), "no seat 2"),
        (ask(1, "K"), "that you hold"),
        (Fish(0), "after an ask that missed"),
    ],
)
def test_an_illegal_move_says_why(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        game_of("Q 7 | K 2").play(move)


def test_a_miss_with_an_empty_spread_pond_passes_the_turn():
    game = game_of("Q 7 | K 2")
    game.pond.clear()
    game.play(ask(1, "Q"))
    assert (game.turn, game.fishing) == (1, False)


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        (Rules(), [7, 7, 5, 5, 5]),
        (Rules(ranks=12), [7, 7, 5, 5, 5]),
        (Rules(ranks=11), [7, 7, 5, 5, 4]),
        (Rules(ranks=9), [7, 7, 5, 4, 4]),
        (PRESETS["young"], [7, 7, 5, 4, 3]),
        (Rules(ranks=6), [7, 5, 4, 3, 2]),
        (Rules(ranks=6, decks=2), [14, 10, 8, 6, 5]),
        (Rules(ranks=6, hand_size=3), [3, 3, 3, 3, 3]),
    ],
)
def test_the_usual_hand_shrinks_to_leave_a_third_in_the_pond(rules, hands):
    assert [rules.cards_each(players) for players in range(2, 7)] == hands


def test_a_chosen_hand_limits_the_seats_at_a_small_deck():
    rules = Rules(ranks=6, hand_size=6)
    assert (rules.cards, rules.most_seats, rules.pond_at_first(3)) == (24, 3, 6)
    with pytest.raises(Refusal, match="leaves no pond"):
        rules.cards_each(4)


def test_a_stopped_game_is_ranked_by_sets():
    game = game_of("Q Q Q Q 7 | K 2 3 4 5 | K 2 3 4 5")
    game.play(Stop())
    assert game.outcome == ((1, 2, 2), "stopped")


def test_the_help_names_every_preset():
    assert PRESET_HELP.replace(" or ", ", ").split(", ") == list(PRESETS)
