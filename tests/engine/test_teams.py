"""Two sides, of which the first with more than half of the sets wins."""

from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.result import decide
from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.engine.view import Reason
from tests.support.decks import random_move, shuffled_game

TEAMS = PRESETS["teams"]


def sets_of_sides(game):
    return [sum(map(len, game.sets[side::2])) for side in (0, 1)]


def played(rules, players, seed):
    game, random = shuffled_game(rules, players, seed), Random(seed)
    while not game.outcome:
        assert max(sets_of_sides(game)) < 7
        game.play(random_move(game, random))
    return game


@pytest.mark.parametrize("players", [4, 6])
def test_the_seventh_set_of_a_side_ends_the_game_and_partners_share_a_place(players):
    games = [played(TEAMS, players, seed) for seed in range(30)]
    for game in games:
        stars, waves = sets_of_sides(game)
        assert (max(stars, waves), game.outcome.reason) == (7, Reason.MAJORITY)
        losers = 1 + players // 2
        assert game.outcome.places == ((1, losers) if stars > waves else (losers, 1)) * (
            players // 2
        )
        assert decide(game.view()).sides == (0, 1) * (players // 2)


def test_a_majority_does_not_wait_for_the_pond_to_run_dry():
    rules = TEAMS.with_options({"set_size": 2, "ranks": 6, "hand_size": 1})
    assert any(played(rules, 4, seed).pond for seed in range(50))


def test_whoever_gave_up_is_last_and_their_partner_still_wins():
    game = played(TEAMS, 4, 1)
    quitter, partner = game.outcome.winners
    result = decide(game.view(), gave_up=[quitter])
    assert (result.winners, result.places[quitter]) == ([partner], 4)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_teams_take_four_or_six(players):
    with pytest.raises(Refusal, match="four or six"):
        shuffled_game(TEAMS, players, 0)


def test_teams_need_most_sets():
    with pytest.raises(Refusal, match="needs goal=most-sets"):
        Rules().with_options({"teams": True})
