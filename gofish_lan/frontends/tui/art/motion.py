"""Cards in flight."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.engine.cards import Card, Rank
from gofish_lan.frontends.screens.table_talk import POND, Flight
from gofish_lan.frontends.tui.art.cards import MEDIUM, TOKEN, lone_card
from gofish_lan.frontends.tui.art.deck_cards import lone_size
from gofish_lan.frontends.tui.toolkit.box import Box, Size
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Picture, Sprite
from gofish_lan.language.catalogues import Language

_DEAL_SECONDS = 0.9
FLY_SECONDS = 0.38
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
    gap = (_DEAL_SECONDS - FLY_SECONDS) / _DEALT_SHOWN
    seats = ((dealer + 1 + number) % players for number in range(_DEALT_SHOWN))
    return [Leg(now + at * gap, FLY_SECONDS, POND, seat) for at, seat in enumerate(seats)]


@lru_cache(maxsize=1024)
def flying(now: float, flights: tuple[Flight, ...]) -> list[Leg]:
    """One after another."""
    legs: list[Leg] = []
    for flight in flights:
        legs += _legs(now, flight)
        now = legs[-1].start + legs[-1].seconds
    return legs


def landings(legs: Sequence[Leg], seat: int) -> list[float]:
    """When cards come into this seat's hand. A set that is laid does not."""
    return [leg.start + leg.seconds for leg in legs if leg.target == seat and leg.offsets == (0, 0)]


def play(canvas: Canvas, legs: Sequence[Leg], middles: Middles, faces: Size, spared: Box) -> None:
    """The cards pass beneath the `spared` rows."""
    paths = [
        (leg, middles(leg.source, leg.rank), middles(leg.target, leg.rank))
        for leg in legs
        if canvas.now < leg.start + leg.seconds
    ]
    lettering, room = canvas.lettering, Box(0, 1, canvas.width, canvas.height - 1)

    def film(now: float) -> list[Sprite]:
        sprites = []
        for leg, source, target in paths:
            if 0 <= (done := (now - leg.start) / leg.seconds) < 1:
                size = _size(leg, faces, lettering.language)
                box = _box_on_the_way(leg, source, target, done, size, room)
                is_face_down = leg.turns and done < 0.5
                shown = (None, None) if is_face_down else (leg.rank, leg.card)
                sprites += _beneath(Sprite(box, lone_card(*size, lettering, *shown)), spared)
        return sprites

    if paths:
        canvas.film = film
        canvas.next_frame_in(max(leg.start + leg.seconds for leg in legs) - canvas.now)


def _size(leg: Leg, faces: Size, language: Language) -> Size:
    if leg.rank is None:
        return TOKEN
    if language.faces.are_playing_cards:
        is_of_a_set = leg.offsets != (0, 0)
        return max(faces, MEDIUM) if is_of_a_set else faces
    least = lone_size(language, leg.rank, leg.card)
    return Size(max(faces.width, least.width), max(faces.height, least.height))


def _box_on_the_way(
    leg: Leg, source: Point, target: Point, done: float, size: Size, room: Box
) -> Box:
    eased = done * done * (3 - 2 * done)
    offset = leg.offsets[0] + (leg.offsets[1] - leg.offsets[0]) * eased
    x = source[0] + round((target[0] - source[0]) * eased + offset * size.width)
    y = source[1] + round((target[1] - source[1]) * eased)
    left = max(room.x, min(x - size.width // 2, room.right - size.width))
    top = max(room.y, min(y - size.height // 2, room.bottom - size.height))
    return Box(left, top, *size)


def _beneath(sprite: Sprite, spared: Box) -> list[Sprite]:
    """The parts of it that show above and below."""
    box, picture = sprite
    if box.bottom <= spared.y or spared.bottom <= box.y:
        return [sprite]
    parts = (0, spared.y - box.y), (spared.bottom - box.y, box.height)
    return [
        Sprite(box.row(first, last - first), _rows_of(picture, first, last))
        for first, last in parts
        if first < last
    ]


@lru_cache(maxsize=1024)
def _rows_of(picture: Picture, first: int, last: int) -> Picture:
    return Picture(picture.rows[first:last])


def _legs(now: float, flight: Flight) -> Iterator[Leg]:
    kind, source, target, cards, rank, card = flight
    if kind == "given":
        for number in range(cards):
            yield Leg(now + number * _GAP_SECONDS, FLY_SECONDS, source, target, rank)
    elif kind == "fished" and card is None:
        yield Leg(now, FLY_SECONDS, POND, target)
    elif kind == "fished":
        yield Leg(now, 0.4, POND, POND, rank, card, turns=True)
        yield Leg(now + 0.4, 0.3, POND, target, rank, card)
    else:
        fan = [(number - (cards - 1) / 2) * 1.2 for number in range(cards)]
        yield from (Leg(now, 0.25, source, POND, rank, offsets=(0, x)) for x in fan)
        yield from (Leg(now + 0.25, 0.35, POND, POND, rank, offsets=(x, x)) for x in fan)
        yield from (Leg(now + 0.6, 0.25, POND, target, rank, offsets=(x, 0)) for x in fan)
