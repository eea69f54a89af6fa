"""The player's own hand lies on the table, as playing cards or as the cards of another deck."""

from collections.abc import Container
from typing import NamedTuple

from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.frontends.tui.art.deck_hand import lay_out_piles, place_pile, spell_out
from gofish_lan.frontends.tui.art.hand import group_picture, lay_out_hand
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import NOTHING
from gofish_lan.language.catalogues import Language


class Marks(NamedTuple):
    """Marks say which cards of a hand are raised, which are new, and which are still in the air."""

    raised: Rank | None = None
    card: Card | None = None
    """In practice, only this card is raised."""
    new: frozenset[Card] = frozenset()
    on_their_way: Container[Card] = ()
    """The places of these cards are kept empty."""


class PlayingHand:
    """A hand of playing cards has a tile for each rank."""

    def __init__(self, hand: tuple[Card, ...], room: Box, middle: int) -> None:
        self.parts = lay_out_hand(hand, room, middle)

    def place(self, canvas: Canvas, marks: Marks) -> None:
        raised, _card, new, on_their_way = marks
        for box, cards, size in self.parts:
            picked, is_new = rank_of(cards[0]) == raised, not new.isdisjoint(cards)
            held = tuple([x for x in cards if x not in on_their_way]) if on_their_way else cards
            if is_new:  # The mark stands over the top card.
                held = tuple(sorted(held, key=new.__contains__))
            canvas.tiles[box] = (
                group_picture(box.width, box.height, canvas.lettering, held, size, picked, is_new)
                if held
                else NOTHING
            )


class DeckHand:
    """A hand of another deck lies in piles. Unless they are `named`, nothing shows the families."""

    def __init__(
        self, hand: tuple[Card, ...], room: Box, middle: int, language: Language, named: bool
    ) -> None:
        self._room = room
        self.parts = lay_out_piles(hand, room, middle, language, named)

    def place(self, canvas: Canvas, marks: Marks) -> None:
        for pile in self.parts:
            held = tuple(card for card in pile.cards if card not in marks.on_their_way)
            if not held:
                canvas.tiles[pile.box] = NOTHING
                continue
            picked = rank_of(held[0]) == marks.raised if pile.named else marks.card in held
            place_pile(canvas, pile._replace(cards=held), picked, not marks.new.isdisjoint(held))
            if picked:
                spell_out(canvas, self._room, pile)


def hand_of(
    hand: tuple[Card, ...], room: Box, middle: int, language: Language, named: bool = True
) -> PlayingHand | DeckHand:
    if language.faces.are_playing_cards:
        return PlayingHand(hand, room, middle)
    return DeckHand(hand, room, middle, language, named)
