"""OpenSpiel's go_fish is the `books` preset, written by other hands."""

from dataclasses import replace
from itertools import chain, count, islice
from random import Random

import pytest

from gofish_lan.engine.cards import RANKS, rank_of
from gofish_lan.engine.rules import PRESETS
from tests.support.decks import random_move, shuffled_game


def comparable_games(players):
    """OpenSpiel replaces a set that is dealt whole, so such deals are left out."""
    rules = replace(PRESETS["books"], hand_size=7 if players == 2 else 5)
    games = (shuffled_game(rules, players, seed) for seed in count())
    return (game for game in games if game.dealer == players - 1 and not any(game.sets))


@pytest.mark.needs("open-spiel")
@pytest.mark.parametrize("games", [10, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("players", range(2, 7))
def test_every_turn_and_score_agrees(players, games):
    import pyspiel

    random, reference = Random(players), pyspiel.load_game("go_fish", {"players": players})
    for ours in islice(comparable_games(players), games):
        theirs, deck = (
            reference.new_initial_state(),
            map(rank_of, chain(*ours.dealt, list(ours.pond))),
        )
        while True:
            while theirs.is_chance_node():
                theirs.apply_action_with_legality_check(next(deck))
            held = [[list(map(rank_of, hand)).count(r) for r in RANKS] for hand in ours.hands]
            assert theirs.player_cards() == held
            assert theirs.player_books() == [len(sets) for sets in ours.sets]
            if ours.outcome:
                break
            legal = [x.target * len(RANKS) + x.rank for x in ours.view(ours.turn).legal_asks()]
            assert (theirs.current_player(), theirs.legal_actions()) == (ours.turn, legal)
            move = random_move(ours, random)
            ours.play(move)
            theirs.apply_action(move.target * len(RANKS) + move.rank)
        assert theirs.is_terminal()
        best = [
            seat for seat, score in enumerate(theirs.returns()) if score == max(theirs.returns())
        ]
        assert best == ours.outcome.winners
