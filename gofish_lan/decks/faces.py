"""Look up what each card of a deck shows."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.common.messages import Text, pgettext
from gofish_lan.decks.built_in import CREATURE_CALLED, SEA, families_of, title_of, written
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.cards import RANK_NAMES, SUIT_LETTERS, Card, Rank, rank_of, suit_of
from gofish_lan.engine.rules import Rules

_COLUMNS = tuple(map("CDHS".index, SUIT_LETTERS))
_COURT_LETTERS: dict[str, Text] = {
    "A": pgettext("letter on an ace", "A"),
    "J": pgettext("letter on a jack", "J"),
    "Q": pgettext("letter on a queen", "Q"),
    "K": pgettext("letter on a king", "K"),
}
_LETTERS = tuple(_COURT_LETTERS.get(name, name) for name in RANK_NAMES)


class Fact(NamedTuple):
    """A fact is a card with its answer. It is in English, and the same in every deck."""

    card: str
    family: str


class Faces:
    """Faces turn the engine's ranks and cards into one deck's names, texts and pictures.

    Get them from `faces_of`. They are cheap to hash, so they can be the key of a drawing.
    """

    def __init__(self, deck: Deck) -> None:
        self.deck = deck.name
        self.title = title_of(deck.name)
        self.are_playing_cards = deck == PLAYING_CARDS
        self.families = families = families_of(deck)
        pictured = families if deck.name == SEA else ()
        self.creatures = tuple(CREATURE_CALLED[family.name] for family in pictured)
        """A deck of pictures has a creature for each rank."""
        self.names = tuple(written(deck.name, family.name) for family in families) or _LETTERS
        """Each rank is named by its family, or by the letter on a playing card."""
        facts = (Fact(card, family.name) for family in families for card in family.cards)
        self.facts = tuple(dict.fromkeys(x for x in facts if pictured or x.card != x.family))
        """These facts can be asked. A card that shows its family's name is no question."""
        self.can_be_practised = bool(self.facts)

    def fact(self, card: Card) -> Fact:
        family = self.families[rank_of(card)]
        return Fact(family.cards[_COLUMNS[suit_of(card)]], family.name)

    def text(self, card: Card) -> Text:
        if self.are_playing_cards:
            return self.names[rank_of(card)]
        return written(self.deck, self.fact(card).card)

    def name(self, rank: Rank) -> Text:
        return self.names[rank]

    def fitted(self, rules: Rules) -> Rules:
        """Return the rules with no more ranks than there are families."""
        return replace(rules, ranks=len(self.names)) if rules.ranks > len(self.names) else rules


@lru_cache(maxsize=1024)
def faces_of(deck: Deck) -> Faces:
    return Faces(deck)


PLAIN = faces_of(PLAYING_CARDS)
