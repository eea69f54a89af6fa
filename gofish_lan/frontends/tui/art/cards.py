"""Cards: a hand, the spread pond, and a hand in one line."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gofish_lan.common.messages import _, pgettext
from gofish_lan.engine.cards import RANK_NAMES, Card, Rank, by_rank, rank_of, suit_of
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink

SUIT_SIGNS = "♠♥♣♦"
HAND_ROWS = 6
POND_ROWS = 6

_CARD_COLUMNS = 5
_SUIT_INKS: tuple[Ink, ...] = ("spade", "heart", "club", "diamond")
_PICKED_INKS: tuple[Ink, ...] = ("picked spade", "picked heart", "picked club", "picked diamond")


def draw_hand(
    canvas: Canvas,
    y: int,
    hand: Sequence[Card],
    picked: Rank | None,
    newest: Rank | None,
    pick: Callable[[Rank], object],
) -> None:
    """Cards of a rank are fanned or, when there is no room, stacked. The picked rank is raised."""
    groups = by_rank(hand)
    if not groups:
        canvas.centre(y + 3, _("You have no cards."), "dim")
    widths = [_CARD_COLUMNS + _peek(rank) * (len(cards) - 1) for rank, cards in groups.items()]
    fanned = sum(widths) + len(widths) <= canvas.width - 1
    if not fanned:
        widths = [_CARD_COLUMNS] * len(groups)
    x = (canvas.width - sum(widths) - len(widths) + 1) // 2
    for (rank, cards), columns in zip(groups.items(), widths, strict=True):
        is_picked = rank == picked
        (draw_fan if fanned else _draw_stack)(canvas, x, y + (not is_picked), cards, is_picked)
        if is_picked:
            canvas.centre(y + HAND_ROWS - 1, "▲", "accent", x, columns)
        elif rank == newest:
            canvas.centre(y, pgettext("card", "new"), "accent", x, columns)
        canvas.zone(x, y, columns, HAND_ROWS, partial(pick, rank))
        x += columns + 1


def draw_fan(canvas: Canvas, x: int, y: int, cards: Sequence[Card], picked: bool) -> None:
    name, peek = RANK_NAMES[rank_of(cards[0])], _peek(rank_of(cards[0]))
    beneath = len(cards) - 1
    _draw_outline(canvas, x, y, beneath, peek, picked)
    for index, card in enumerate(cards):
        left, ink = x + 1 + index * peek, _ink(card, picked)
        canvas.put(left, y + 1, name, ink)
        canvas.put(left + (index == beneath), y + 2, SUIT_SIGNS[suit_of(card)], ink)
    canvas.put(x + beneath * peek + 4 - len(name), y + 3, name, _ink(cards[-1], picked))


def draw_pond(
    canvas: Canvas, y: int, count: int, picked: int, take: Callable[[int], object]
) -> None:
    """Face down, in two rows, overlapping as much as they must."""
    per_row = pond_row_length(count)
    pitch = max(1, min(4, (canvas.width - 5) // max(1, per_row - 1)))
    left = (canvas.width - pitch * (per_row - 1) - 3) // 2
    for row, first in enumerate(range(0, count, per_row)):
        length = min(per_row, count - first)
        for line, face in enumerate(("╭─╮ ", "│≈│ ", "╰─╯ "), y + 3 * row):
            canvas.put(left, line, face[:pitch] * (length - 1) + face[:3], "water")
        for place in range(length):
            canvas.zone(left + place * pitch, y + 3 * row, 3, 3, partial(take, first + place))
    row, place = divmod(picked, per_row)
    for line, face in enumerate(("╔═╗", "║?║", "╚═╝"), y + 3 * row):
        canvas.put(left + place * pitch, line, face, "picked")
    canvas.zone(left + place * pitch, y + 3 * row, 3, 3, partial(take, picked))


def pond_row_length(count: int) -> int:
    return count if count <= 12 else (count + 1) // 2


def draw_hand_in_line(canvas: Canvas, x: int, y: int, hand: Iterable[Card]) -> None:
    for rank, cards in by_rank(hand).items():
        x = canvas.put(x, y, RANK_NAMES[rank], "card")
        for card in cards:
            x = canvas.put(x, y, SUIT_SIGNS[suit_of(card)], _ink(card, picked=False))
        x += 1


def _draw_stack(canvas: Canvas, x: int, y: int, cards: Sequence[Card], picked: bool) -> None:
    if len(cards) == 1:
        draw_fan(canvas, x, y, cards, picked)
        return
    plain: Ink = "picked" if picked else "card"
    _draw_outline(canvas, x, y, 0, 0, picked)
    canvas.put(x + 1, y + 1, RANK_NAMES[rank_of(cards[0])], plain)
    for left, card in enumerate(cards, x + 1):
        canvas.put(left, y + 2, SUIT_SIGNS[suit_of(card)], _ink(card, picked))
    canvas.put(x + 2, y + 3, f"×{len(cards)}", plain)


def _draw_outline(canvas: Canvas, x: int, y: int, beneath: int, peek: int, picked: bool) -> None:
    ink: Ink = "picked" if picked else "card"
    for row, edge in enumerate(("╭───╮", "│   │", "│   │", "│   │", "╰───╯"), y):
        canvas.put(x, row, edge[:peek] * beneath + edge, ink)


def _peek(rank: Rank) -> int:
    """How much of a covered card shows."""
    return 1 + len(RANK_NAMES[rank])


def _ink(card: Card, picked: bool) -> Ink:
    return (_PICKED_INKS if picked else _SUIT_INKS)[suit_of(card)]
