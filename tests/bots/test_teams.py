"""Bots in teams. `python -m tests.bots.test_teams` prints how they do, and how the games go."""

from collections import Counter
from random import Random

import pytest

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.simulation import WHOLE_WIN, Entrant, Simulation, interval
from gofish_lan.engine.rules import PRESETS, TEAM_SEATS
from tests.support.decks import ask, team_game

RUNGS = [("perch", "minnow"), ("pike", "perch"), ("shark", "pike")]
THINKERS = ["perch", "pike", "shark"]


def played(levels, games):
    """The deal goes round, so each side starts half of the games."""
    entrants = [Entrant(level, LEVELS[level]) for level in levels]
    return Simulation(PRESETS["teams"], entrants, seed=1, keeps_records=True).play(range(games))


def first_sides_share(first, second, players, games):
    return sum(played([first, second] * (players // 2), games).wins[::2]) / WHOLE_WIN / games


def asks_of(level, game):
    return {LEVELS[level](Random(seed)).choose(game.view(game.turn)) for seed in range(30)}


@pytest.mark.parametrize("players", TEAM_SEATS)
@pytest.mark.parametrize(("better", "worse"), RUNGS)
def test_a_side_of_each_level_beats_a_side_of_the_one_below(better, worse, players):
    games = 300 if (better, players) == ("shark", 4) else 60
    assert interval(first_sides_share(better, worse, players, games), games)[0] > 0.5


@pytest.mark.parametrize("level", THINKERS)
def test_a_guess_goes_to_a_rival(level):
    game = team_game("Q 7 | K 2 | 3 4 | 5 6", "")
    assert {each.target for each in asks_of(level, game)} <= {1, 3}


@pytest.mark.parametrize("level", THINKERS)
def test_a_rivals_cards_are_taken_before_a_partners(level):
    game = team_game("2 3 | Q 4 | Q 5 | Q 6", "8 9 10", ask(1, "2"), ask(0, "Q"), ask(0, "Q"))
    assert asks_of(level, game) == {ask(2, "Q")}


@pytest.mark.parametrize("level", THINKERS)
def test_a_partner_is_asked_for_what_they_have_shown(level):
    game = team_game("Q 3 | 2 4 | Q 5 | 7 6", "8 9", ask(1, "Q"), ask(0, "2"))
    assert asks_of(level, game) == {ask(0, "Q")}


@pytest.mark.parametrize("players", TEAM_SEATS)
@pytest.mark.parametrize("level", THINKERS)
def test_every_game_is_played_until_a_side_has_seven_sets(level, players):
    games = [record.replay() for record in played([level] * players, 20).records]
    assert {game.outcome.reason for game in games} == {"majority"}


def drama(level, players, games):
    """The shares of the games that are tied, that are close, and that are won from behind."""
    seen = Counter(tied=0, close=0, from_behind=0)
    for record in played([level] * players, games).records:
        scores = [position.public.scores[:2] for position in record.positions()]
        loser, winner = sorted((0, 1), key=scores[-1].__getitem__)
        seen["tied"] += scores[-1][loser] == scores[-1][winner]
        seen["close"] += scores[-1][loser] >= 5
        seen["from_behind"] += any(score[winner] < score[loser] for score in scores)
    return ", ".join(f"{what} {times / games:.0%}" for what, times in seen.items())


if __name__ == "__main__":
    for players in TEAM_SEATS:
        for better, worse in RUNGS:
            share = first_sides_share(better, worse, players, 1000)
            print(f"{players} seats, {better} against {worse}: {share:.0%}", flush=True)
        for level in LEVELS:
            print(f"{players} seats, all {level}: {drama(level, players, 1000)}", flush=True)
