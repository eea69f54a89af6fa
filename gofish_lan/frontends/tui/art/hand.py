"""A player's own cards, a tile for each rank, as large as there is room for."""

from functools import lru_cache
from typing import NamedTuple

from gofish_lan.common.messages import pgettext
from gofish_lan.engine.cards import Card, Rank, by_rank, rank_of, suit_of
from gofish_lan.frontends.tui.art.cards import (
    HUGE,
    LARGE,
    SMALL,
    SUIT_SIGNS,
    TINY,
    Size,
    draw_card,
    draw_covered,
    peek,
    suit_ink,
)
from gofish_lan.frontends.tui.art.deck_cards import rank_label
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture


class Group(NamedTuple):
    box: Box
    rank: Rank
    cards: tuple[Card, ...]
    size: Size


@lru_cache(maxsize=2048)
def lay_out_hand(hand: tuple[Card, ...], room: Box, middle: int) -> tuple[Group, ...]:
    """Cards of a rank are fanned or, when there is no room, stacked."""
    if not hand:
        return ()
    ranks = by_rank(hand)
    size, widths, gap = _fitting(ranks, room)
    whole = sum(widths) + gap * (len(widths) - 1)
    x = max(room.x, min(middle - whole // 2, room.right - whole))
    groups, rows = [], size.height + 1
    for (rank, cards), width in zip(ranks.items(), widths, strict=True):
        groups.append(
            Group(Box(x, room.y + (room.height - rows) // 2, width, rows), rank, tuple(cards), size)
        )
        x += width + gap
    return tuple(groups)


@picture(kept=2048)
def group_picture(
    sheet: Canvas, cards: tuple[Card, ...], size: Size, picked: bool, is_new: bool
) -> None:
    """The picked rank is raised."""
    y = int(not picked)
    rank = rank_of(cards[0])
    if size == TINY:
        _draw_tiny(sheet, y, cards, picked)
    elif sheet.width < size.width + peek(rank) * (len(cards) - 1):
        _draw_stack(sheet, y, size, cards, picked)
    else:
        for index, card in enumerate(cards[:-1]):
            draw_covered(sheet, index * peek(rank), y, size, card, picked)
        draw_card(sheet, sheet.width - size.width, y, size, cards[-1], picked)
    if is_new:
        mark = "+" if size == TINY else pgettext("card", "new")
        sheet.centre(size.height if picked else 0, mark, "chat")
    elif picked:
        sheet.centre(size.height, "▲", "accent")


def _fitting(ranks: dict[Rank, list[Card]], room: Box) -> tuple[Size, list[int], int]:
    for size in (each for each in (HUGE, LARGE, SMALL) if each.height < room.height):
        fanned = [size.width + peek(rank) * (len(cards) - 1) for rank, cards in ranks.items()]
        for widths in (fanned, [size.width] * len(ranks)):
            for gap in (1,) if size == SMALL else (2, 1):
                if sum(widths) + gap * (len(ranks) - 1) <= room.width:
                    return size, widths, gap
    width = min(4, (room.width + 1) // len(ranks) - 1)
    return TINY, [width] * len(ranks), 1


def _draw_stack(sheet: Canvas, y: int, size: Size, cards: tuple[Card, ...], picked: bool) -> None:
    plain: Ink = "picked" if picked else "card"
    if size != SMALL:
        draw_card(sheet, 0, y, size, cards[-1], picked)
        sheet.put(size.width - 4, y, f"×{len(cards)}", plain)
        return
    sheet.box(0, y, *size, plain)
    sheet.put(1, y + 1, rank_label(sheet.language, rank_of(cards[0])), plain)
    for x, card in enumerate(cards, 1):
        sheet.put(x, y + 2, SUIT_SIGNS[suit_of(card)], suit_ink(card, picked))
    sheet.put(2, y + 3, f"×{len(cards)}", plain)


def _draw_tiny(sheet: Canvas, y: int, cards: tuple[Card, ...], picked: bool) -> None:
    plain: Ink = "picked" if picked else "card"
    sheet.put(0, y, rank_label(sheet.language, rank_of(cards[0])).ljust(sheet.width), plain)
    sheet.put(0, y + 1, f"×{len(cards)}".ljust(sheet.width), plain)
    if len(cards) <= sheet.width:
        sheet.band(y + 1, plain)
        for x, card in enumerate(cards):
            sheet.put(x, y + 1, SUIT_SIGNS[suit_of(card)], suit_ink(card, picked))
