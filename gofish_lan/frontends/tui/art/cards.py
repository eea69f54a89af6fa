"""Cards in four sizes, face up and face down."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.common.safe_text import clip, width
from gofish_lan.engine.cards import RANK_NAMES, Card, Rank, by_rank, rank_of, suit_of
from gofish_lan.frontends.tui.art.deck_cards import draw_lone, rank_label, times
from gofish_lan.frontends.tui.art.faces import ACES, COURTS, PIPS
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture

SUIT_SIGNS = "♠♥♣♦"

_SUIT_INKS: tuple[Ink, ...] = ("spade", "heart", "club", "diamond")
_PICKED_INKS: tuple[Ink, ...] = ("picked spade", "picked heart", "picked club", "picked diamond")


class Size(NamedTuple):
    width: int
    height: int


TINY = Size(2, 2)
SMALL = Size(5, 5)
LARGE = Size(9, 7)
HUGE = Size(13, 9)
TOKEN = Size(5, 3)
"""For cards that lie on the table or fly across it."""


def peek(rank: Rank) -> int:
    """How much of a covered card shows."""
    return 1 + len(RANK_NAMES[rank])


def draw_card(canvas: Canvas, x: int, y: int, size: Size, card: Card, picked: bool = False) -> None:
    name = rank_label(canvas.language, rank_of(card))
    ink = suit_ink(card, picked)
    sign = SUIT_SIGNS[suit_of(card)]
    right = x + size.width - 1
    bottom = y + size.height - 1
    canvas.box(x, y, *size, "picked" if picked else "card")
    if size == TOKEN:
        canvas.put(x + 1, y + 1, f"{name:>2}{sign}", ink)
        return
    inset = size != LARGE  # A large card has its index in the border, to leave room for pips.
    canvas.put(x + 1, y + inset, name, ink)
    canvas.put(right - len(name), bottom - inset, name, ink)
    if size == SMALL:
        canvas.put(x + 2, y + 2, sign, ink)
        return
    if size == HUGE and not 0 < rank_of(card) < 10:  # Beside pips, it would be counted as one.
        canvas.put(x + 1, y + 2, sign, ink)
        canvas.put(right - 1, bottom - 2, sign, ink)
    _draw_middle(canvas, x + size.width // 2, y + 1, size.height - 2, card, picked)


def draw_covered(canvas: Canvas, x: int, y: int, size: Size, card: Card, picked: bool) -> None:
    """The edge that shows beside the next card."""
    canvas.box(x, y, *size, "picked" if picked else "card")
    top = y + (size != LARGE)
    ink = suit_ink(card, picked)
    canvas.put(x + 1, top, rank_label(canvas.language, rank_of(card)), ink)
    canvas.put(x + 1, top + 1, SUIT_SIGNS[suit_of(card)], ink)


def draw_rank(canvas: Canvas, x: int, y: int, size: Size, rank: Rank) -> None:
    """A card of which only the rank is public."""
    canvas.box(x, y, *size, "card")
    inside = Box(x, y, *size).inset(1, 1)
    letter = rank_label(canvas.language, rank)
    draw_large(canvas, inside.centred(inside.width, 3 if size >= LARGE else 1), letter, "card")


def draw_back(canvas: Canvas, x: int, y: int, size: Size, picked: bool = False) -> None:
    ink: Ink = "picked" if picked else "back"
    if size.height == 1:
        canvas.put(x, y, ("?" if picked else "░") * size.width, ink)
        return
    canvas.box(x, y, *size, ink, heavy=picked)
    for row in range(y + 1, y + size.height - 1):
        canvas.put(x + 1, row, "≈" * (size.width - 2), ink)
    if size.height > 2 and (picked or size.width >= TOKEN.width):
        mark = "?".center(size.width - 2) if picked else "><>"
        canvas.centre(y + size.height // 2, mark, ink, x, size.width)


@picture(kept=512)
def lone_card(sheet: Canvas, rank: Rank | None, card: Card | None) -> None:
    size = Size(*sheet.size)
    if rank is not None and not sheet.language.faces.are_playing_cards:
        draw_lone(sheet, Box(0, 0, *size), rank, card)
    elif card is not None:
        draw_card(sheet, 0, 0, size, card)
    elif rank is not None:
        draw_rank(sheet, 0, 0, size, rank)
    else:
        draw_back(sheet, 0, 0, size)


def draw_hand_in_line(canvas: Canvas, x: int, y: int, hand: Sequence[Card]) -> None:
    """Without the suits, if there is no room for them."""
    ranks = by_rank(hand)
    if not canvas.language.faces.are_playing_cards:
        _draw_families_in_line(canvas, x, y, ranks)
        return
    with_suits = x + len(hand) + 2 * len(ranks) <= canvas.width
    for rank, cards in ranks.items():
        letter = rank_label(canvas.language, rank)
        x = canvas.put(x, y, letter * (1 if with_suits else len(cards)), "card")
        for card in cards if with_suits else ():
            x = canvas.put(x, y, SUIT_SIGNS[suit_of(card)], suit_ink(card, picked=False))
        x += 1


def suit_ink(card: Card, picked: bool) -> Ink:
    return (_PICKED_INKS if picked else _SUIT_INKS)[suit_of(card)]


def _draw_families_in_line(canvas: Canvas, x: int, y: int, ranks: dict[Rank, list[Card]]) -> None:
    """The longest names are cut until all of them fit."""
    labels = [(rank_label(canvas.language, rank), times(cards)) for rank, cards in ranks.items()]
    room = canvas.width - x + 1 - sum(len(count) + 1 for _name, count in labels)
    most = max((width(name) for name, _count in labels), default=0)
    while most > 1 and sum(min(most, width(name)) for name, _count in labels) > room:
        most -= 1
    for name, count in labels:
        x = canvas.put(x, y, clip(name, most, "…" if most > 2 else ""), "card")
        x = canvas.put(x, y, count, "heart") + 1


def _draw_middle(canvas: Canvas, x: int, y: int, rows: int, card: Card, picked: bool) -> None:
    """`x` is the card's middle column."""
    rank = rank_of(card)
    sign = SUIT_SIGNS[suit_of(card)]
    ink = suit_ink(card, picked)
    if rank in COURTS[rows]:
        gold: Ink = "picked crown" if picked else "crown"
        inks: dict[str, Ink] = {"g": gold, "f": "picked" if picked else "card", "s": ink}
        for row, line in enumerate(COURTS[rows][rank], y):
            canvas.put(x - len(line[1:]) // 2, row, line[1:].replace("*", sign), inks[line[0]])
    elif rank == 0 and canvas.glyphs != "ascii":
        drawing = ACES[suit_of(card)]
        for row, line in enumerate(drawing, y + (rows - len(drawing) + 1) // 2):
            canvas.put(x - len(line) // 2, row, line, ink)
    else:
        for row, line in enumerate(PIPS[rows][rank].split(), y):
            canvas.put(x - 2, row, " ".join(line).replace(".", " ").replace("*", sign), ink)
