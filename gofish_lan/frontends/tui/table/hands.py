"""The player's own hand on the table, for playing cards and for other decks."""

from collections.abc import Sequence

from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens.practice import shuffled_hand
from gofish_lan.frontends.tui.art.cards import SMALL, Size
from gofish_lan.frontends.tui.art.deck_hand import lay_out_piles, place_pile, spell_out
from gofish_lan.frontends.tui.art.hand import group_picture, lay_out_hand
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.host.api.snapshots import TableView
from gofish_lan.language.catalogues import Language

_LABEL_BACK = Size(SMALL.width, 1)


def hand_in_order(table: TableView, view: View) -> tuple[Card, ...]:
    return shuffled_hand(table, view) if table.practises else view.hand


class PlayingHand:
    def __init__(self, view: View, room: Box, middle: int) -> None:
        self._groups = lay_out_hand(view.hand, room, middle)

    def places(self) -> list[tuple[Box, Card, Size]]:
        """Each part that can be chosen, with one of its cards and the size of its back."""
        return [(group.box, group.cards[0], group.size) for group in self._groups]

    def place(self, canvas: Canvas, wanted: Rank | None, new: Sequence[Card]) -> None:
        for box, rank, cards, size in self._groups:
            canvas.tiles[box] = group_picture(
                *box.size, canvas.lettering, cards, size, rank == wanted, _has_any(cards, new)
            )

    def pick(self, canvas: Canvas, chosen: Rank, card: Card | None, new: Sequence[Card]) -> None:
        for box, rank, cards, size in self._groups:
            if rank == chosen:
                canvas.tiles[box] = group_picture(
                    *box.size, canvas.lettering, cards, size, True, _has_any(cards, new)
                )


class DeckHand:
    """In practice, nothing shows which cards belong together."""

    def __init__(
        self, table: TableView, view: View, room: Box, middle: int, language: Language
    ) -> None:
        hand = hand_in_order(table, view)
        self._room = room
        self._piles = lay_out_piles(hand, room, middle, language, not table.practises)

    def places(self) -> list[tuple[Box, Card, Size]]:
        return [
            (box, cards[0], Size(SMALL.width, box.height - 1) if box.height > 1 else _LABEL_BACK)
            for box, cards, *_rest in self._piles
        ]

    def place(self, canvas: Canvas, wanted: Rank | None, new: Sequence[Card]) -> None:
        for pile in self._piles:
            is_wanted = pile.named and rank_of(pile.cards[0]) == wanted
            place_pile(canvas, pile, is_wanted, _has_any(pile.cards, new))

    def pick(self, canvas: Canvas, chosen: Rank, card: Card | None, new: Sequence[Card]) -> None:
        for pile in self._piles:
            if rank_of(pile.cards[0]) == chosen if pile.named else card in pile.cards:
                place_pile(canvas, pile, picked=True)
                spell_out(canvas, self._room, pile)


def _has_any(cards: Sequence[Card], new: Sequence[Card]) -> bool:
    return any(card in new for card in cards)
