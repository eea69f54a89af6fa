from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.memory import Memory
from gofish_lan.bots.shark import Shark
from gofish_lan.bots.simulation import WHOLE_WIN, Entrant, Simulation, interval
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.cards import RANKS, rank_of
from gofish_lan.engine.moves import Fish
from gofish_lan.engine.rules import PRESETS
from tests.engine.test_properties import ALL_RULES, every_game, positions
from tests.support.decks import ask, game_of


def first_bots_share(levels, preset, games):
    entrants = [Entrant(level, LEVELS[level]) for level in levels]
    batch = Simulation(PRESETS[preset], entrants, seed=1, keeps_records=False).play(range(games))
    return batch.wins[0] / WHOLE_WIN / games


@pytest.mark.parametrize("level", LEVELS)
@given(rules=ALL_RULES, players=st.integers(2, 6), seed=st.integers(0, 2**32))
def test_a_table_of_one_level_never_stalls(level, rules, players, seed):
    random = Random(seed)
    game = autoplay(rules, [LEVELS[level](random).choose for _ in range(players)], 0, random)
    assert game.outcome.reason != "stalled"


@settings(max_examples=60)
@every_game
def test_memory_holds_only_what_is_true(rules, players, seed):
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
    game = game_of("Q 7 | K 2 | 3 4", pond="5 6 Q 8 9")
    for move in (ask(1, "Q"), ask(0, "K"), ask(0, "3"), ask(1, "7"), ask(0, "2")):
        game.play(move)
        game.play(Fish(0))
    assert asks_of("pike", game) == {ask(0, "Q")}
    assert len(asks_of("perch", game)) > 1
    assert asks_of("minnow", game) == set(game.view(2).legal_asks())


def test_pike_asks_for_its_longest_rank_when_it_knows_nothing():
    assert asks_of("pike", game_of("Q Q 7 | K 2 3")) == {ask(1, "Q")}


@pytest.mark.parametrize("preset", ["most-sets", "young"])
@pytest.mark.parametrize(
    ("better", "worse"), [("perch", "minnow"), ("pike", "perch"), ("shark", "pike")]
)
def test_each_rung_beats_the_one_below(better, worse, preset):
    share = first_bots_share([better] + [worse] * 3, preset, 600)
    assert interval(share, 600)[0] > 1 / 4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "players", "target"),
    [
        *[("classic", 4, 0.58), ("classic", 6, 0.36)],
        *[("most-sets", 2, 0.57), ("most-sets", 4, 0.36), ("most-sets", 6, 0.27)],
    ],
)
def test_shark_reaches_its_target_against_pike(preset, players, target):
    assert first_bots_share(["shark"] + ["pike"] * (players - 1), preset, 1500) >= target


@pytest.mark.slow
def test_shark_reaches_its_target_in_a_duel():
    # The margin is thin here, so it takes many games to tell.
    assert first_bots_share(["shark", "pike"], "classic", 20_000) >= 0.62


def test_in_a_duel_shark_asks_again_for_what_it_has_just_taken():
    game = game_of("Q 7 7 | Q 2 3", pond="5 6 8")
    game.play(ask(1, "Q"))
    assert asks_of("shark", game) == {ask(1, "Q")}


def test_in_a_duel_shark_leaves_the_rival_a_card_that_would_not_make_a_set():
    game = game_of("5 7 10 | K 2 3", pond="9 8 K 4 6 J")
    for move in (ask(1, "5"), ask(0, "K"), ask(1, "5"), ask(0, "2")):
        game.play(move)
        game.play(Fish(0))
    assert asks_of("pike", game) == {ask(1, "K")}
    assert ask(1, "K") not in asks_of("shark", game)


def test_shark_expects_no_card_of_a_rank_that_is_not_in_the_deck():
    game = game_of("A 2 3 4 5 | A 2 3 4 5", ranks=6)
    reading = Shark(Random(1)).consider(game.view(0))[1]
    assert sum(reading._expected[1][:6]) == pytest.approx(5, abs=0.01)
    assert not any(reading._expected[1][6:])


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
