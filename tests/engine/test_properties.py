"""What holds in every game, under every mix of the options."""

import copy
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.engine.cards import RANKS, SUITS, rank_of
from gofish_lan.engine.moves import Ask, Fish, IllegalMove
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import CHOICES, MAX_PLAYERS, PRESETS, Rules
from gofish_lan.engine.view import WATCHER
from tests.support.cases import costly
from tests.support.decks import random_move, shuffled_game


@st.composite
def any_mix(draw):
    rules = Rules(**{key: draw(st.sampled_from(values)) for key, values in CHOICES.items()})
    rules = replace(rules, teams=rules.teams and rules.goal == "most-sets")
    most = min(8, (rules.cards - 1) // MAX_PLAYERS)
    return replace(rules, hand_size=draw(st.none() | st.integers(1, most)))


ALL_RULES = any_mix() | st.sampled_from(list(PRESETS.values()))
every_game = given(rules=ALL_RULES, players=st.integers(2, 6), seed=st.integers(0, 2**32))


def positions(rules, players, seed):
    game, random = shuffled_game(rules, rules.seats_for(players), seed), Random(seed)
    yield game
    while not game.outcome:
        game.play(random_move(game, random))
        yield game


@every_game
def test_cards_are_conserved_and_no_set_stays_in_a_hand(rules, players, seed):
    for game in positions(rules, players, seed):
        held = [Counter(map(rank_of, hand)) for hand in game.hands]
        laid = Counter(rank for sets in game.sets for rank in sets * rules.set_size)
        everywhere = sum(held, laid + Counter(map(rank_of, game.pond)))
        assert everywhere == dict.fromkeys(range(rules.ranks), SUITS * rules.decks)
        assert all(count < rules.set_size for hand in held for count in hand.values())


@every_game
def test_every_game_ends_with_proper_places(rules, players, seed):
    for game in positions(rules, players, seed):
        assert len(game.moves) < 5000
    places = game.outcome.places
    assert game.turn is None
    assert all(place == 1 + sum(other < place for other in places) for place in places)


@costly
@every_game
def test_only_legal_moves_are_taken_and_a_refusal_changes_nothing(rules, players, seed):
    random = Random(seed)
    for game in positions(rules, players, seed):
        legal = [] if game.outcome else game.view(game.turn).legal_asks()
        legal = [Fish(at) for at in range(len(game.pond))] if game.fishing else legal
        tried = [Ask(random.randint(-1, players), random.choice(RANKS)), Fish(-1), Fish(0)]
        before = {key: copy.copy(value) for key, value in vars(game).items()}
        before["hands"] = copy.deepcopy(game.hands)
        for move in (*tried, Fish(len(game.pond))):
            if not any(type(each) is type(move) and each == move for each in legal):
                with pytest.raises(IllegalMove):
                    game.play(move)
        assert vars(game) == before


@costly
@every_game
def test_a_view_is_the_same_however_the_hidden_cards_lie(rules, players, seed):
    random = Random(seed)
    for game in positions(rules, players, seed):
        seat = random.randrange(WATCHER, players)
        others = [other for other in range(players) if other != seat]
        hidden = game.pond + [card for other in others for card in game.hands[other]]
        random.shuffle(hidden)
        twin = copy.copy(game)
        twin.hands, twin.dealt, twin.drawn = list(game.hands), list(game.dealt), list(game.drawn)
        for other in others:
            twin.hands[other] = sorted(hidden.pop() for _ in game.hands[other])
            twin.dealt[other], twin.drawn[other] = (), ()
        twin.pond, twin.shuffled, twin.moves = hidden, (), [None] * len(game.moves)
        assert twin.view(seat) == game.view(seat)
        shown = [event for event in game.view(seat).events_since(0) if hasattr(event, "card")]
        assert all((event.card is not None) == (event.seat == seat) for event in shown)


@every_game
def test_a_record_replays_to_the_same_game(rules, players, seed):
    *_, game = positions(rules, players, seed)
    written = Record.of(game, "ABCDEF"[: game.players]).to_map()
    assert vars(Record.from_map(written).replay()) == vars(game)
