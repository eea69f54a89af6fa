"""A teacher's list may hold articles, phrases and whole sentences."""

import pytest

from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.moves import Fish
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.story import news_for
from gofish_lan.narration.words import plural, sets_words
from tests.support.decks import ask, game_of

NAMES = ["Ada", "Ben"]
WORDS = {
    "le chat": "the cat",
    "s'il vous plaît ?": "please",
    "la bicyclette": "the bicycle",
    "ça va ?": "How are you?",
    "le chien": "the dog",
    "au secours !": "Help!",
}
FRENCH = Deck("french", tuple(Family.of(name, [card]) for name, card in WORDS.items()))
say = ENGLISH.with_faces(faces_of(FRENCH)).say


def test_a_family_is_quoted_and_counted_in_cards():
    game = game_of("A 2 | A 3", "4", ranks=6)
    game.play(ask(1, "A"))
    assert say(news_for(game.view(1), NAMES)[0]) == "Ada took your “le chat” card!"
    game.play(ask(1, "2"))
    assert say(news_for(game.view(0), NAMES)[0]) == "Ben has no “s'il vous plaît ?” cards. Go fish!"


@pytest.mark.parametrize(
    ("top", "told"), [("4", "Ada fished the “How are you?” card."), ("5", "Ada fished “the dog”.")]
)
def test_a_card_that_is_a_sentence_does_not_end_another(top, told):
    game = game_of("A 2 | 3 3", top, ranks=6)
    game.play(ask(1, "A"))
    game.play(Fish(0))
    assert say(log_lines(game.view(0), NAMES, 0)[-1].text) == told


def test_a_list_of_families_needs_only_their_names():
    assert say(sets_words([0, 2])) == "2 sets (“le chat”, “la bicyclette”)"


def test_a_number_needs_no_quotation_marks():
    assert ENGLISH.with_faces(faces_of(Deck("times:7"))).say(plural(1)) == "14"
