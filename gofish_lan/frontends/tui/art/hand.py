"""A player's own playing cards are drawn as a tile for each rank, as large as there is room for."""

from functools import lru_cache
from typing import NamedTuple

from gofish_lan.common.messages import pgettext
from gofish_lan.engine.cards import Card, Rank, by_rank, rank_of, suit_of
from gofish_lan.frontends.tui.art.cards import (
    HUGE,
    LARGE,
    MEDIUM,
    SMALL,
    SUIT_SIGNS,
    TINY,
    draw_card,
    draw_covered,
    peek,
    suit_ink,
)
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS
from gofish_lan.frontends.tui.art.deck_cards import rank_label
from gofish_lan.frontends.tui.toolkit.box import Box, Size
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import on
from gofish_lan.frontends.tui.toolkit.pictures import picture

OWNER_COLUMNS = CREATURE_COLUMNS + 2
"""These columns, to the left of a hand, are for its owner's creature. A long hand takes them."""
_NEW = pgettext("card", "new")


class Group(NamedTuple):
    """A group is a hand's cards of one rank, with their box and the size of each card."""

    box: Box
    cards: tuple[Card, ...]
    size: Size


@lru_cache(maxsize=2048)
def lay_out_hand(hand: tuple[Card, ...], room: Box, middle: int) -> tuple[Group, ...]:
    """Give each rank of a hand its box. Its cards are fanned or, when there is no room, stacked."""
    if not hand:
        return ()
    ranks = by_rank(hand)
    size, widths, gap = _fitting(ranks, room)
    rows = size.height + 1
    boxes = side_by_side(widths, gap, room.row((room.height - rows) // 2, rows), middle)
    return tuple(
        Group(box, tuple(cards), size) for box, cards in zip(boxes, ranks.values(), strict=True)
    )


def side_by_side(widths: list[int], gap: int, row: Box, middle: int) -> list[Box]:
    """Return boxes of these widths around the column `middle`, or from the left if that is 0."""
    whole = sum(widths) + gap * (len(widths) - 1)
    wanted = max(row.x + OWNER_COLUMNS, middle - whole // 2) if middle else row.x
    x, boxes = max(row.x, min(wanted, row.right - whole)), []
    for columns in widths:
        boxes.append(Box(x, row.y, columns, row.height))
        x += columns + gap
    return boxes


@picture(kept=4096)
def group_picture(
    sheet: Canvas, cards: tuple[Card, ...], size: Size, picked: bool, is_new: bool
) -> None:
    """Draw the cards of one rank, which are raised by a row if they are picked."""
    box, ground = Box(0, int(not picked), *size), "picked" if picked else "paper"
    step = peek(rank_of(cards[0]))
    if size == TINY:
        _draw_tiny(sheet, box._replace(width=sheet.width), cards, ground)
    elif sheet.width < size.width + step * (len(cards) - 1):
        draw_card(sheet, box, cards[-1], ground)
        sheet.right(box.y + (size == SMALL), f"×{len(cards)}", on("spade", ground), box.right)
    else:
        for index, card in enumerate(cards[:-1]):
            draw_covered(sheet, box._replace(x=index * step, width=step), card)
        draw_card(sheet, box._replace(x=step * (len(cards) - 1)), cards[-1], ground)
    draw_marks(sheet, picked, is_new)


def draw_marks(sheet: Canvas, picked: bool, is_new: bool) -> None:
    """Mark cards as new or as picked, in the row that they leave free."""
    if is_new:
        mark = _NEW if sheet.width >= SMALL.width else "+"
        sheet.centre(sheet.height - 1 if picked else 0, mark, "chat")
    elif picked:
        sheet.centre(sheet.height - 1, "▲", "accent")


def _fitting(ranks: dict[Rank, list[Card]], room: Box) -> tuple[Size, list[int], int]:
    """Return the largest size of card that fits, the width of each rank, and the gap."""
    for size in (each for each in (HUGE, LARGE, MEDIUM, SMALL) if each.height < room.height):
        fanned = [size.width + peek(rank) * (len(cards) - 1) for rank, cards in ranks.items()]
        for widths in (fanned, [size.width] * len(ranks)):
            for gap in (2, 1) if size >= LARGE else (1,):
                if sum(widths) + gap * (len(ranks) - 1) <= room.width:
                    return size, widths, gap
    width = min(4, (room.width + 1) // len(ranks) - 1)
    return TINY, [width] * len(ranks), 1


def _draw_tiny(sheet: Canvas, box: Box, cards: tuple[Card, ...], ground: str) -> None:
    ink = on("spade", ground)
    sheet.fill(box, ink)
    sheet.put(0, box.y, rank_label(sheet.language, rank_of(cards[0])), ink)
    if len(cards) > box.width:
        sheet.put(0, box.y + 1, f"×{len(cards)}", ink)
        return
    for x, card in enumerate(cards):
        sheet.put(x, box.y + 1, SUIT_SIGNS[suit_of(card)], suit_ink(card, ground))
