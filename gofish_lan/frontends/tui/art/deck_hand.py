"""A hand from any deck but the playing cards is drawn as cards, as narrowed cards or as labels."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from gofish_lan.common.safe_text import clip, width
from gofish_lan.engine.cards import Card
from gofish_lan.frontends.screens.table import PLACE_KEYS, piled
from gofish_lan.frontends.tui.art.cards import HUGE, LARGE, SMALL
from gofish_lan.frontends.tui.art.deck_cards import (
    columns_for,
    draw_family,
    parts_of,
    times,
)
from gofish_lan.frontends.tui.art.hand import draw_marks, side_by_side
from gofish_lan.frontends.tui.toolkit.box import Box, Size, rows_of
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink, on
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.language.catalogues import Language

_TALL = Size(12, LARGE.height)
_WIDE = Size(12, SMALL.height)
_NARROWEST = 7
_WIDEST_LABEL = 27

Style = Literal["whole", "narrowed", "label"]


class Pile(NamedTuple):
    """A pile is a family's cards or, in practice, the copies of one card."""

    box: Box
    cards: tuple[Card, ...]
    style: Style
    named: bool
    key: str


@lru_cache(maxsize=1024)
def lay_out_piles(
    hand: tuple[Card, ...], room: Box, middle: int, language: Language, named: bool
) -> tuple[Pile, ...]:
    """Give each pile of a hand its box. Unless they are whole, the last row is for `spell_out`."""
    if not (piles := piled(hand, named)):
        return ()
    needs = [columns_for(language, cards, named) for cards in piles]
    narrowest = SMALL.width if language.faces.creatures else _NARROWEST
    style, boxes = _fitting(needs, narrowest, room, middle)
    return tuple(
        Pile(box, cards, style, named, PLACE_KEYS[at : at + 1])
        for at, (box, cards) in enumerate(zip(boxes, piles, strict=True))
    )


def place_pile(canvas: Canvas, pile: Pile, picked: bool = False, is_new: bool = False) -> None:
    box, cards, style, named, key = pile
    canvas.tiles[box] = _picture(
        box.width, box.height, canvas.lettering, cards, style, named, key, picked, is_new
    )


def spell_out(canvas: Canvas, room: Box, pile: Pile) -> None:
    """Write out what the chosen pile may have no room to say. Long texts take the next row too."""
    if pile.style == "whole":
        return
    parts = parts_of(canvas.language, pile.cards, pile.named)
    rows = [parts[0] + (":" if parts[1:] else "")]
    for at, part in enumerate(parts[1:]):
        longer = f"{rows[-1]}{' · ' if at else ' '}{part}"
        if width(longer) <= room.width:
            rows[-1] = longer
        else:
            rows.append(part)
    for y, row in enumerate(rows, room.bottom - 1):
        canvas.band(y, "text", room.x, room.width)
        canvas.centre(y, row, "strong", room.x, room.width)


def _fitting(needs: list[int], narrowest: int, room: Box, middle: int) -> tuple[Style, list[Box]]:
    """Return the best style in which piles that need these widths fit, and the box of each."""
    sizes = [size for size in (HUGE, _TALL, _WIDE, SMALL) if size.height < room.height]
    gaps = len(needs) - 1
    for size in sizes:
        widths = [max(size.width, need) for need in needs]
        if sum(widths) + gaps <= room.width:
            row = room.row((room.height - size.height - 1) // 2, size.height + 1)
            return "whole", side_by_side(widths, 1, row, middle)
    for most in range(max(needs), narrowest - 1, -1) if sizes else ():
        if sum(widths := [min(most, need) for need in needs]) + gaps <= room.width:
            return "narrowed", side_by_side(widths, 1, room.row(0, room.height - 1), middle)
    least_across = math.ceil(len(needs) / (room.height - 1))
    whole_across = (room.width + 1) // (max(needs) + 4)
    across = min(len(needs), max(least_across, whole_across))
    pitch = min(_WIDEST_LABEL, max(needs) + 4, (room.width + 1) // across)
    rows = rows_of(room)[:-1]
    boxes = [box for row in rows for box in side_by_side([pitch - 1] * across, 1, row, middle)]
    return "label", boxes[: len(needs)]


@picture(kept=2048)
def _picture(
    sheet: Canvas,
    cards: tuple[Card, ...],
    style: Style,
    named: bool,
    key: str,
    picked: bool,
    is_new: bool,
) -> None:
    box, ground = Box(0, 0, *sheet.size), "picked" if picked else "paper"
    if style == "label":
        _draw_label(sheet, cards, named, on("spade", ground), key)
    elif style == "narrowed":
        draw_family(sheet, box, cards, named, ground, key)
    else:
        draw_family(sheet, box.row(int(not picked), box.height - 1), cards, named, ground, key)
        draw_marks(sheet, picked, is_new)


def _draw_label(sheet: Canvas, cards: tuple[Card, ...], named: bool, ink: Ink, key: str) -> None:
    """Draw a pile in one row. If room is short, the key is left out first, and then the count."""
    text = parts_of(sheet.language, cards, named)[0]
    sheet.band(0, ink)
    x = 0
    if key and sheet.width >= min(12, width(text) + 5):
        x = sheet.put(0, 0, key, "select") + 1
    count = times(cards) if sheet.width >= min(8, width(text) + 3) else ""
    room = sheet.width - x - len(count)
    sheet.right(0, count, ink, sheet.width)
    sheet.put(x, 0, clip(text, room, "…" if room > 2 else ""), ink)
