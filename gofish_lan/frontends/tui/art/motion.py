"""Cards in flight. They are drawn over a table that already shows where they will land."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.engine.cards import Card, Rank
from gofish_lan.frontends.screens.table_talk import POND, Flight
from gofish_lan.frontends.tui.art.cards import SMALL, Size, lone_card
from gofish_lan.frontends.tui.art.deck_cards import lone_columns
from gofish_lan.frontends.tui.toolkit.canvas import Canvas

FRAME_SECONDS = 1 / 16
DEAL_SECONDS = 0.9
_FLY_SECONDS = 0.38
_GAP_SECONDS = 0.08
_DEALT_SHOWN = 12

Point = tuple[int, int]
Middles = Callable[[int, Rank | None], Point]
"""The middle of a seat or of the pond. In the player's own hand, of that rank."""


class Leg(NamedTuple):
    """One card's way from a place to another. The offsets are in card widths."""

    start: float
    seconds: float
    source: int
    target: int
    rank: Rank | None = None
    card: Card | None = None
    offsets: tuple[float, float] = (0, 0)
    turns: bool = False
    """It begins face down, and turns over."""


@lru_cache(maxsize=256)
def dealing(now: float, players: int, dealer: int) -> list[Leg]:
    gap = (DEAL_SECONDS - _FLY_SECONDS) / _DEALT_SHOWN
    seats = ((dealer + 1 + number) % players for number in range(_DEALT_SHOWN))
    return [Leg(now + at * gap, _FLY_SECONDS, POND, seat) for at, seat in enumerate(seats)]


@lru_cache(maxsize=1024)
def flying(now: float, flights: tuple[Flight, ...]) -> list[Leg]:
    """One after another."""
    legs: list[Leg] = []
    for flight in flights:
        legs += _legs(now, flight)
        now = legs[-1].start + legs[-1].seconds
    return legs


def draw_legs(
    canvas: Canvas, legs: Sequence[Leg], places: Middles, faces: Size, spared: range
) -> None:
    """The cards pass beneath the `spared` rows."""
    for leg in legs:
        done = (canvas.now - leg.start) / leg.seconds
        if done < 1:
            canvas.next_frame_in(FRAME_SECONDS)
        if not 0 <= done < 1:
            continue
        size = faces if leg.rank is not None else min(faces, SMALL)
        if leg.rank is not None and not canvas.language.faces.are_playing_cards:
            needed = lone_columns(canvas.language, leg.rank, leg.card)
            size = size._replace(width=max(size.width, needed))
        eased = done * done * (3 - 2 * done)
        (x, y), (to_x, to_y) = places(leg.source, leg.rank), places(leg.target, leg.rank)
        offset = leg.offsets[0] + (leg.offsets[1] - leg.offsets[0]) * eased
        x += round((to_x - x) * eased + offset * size.width)
        y += round((to_y - y) * eased)
        if leg.turns and done < 0.5:
            columns = size.width if done < 0.25 else 3
            face = lone_card(columns, size.height, canvas.lettering, None, None)
        else:
            columns, face = size.width, lone_card(*size, canvas.lettering, leg.rank, leg.card)
        left = max(0, min(x - columns // 2, canvas.width - columns))
        top = max(1, min(y - size.height // 2, canvas.height - size.height))
        canvas.stamp(left, top, face, spared)


def _legs(now: float, flight: Flight) -> Iterator[Leg]:
    kind, source, target, cards, rank, card = flight
    if kind == "given":
        for number in range(cards):
            yield Leg(now + number * _GAP_SECONDS, _FLY_SECONDS, source, target, rank)
    elif kind == "fished" and card is None:
        yield Leg(now, _FLY_SECONDS, POND, target)
    elif kind == "fished":
        yield Leg(now, 0.4, POND, POND, rank, card, turns=True)
        yield Leg(now + 0.4, 0.3, POND, target, rank, card)
    else:
        fan = [(number - (cards - 1) / 2) * 0.9 for number in range(cards)]
        yield from (Leg(now, 0.25, source, POND, rank, offsets=(0, x)) for x in fan)
        yield from (Leg(now + 0.25, 0.35, POND, POND, rank, offsets=(x, x)) for x in fan)
        yield from (Leg(now + 0.6, 0.25, POND, target, rank, offsets=(x, 0)) for x in fan)
