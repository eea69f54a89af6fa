"""Lay out the cards of any deck."""

from functools import lru_cache

from gofish_lan.common.messages import Text, _
from gofish_lan.decks.faces import Faces
from gofish_lan.decks.words import in_deck_words
from gofish_lan.engine.cards import Card, Rank, rank_of, suit_of
from gofish_lan.frontends.web.parts import creature, fitted, spoken
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.narration.words import sets_words

_DRAWN_SUITS = (3, 2, 0, 1)
"""These are the numbers that `static/art.js` has for the engine's suits."""
_SHORT = 7


@lru_cache(maxsize=4096)
def card_picture(faces: Faces, card: Card, is_new: bool = False) -> Element:
    """Lay out a card's face alone. Except on playing cards, that does not show its family."""
    kind = "span.card.new" if is_new else "span.card"
    rank = rank_of(card)
    if faces.are_playing_cards:
        return el(kind, key=card, face=(faces.name(rank), rank, _DRAWN_SUITS[suit_of(card)]))
    shown = _picture(faces, rank) if faces.creatures else _text(faces.text(card))
    return el(f"{kind}.worded", shown, key=card)


def rank_picture(faces: Faces, rank: Rank) -> Element:
    """Lay out a card of which only the rank is public."""
    if faces.are_playing_cards:
        return el("span.card", face=(faces.name(rank), rank, None))
    return el(
        "span.card.worded", _picture(faces, rank) if faces.creatures else _text(faces.name(rank))
    )


def family_picture(faces: Faces, cards: tuple[Card, ...], is_new: bool = False) -> Element:
    """Lay out one card that stands for all that are held of a family."""
    rank = rank_of(cards[0])
    held = (_picture(faces, rank) if faces.creatures else _text(faces.text(x)) for x in cards)
    # Going round the colour wheel in steps of five keeps neighbouring families far apart.
    hue = round(rank * 5 % 13 / 13, 2)
    return el(
        "span.card.worded.new" if is_new else "span.card.worded",
        el("b.family", faces.name(rank), share=hue, translate="no"),
        el("span.members", *held),
        key=cards,
    )


@lru_cache(maxsize=1024)
def laid_sets(faces: Faces, sets: tuple[Rank, ...], asks: tuple[Rank, ...] = ()) -> Element:
    """Lay out a seat's sets, and after them what it has asked for lately."""
    said = spoken(in_deck_words(sets_words(sets), faces)) if sets else None
    asked = el("span.asked", _("asked:"), aria_hidden="true") if asks else None
    chips = *_chips("chip", faces, sets), asked, *_chips("chip.ask", faces, asks)
    return fitted("sets", *chips, said, key=(sets, asks))


def _chips(kind: str, faces: Faces, ranks: tuple[Rank, ...]) -> list[Element]:
    marks = (_picture(faces, rank) if faces.creatures else faces.name(rank) for rank in ranks)
    return [el(f"span.{kind}", each, aria_hidden="true", translate="no") for each in marks]


def _picture(faces: Faces, rank: Rank) -> Element:
    return creature(faces.creatures[rank].picture)


def _text(text: Text) -> Element:
    is_long = isinstance(text, str) and len(text) > _SHORT
    return el("span.text.long" if is_long else "span.text", text, translate="no")
