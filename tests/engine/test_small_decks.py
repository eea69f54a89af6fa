"""Records of games with fewer than thirteen ranks."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import DECK, card_names
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import PRESETS, RULE_KEYS, Rules
from gofish_lan.frontends.screens.fields import rule_fields
from gofish_lan.narration.race import race
from gofish_lan.narration.rule_text import RULE_LABELS
from gofish_lan.store.packing import pack_rules, unpack_rules
from tests.support.decks import game_of, shuffled_game

YOUNG = PRESETS["young"]


def written(rules):
    return Record.of(shuffled_game(rules, 2, seed=1), ["Ada", "Ben"]).to_map()


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (DECK, "has 52 cards, but these rules take 32"),
        ([*DECK[:31], DECK[-1]], "has KD, but these rules take only ranks A to 8"),
        ([*DECK[:31], DECK[0]], "has AS too often and lacks 8D"),
    ],
)
def test_a_deck_that_does_not_fit_the_ranks_is_refused(deck, cause):
    with pytest.raises(Refusal, match=cause):
        Record.from_map(written(YOUNG) | {"deck": card_names(deck)}).replay()


def test_a_record_spells_out_every_rule():
    rules = written(PRESETS["classic"])["rules"]
    assert (tuple(rules), rules["ranks"]) == (RULE_KEYS, 13)


def test_a_small_deck_needs_its_rule():
    with pytest.raises(Refusal, match="has 32 cards, but these rules take 52"):
        Record.from_map(written(YOUNG) | {"rules": {}}).replay()


def test_the_ranks_are_stored():
    assert unpack_rules(pack_rules(YOUNG)) == YOUNG


def test_the_race_is_to_more_than_half_of_the_sets_in_the_deck():
    game = game_of("A A 2 | 3 4 5", goal="most-sets", set_size=2, ranks=8)
    assert race(game.view()).lanes[0].share == 1 / 9


def test_no_deck_is_offered_that_is_too_small_for_the_chosen_hand():
    fields = rule_fields(Rules(hand_size=8), 4, lambda rules: None)
    ranks = next(field for field in fields if field.label == RULE_LABELS["ranks"])
    assert list(ranks.options) == ["13", "12", "11", "10", "9"]
