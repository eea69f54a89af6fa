from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.memory import Memory
from gofish_lan.bots.rules_of_thumb import Pike, Yardstick
from gofish_lan.bots.shark import Shark
from gofish_lan.bots.simulation import interval
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.cards import RANKS, rank_of
from gofish_lan.engine.moves import Fish
from tests.engine.test_properties import ALL_RULES, every_game, positions
from tests.support.cases import costly
from tests.support.decks import ask, game_of


@pytest.mark.parametrize("level", LEVELS)
@costly
@given(rules=ALL_RULES, players=st.integers(2, 6), seed=st.integers(0, 2**32))
def test_a_table_of_one_level_never_stalls(level, rules, players, seed):
    random = Random(seed)
    bots = [LEVELS[level](random).choose for _ in range(rules.seats_for(players))]
    game = autoplay(rules, bots, 0, random)
    assert game.outcome.reason != "stalled"


@costly
@every_game
def test_memory_holds_only_what_is_true(rules, players, seed):
    players = rules.seats_for(players)
    memory = Memory(players, rules.set_size)
    for game in positions(rules, players, seed):
        memory.catch_up(game.events)
        for seat, hand in enumerate(game.hands):
            for rank in RANKS:
                held = list(map(rank_of, hand)).count(rank)
                assert memory.holds[seat][rank] <= held
                assert not (held and memory.lacks(seat, rank))


def asks_of(level, game):
    return {LEVELS[level](Random(seed)).choose(game.view(game.turn)) for seed in range(60)}


def test_pike_remembers_what_perch_forgets():
    game = game_of("Q 7 | K 2 | 3 4", pond="5 6 Q 8 9", goal="most-sets")
    for move in (ask(1, "Q"), ask(0, "K"), ask(0, "3"), ask(1, "7"), ask(0, "2")):
        game.play(move)
        game.play(Fish(0))
    assert asks_of("pike", game) == {ask(0, "Q")}
    assert len(asks_of("perch", game)) > 1
    assert asks_of("minnow", game) == set(game.view(2).legal_asks())


def test_pike_asks_for_its_longest_rank_when_it_knows_nothing():
    assert asks_of("pike", game_of("Q Q 7 | K 2 3")) == {ask(1, "Q")}


def after_misses(game, *asks):
    for move in asks:
        game.play(move)
        game.play(Fish(0))
    return game


@pytest.mark.parametrize(
    ("options", "ranks"),
    [({}, "Q"), ({"goal": "most-sets"}, "7 5"), ({"set_size": 2}, "Q 7 5")],
)
def test_perch_keeps_to_a_rank_only_to_be_first_out_with_quartets(options, ranks):
    game = after_misses(game_of("Q 7 | K 2", pond="5 6", **options), ask(1, "Q"), ask(0, "K"))
    assert asks_of("perch", game) == {ask(1, rank) for rank in ranks.split()}


@pytest.mark.parametrize(
    ("options", "takes"),
    [
        ({}, False),
        ({"goal": "most-sets"}, True),
        ({"pond_empty": "most-sets"}, True),
        ({"set_size": 2}, True),
    ],
)
def test_pike_lets_a_small_hit_go_by_only_in_a_race(options, takes):
    game = after_misses(game_of("K 2 | Q 7", pond="5 K 6", **options), ask(1, "K"), ask(0, "7"))
    after_misses(game, ask(1, "2"))
    assert asks_of("pike", game) == {ask(0, rank) for rank in ("K" if takes else "Q7")}


def test_pike_takes_a_hit_that_nearly_makes_a_set():
    game = game_of("K 2 3 4 | K K 7 7 | 8 9 10 J", pond="5 6")
    after_misses(game, ask(2, "K"))
    assert asks_of("pike", game) == {ask(0, "K")}


@pytest.mark.parametrize("goal", ["first-out", "most-sets"])
def test_pike_tries_another_rank_after_missing_twice(goal):
    game = game_of("8 8 8 7 | K 2 3 4", pond="5 6 9 10 J", goal=goal)
    after_misses(game, ask(1, "8"), ask(0, "K"))
    assert asks_of("pike", game) == {ask(1, "8")}
    after_misses(game, ask(1, "8"), ask(0, "K"))
    assert ask(1, "8") not in asks_of("pike", game)


def test_pike_asks_the_rival_with_most_cards():
    game = after_misses(game_of("2 3 4 | K K 7 | 8 9 10", pond="5"), ask(2, "2"))
    assert asks_of("pike", game) == {ask(0, "K")}


def with_a_last_queen_shown(hand, **options):
    """Seat 0 has laid its fives, and is known to hold nothing but a queen. Seat 1 is to ask."""
    game = game_of(f"5 5 5 Q | {hand} | 8 9 10 J", pond="5", set_gives_turn=False, **options)
    return after_misses(game, ask(2, "Q"))


@pytest.mark.parametrize("robbed_is_out", [True, False])
def test_pike_leaves_a_last_card_whose_loss_would_win_the_game(robbed_is_out):
    game = with_a_last_queen_shown("Q Q Q 7", robbed_is_out=robbed_is_out)
    assert (ask(0, "Q") in asks_of("pike", game)) is not robbed_is_out


def test_pike_takes_a_last_card_to_go_out_first():
    view = with_a_last_queen_shown("Q Q Q 7").view(1)
    only_queens = view._replace(hand=view.hand[1:], counts=(1, 3, 4))
    assert Pike(Random(1)).choose(only_queens) == ask(0, "Q")


def test_in_a_duel_shark_asks_again_for_what_it_has_just_taken():
    game = game_of("Q 7 7 | Q 2 3", pond="5 6 8")
    game.play(ask(1, "Q"))
    assert asks_of("shark", game) == {ask(1, "Q")}


def test_in_a_duel_shark_leaves_the_rival_a_card_that_would_not_make_a_set():
    game = game_of("5 7 10 | K 2 3", pond="9 8 K 4 6 J")
    for move in (ask(1, "5"), ask(0, "K"), ask(1, "5"), ask(0, "2")):
        game.play(move)
        game.play(Fish(0))
    assert Yardstick(Random(1)).choose(game.view(0)) == ask(1, "K")
    assert ask(1, "K") not in asks_of("shark", game)


def test_shark_expects_no_card_of_a_rank_that_is_not_in_the_deck():
    game = game_of("A 2 3 4 5 | A 2 3 4 5", ranks=6)
    reading = Shark(Random(1)).consider(game.view(0))[1]
    assert sum(reading._expected[1][:6]) == pytest.approx(5, abs=0.01)
    assert not any(reading._expected[1][6:])


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
