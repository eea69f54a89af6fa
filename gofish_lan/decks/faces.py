"""What each card of a deck shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from gofish_lan.common.messages import Text, pgettext
from gofish_lan.decks.built_in import CREATURES, NUMBER_DECKS, SEA, TITLES, Creature
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.cards import RANK_NAMES, SUIT_LETTERS, Card, Rank, rank_of, suit_of
from gofish_lan.engine.rules import Rules

_COLUMNS = tuple(map("CDHS".index, SUIT_LETTERS))
_LETTERS: dict[str, Text] = {
    "A": pgettext("letter on an ace", "A"),
    "J": pgettext("letter on a jack", "J"),
    "Q": pgettext("letter on a queen", "Q"),
    "K": pgettext("letter on a king", "K"),
}


class Faces:
    """Get one from `faces_of`. It is cheap to hash, so it can be the key of a drawing."""

    def __init__(self, deck: Deck) -> None:
        self.title: Text = deck.name if deck.families else TITLES[deck.name]
        self.are_playing_cards = deck == PLAYING_CARDS
        self.creatures: tuple[Creature, ...] = CREATURES if deck == Deck(SEA) else ()
        """By rank, for a deck of pictures."""
        families = self._families(deck)
        self.names = tuple(families)
        """By rank: a family's name, or the letter on a playing card."""
        self._cards = tuple(families.values())
        differ = (card != name for name, cards in families.items() for card in cards)
        self.can_be_practised = bool(self.creatures) or any(differ)

    def text(self, card: Card) -> Text:
        return self._cards[rank_of(card)][_COLUMNS[suit_of(card)]]

    def name(self, rank: Rank) -> Text:
        return self.names[rank]

    def fitted(self, rules: Rules) -> Rules:
        """With no more ranks than there are families."""
        return replace(rules, ranks=len(self.names)) if rules.ranks > len(self.names) else rules

    def _families(self, deck: Deck) -> Mapping[Text, Sequence[Text]]:
        if deck.families:
            return {family.name: family.cards for family in deck.families}
        if deck.name in NUMBER_DECKS:
            return dict(NUMBER_DECKS[deck.name].items())
        letters = [_LETTERS.get(name, name) for name in RANK_NAMES]
        names: Sequence[Text] = [each.one for each in self.creatures] if self.creatures else letters
        return {name: (name,) * len(_COLUMNS) for name in names}


@lru_cache(maxsize=256)
def faces_of(deck: Deck) -> Faces:
    return Faces(deck)


PLAIN = faces_of(PLAYING_CARDS)
