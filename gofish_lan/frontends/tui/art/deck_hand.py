"""A hand from any deck but the playing cards: as cards, as narrowed cards, or as labels."""

from functools import lru_cache
from typing import Literal, NamedTuple

from gofish_lan.common.messages import pgettext
from gofish_lan.common.safe_text import clip, width
from gofish_lan.engine.cards import Card, rank_of
from gofish_lan.frontends.screens.table import PLACE_KEYS, piled
from gofish_lan.frontends.tui.art.cards import HUGE, LARGE, SMALL
from gofish_lan.frontends.tui.art.creatures import drawing_of
from gofish_lan.frontends.tui.art.deck_cards import (
    card_label,
    columns_for,
    draw_family,
    parts_of,
    rank_label,
    times,
)
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.language.catalogues import Language

_NARROWEST = 8
_WIDEST_LABEL = 27

Style = Literal["whole", "narrowed", "label"]


class Pile(NamedTuple):
    """A family's cards or, in practice, the copies of one card."""

    box: Box
    cards: tuple[Card, ...]
    style: Style
    named: bool
    key: str


@lru_cache(maxsize=1024)
def lay_out_piles(
    hand: tuple[Card, ...], room: Box, middle: int, language: Language, named: bool
) -> tuple[Pile, ...]:
    """Unless they are whole, the last row is left for `spell_out`."""
    if not (piles := piled(hand, named)):
        return ()
    style, boxes = _fitting([columns_for(language, x, named) for x in piles], room, middle)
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
    """What the chosen pile may have no room to say. Long texts take the row beneath as well."""
    if pile.style == "whole":
        return
    parts = parts_of(canvas.language, pile.cards, pile.named)
    rows = [parts[0] + (":" if pile.named else "")]
    for at, part in enumerate(parts[1:]):
        longer = f"{rows[-1]}{' · ' if at else ' '}{part}"
        rows[-1:] = [longer] if width(longer) <= room.width else [rows[-1], part]
    for y, row in enumerate(rows, room.bottom - 1):
        canvas.band(y, "text", room.x, room.width)
        canvas.centre(y, row, "picked", room.x, room.width)


def _fitting(needs: list[int], room: Box, middle: int) -> tuple[Style, list[Box]]:
    sizes = [size for size in (HUGE, LARGE, SMALL) if size.height < room.height]
    for size in sizes:
        widths = [max(size.width, need) for need in needs]
        for gap in (1, 0) if size == SMALL else (1,):
            if sum(widths) + gap * (len(widths) - 1) <= room.width:
                top = room.y + (room.height - size.height - 1) // 2
                return "whole", _in_a_row(widths, gap, room, middle, top, size.height + 1)
    for most in range(max(needs), _NARROWEST - 1, -1) if sizes else ():
        if sum(widths := [min(most, need) for need in needs]) <= room.width:
            return "narrowed", _in_a_row(widths, 0, room, middle, room.y, room.height - 1)
    least = -(-len(needs) // (room.height - 1))
    across = min(len(needs), max(least, (room.width + 1) // (max(needs) + 4)))
    pitch = min(_WIDEST_LABEL, max(needs) + 4, (room.width + 1) // across)
    rows = range(room.y, room.bottom - 1)
    boxes = [x for y in rows for x in _in_a_row([pitch - 1] * across, 1, room, middle, y, 1)]
    return "label", boxes[: len(needs)]


def _in_a_row(widths: list[int], gap: int, room: Box, middle: int, y: int, rows: int) -> list[Box]:
    whole = sum(widths) + gap * (len(widths) - 1)
    x, boxes = max(room.x, min(middle - whole // 2, room.right - whole)), []
    for columns in widths:
        boxes.append(Box(x, y, columns, rows))
        x += columns + gap
    return boxes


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
    box = Box(0, 0, *sheet.size)
    if style == "label":
        _draw_label(sheet, cards, named, picked, key)
    elif style == "narrowed":
        draw_family(sheet, box, cards, named, picked, key)
    else:
        draw_family(sheet, box.row(int(not picked), box.height - 1), cards, named, picked, key)
        if picked:
            sheet.centre(box.height - 1, "▲", "accent")
        elif is_new:
            sheet.centre(0, pgettext("card", "new"), "chat")


def _draw_label(
    sheet: Canvas, cards: tuple[Card, ...], named: bool, picked: bool, key: str
) -> None:
    """The words come before the count, and the count before the key."""
    language, rank = sheet.language, rank_of(cards[0])
    text = rank_label(language, rank) if named else card_label(language, cards[0])
    ink: Ink = "picked" if picked else "card"
    sheet.band(0, ink)
    x = sheet.put(0, 0, key, "select") + 1 if key and sheet.width >= min(12, width(text) + 5) else 0
    count = times(cards) if sheet.width >= min(8, width(text) + 3) else ""
    room = sheet.width - x - len(count)
    sheet.right(0, count, ink, sheet.width)
    if language.faces.creatures:
        sheet.put(x, 0, text[:room], drawing_of(language.faces, rank).inks[picked])
    else:
        sheet.put(x, 0, clip(text, room, "…" if room > 2 else ""), ink)
