"""This module draws playing cards in several sizes, face up and face down."""

from collections.abc import Sequence

from gofish_lan.common.safe_text import clip, width
from gofish_lan.engine.cards import RANK_NAMES, Card, Rank, by_rank, rank_of, suit_of
from gofish_lan.frontends.tui.art.deck_cards import draw_lone, rank_label, times
from gofish_lan.frontends.tui.art.letters import LARGE_ROWS, draw_large
from gofish_lan.frontends.tui.art.pixels import (
    Pixels,
    draw_pixels,
    drawing,
    enlarged,
    paste,
    stretched,
)
from gofish_lan.frontends.tui.toolkit.box import Box, Size
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink, on
from gofish_lan.frontends.tui.toolkit.pictures import picture

SUIT_SIGNS = "♠♥♣♦"

_SUITS = ("spade", "heart", "club", "diamond")
_COURTS = {10: "jack", 11: "queen", 12: "king"}
_ACE = 0


TINY = Size(2, 2)
SMALL = Size(5, 5)
MEDIUM = Size(7, 5)
LARGE = Size(9, 7)
HUGE = Size(13, 9)
TOKEN = Size(5, 3)
"""This size is for cards that lie on the table or fly across it."""


def peek(rank: Rank) -> int:
    """Return how many columns of a covered card show."""
    return 1 + len(RANK_NAMES[rank])


def suit_ink(card: Card, ground: str) -> Ink:
    return on(_SUITS[suit_of(card)], ground)


def draw_card(canvas: Canvas, box: Box, card: Card, ground: str = "paper") -> None:
    name, sign = rank_label(canvas.language, rank_of(card)), SUIT_SIGNS[suit_of(card)]
    ink = suit_ink(card, ground)
    canvas.fill(box, ink)
    if box.size == TOKEN:
        canvas.centre(box.y + 1, name + sign, ink, box.x, box.width)
        return
    canvas.put(box.x + (box.width > SMALL.width), box.y, name + sign, ink)
    if canvas.has_pictures and box.width > SMALL.width:
        _draw_picture(canvas, box, card, ground)
    else:
        canvas.centre(box.middle[1], sign, ink, box.x, box.width)
        canvas.right(box.bottom - 1, name, ink, box.right)


def draw_covered(canvas: Canvas, box: Box, card: Card) -> None:
    """Draw the edge of a card that shows beside the next one."""
    ink = suit_ink(card, "shade")
    canvas.fill(box, ink)
    canvas.put(box.x, box.y, rank_label(canvas.language, rank_of(card)), ink)
    canvas.put(box.x, box.y + 1, SUIT_SIGNS[suit_of(card)], ink)


def back_pixels(size: Size) -> Pixels:
    if size.width < TOKEN.width:  # The last row is left out, to keep it from the card below.
        small = [["coral"] * size.width for _row in range(2 * size.height - 1)]
        if size.width == 3:
            small[size.height - 1][1] = "cream"
        return small
    pixels = stretched(drawing("back").pixels, size.width, 2 * size.height)
    emblem = drawing("emblem").pixels
    if size.width >= len(emblem[0]) + 4:
        paste(pixels, (size.width - len(emblem[0])) // 2, size.height - 2, emblem)
    return pixels


def draw_back(canvas: Canvas, box: Box) -> None:
    if canvas.has_pictures:
        draw_pixels(canvas, box.x, box.y, back_pixels(Size(*box.size)))
    elif box.height == 1:
        canvas.put(box.x, box.y, "░" * box.width, "water")
    else:
        canvas.box(*box, "water")


@picture(kept=512)
def lone_card(sheet: Canvas, rank: Rank | None, card: Card | None) -> None:
    """Draw a card by itself, with as much as is known of it: its back, its rank or its face."""
    box = Box(0, 0, *sheet.size)
    if rank is None:
        draw_back(sheet, box)
    elif not sheet.language.faces.are_playing_cards:
        draw_lone(sheet, box, rank, card)
    elif card is not None:
        draw_card(sheet, box, card)
    else:
        _draw_rank(sheet, box, rank)


def _draw_rank(canvas: Canvas, box: Box, rank: Rank) -> None:
    """Draw a card whose suit is not known."""
    name = rank_label(canvas.language, rank)
    canvas.fill(box, "card")
    if box.height < MEDIUM.height:
        canvas.centre(box.middle[1], name, "card", box.x, box.width)
        return
    canvas.put(box.x + 1, box.y, name, "card")
    if rank in _COURTS and canvas.has_pictures:
        draw_pixels(
            canvas, box.x, box.y + 1, drawing(f"{_COURTS[rank]}-small", "heart").pixels, "paper"
        )
    else:
        draw_large(canvas, box.inset(1, 1), name, "card")
        canvas.right(box.bottom - 1, name, "card", box.right - 1)


def draw_hand_in_line(canvas: Canvas, x: int, y: int, hand: Sequence[Card]) -> None:
    """Draw a whole hand in one row, without the suits if there is no room for them."""
    ranks = by_rank(hand)
    if not canvas.language.faces.are_playing_cards:
        _draw_families_in_line(canvas, x, y, ranks)
        return
    with_suits = x + len(hand) + 2 * len(ranks) <= canvas.width
    for rank, cards in ranks.items():
        letter = rank_label(canvas.language, rank)
        x = canvas.put(x, y, letter * (1 if with_suits else len(cards)), "card")
        for card in cards if with_suits else ():
            x = canvas.put(x, y, SUIT_SIGNS[suit_of(card)], suit_ink(card, "paper"))
        x += 1


def _draw_families_in_line(canvas: Canvas, x: int, y: int, ranks: dict[Rank, list[Card]]) -> None:
    """Draw a hand's families in one row. The longest names are cut until all of them fit."""
    labels = [(rank_label(canvas.language, rank), times(cards)) for rank, cards in ranks.items()]
    room = canvas.width - x + 1 - sum(len(count) + 1 for _name, count in labels)
    most = max((width(name) for name, _count in labels), default=0)
    while most > 1 and sum(min(most, width(name)) for name, _count in labels) > room:
        most -= 1
    for name, count in labels:
        x = canvas.put(x, y, clip(name, most, "…" if most > 2 else ""), "card")
        x = canvas.put(x, y, count, on("heart", "paper")) + 1


def _draw_picture(canvas: Canvas, box: Box, card: Card, ground: str) -> None:
    """Draw a court's portrait, an ace's suit or a large number, with its suit if there is room."""
    rank, suit = rank_of(card), _SUITS[suit_of(card)]
    is_large = box.height >= LARGE.height

    def draw(name: str, room: Box, times: int = 1) -> None:
        pixels = enlarged(drawing(name, suit).pixels, times)
        place = room.centred(len(pixels[0]), len(pixels) // 2)
        draw_pixels(canvas, place.x, place.y, pixels, ground)

    if rank in _COURTS and is_large:
        draw(_COURTS[rank], box.below(2))
    elif rank in _COURTS:
        draw(f"{_COURTS[rank]}-small", box.below(1))
    elif rank == _ACE:
        draw(suit, box.inset(0, 1), 1 + (box.size == HUGE))
    else:
        name, ink = rank_label(canvas.language, rank), suit_ink(card, ground)
        draw_large(canvas, box.row(1 + (box.size == HUGE), LARGE_ROWS), name, ink)
        if is_large:
            draw(suit, box.row(-LARGE_ROWS - (box.size == HUGE), LARGE_ROWS))
        else:
            canvas.right(box.bottom - 1, SUIT_SIGNS[suit_of(card)], ink, box.right - 1)
