"""Sentences are made for playing cards, and are put into another deck's words as they are said."""

from dataclasses import dataclass

from gofish_lan.common.messages import Message, Text, _, ngettext, pgettext
from gofish_lan.decks.built_in import is_built_in
from gofish_lan.decks.faces import Faces
from gofish_lan.engine.cards import Card, Rank, rank_of

_SENTENCE_ENDS = tuple(".?!…。？！؟")


@dataclass(frozen=True, slots=True)
class RankName:
    rank: Rank
    is_plural: bool = False
    stands_alone: bool = False
    """The name stands in a list, where no grammar depends on it."""


@dataclass(frozen=True, slots=True)
class CardsOfRank:
    rank: Rank
    count: int
    number: Text
    """This is the count in words."""


@dataclass(frozen=True, slots=True)
class CardName:
    card: Card


@dataclass(frozen=True, slots=True)
class _OtherWording:
    message: Message


def by_deck(for_playing_cards: Message, for_other_decks: Message) -> Message:
    """Make a message with two wordings, since playing cards have ranks and other decks families."""
    return for_playing_cards._replace(meaning=_OtherWording(for_other_decks))


def in_deck_words(text: Text, faces: Faces) -> Text:
    if isinstance(text, str) or faces.are_playing_cards:
        return text
    wording = text
    match text.meaning:
        case RankName() as name:
            return _family_name(name, faces)
        case CardsOfRank(rank, count, number):
            return _cards_of_family(rank, count, number, faces)
        case CardName(card) if faces.creatures:
            return _cards_of_family(rank_of(card), 1, pgettext("number", "one"), faces)
        case CardName(card):
            return _quoted_card(faces.text(card))
        case _OtherWording(message):
            wording = message
    values = [
        (name, in_deck_words(value, faces) if isinstance(value, Message) else value)
        for name, value in text.values
    ]
    return wording._replace(values=tuple(values))


def _family_name(meaning: RankName, faces: Faces) -> Text:
    rank = meaning.rank
    if faces.creatures:
        creature = faces.creatures[rank]
        return creature.many if meaning.is_plural else creature.one
    # The rules may name a rank that the deck lacks, in a refusal.
    if rank >= len(faces.names):
        return "?"
    name = faces.name(rank)
    if is_built_in(faces.deck):
        return name
    if meaning.stands_alone:
        return _("“{text}”", text=name)
    # A teacher's words may have an article or be a whole sentence, so the grammar goes by "card".
    if meaning.is_plural:
        # Translators: It stands wherever "queens" does, and needs the same forms.
        return _("“{family}” cards", family=name)
    # Translators: It stands wherever "queen" does, and needs the same forms.
    return _("“{family}” card", family=name)


def _quoted_card(text: Text) -> Message:
    if isinstance(text, str) and text.endswith(_SENTENCE_ENDS):
        # Translators: For a card that ends in its own full stop, question or exclamation mark.
        return _("the “{text}” card", text=text)
    return _("“{text}”", text=text)


def _cards_of_family(rank: Rank, count: int, number: Text, faces: Faces) -> Message:
    if faces.creatures:
        return faces.creatures[rank].counted.filled(count=count, number=number)
    cards = ngettext("one “{family}” card", "{number} “{family}” cards", count)
    return cards.filled(number=number, family=faces.name(rank))
