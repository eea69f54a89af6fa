"""Cards fly across the table: in the deal, from hand to hand, out of the pond and into a set.

The table's screen says only what has happened, as a list of flights. `flying` and `dealing` break
that down into legs. A leg is one card's straight way between two places, timed in whole frames. It
names the places by their seats, so the same legs serve every window.

`play` asks the layout where those places lie, works out the sprites of every frame at once, and
gives them to the canvas as a film. The app runs the film without laying out the screen again, and
sleeps through the frames in which nothing moves. The table beneath already shows how the move
ended, so motion holds nobody up, and any frame can be dropped.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.engine.cards import Card, Rank
from gofish_lan.frontends.screens.table_talk import POND, Flight
from gofish_lan.frontends.tui.art.cards import MEDIUM, TOKEN, lone_card
from gofish_lan.frontends.tui.art.deck_cards import lone_size
from gofish_lan.frontends.tui.toolkit.box import Box, Size
from gofish_lan.frontends.tui.toolkit.canvas import (
    Canvas,
    Film,
    Lettering,
    Picture,
    Sprite,
    frame_at,
)
from gofish_lan.language.catalogues import Language

FLY_FRAMES = 4
_TURN_FRAMES = 5
_FAN_FRAMES = 3
_SHOW_FRAMES = 4
_FAN_PITCH = 1.2
_DEALT_SHOWN = 12
_DEALT_IN_A_FRAME = 1.5

Point = tuple[int, int]
Middles = Callable[[int, Rank | None], Point]
"""This finds the middle of a seat or the pond, or of a rank's cards in the player's own hand."""


class Leg(NamedTuple):
    """A leg is one card's way from one place to another."""

    start: int
    frames: int
    source: int
    target: int
    rank: Rank | None = None
    card: Card | None = None
    offsets: tuple[float, float] = (0, 0)
    """The card starts and ends this many card widths to the right of the two places."""
    turns: bool = False
    """The card begins face down, and turns over halfway."""

    @property
    def end(self) -> int:
        return self.start + self.frames

    @property
    def is_of_a_set(self) -> bool:
        return self.offsets != (0, 0)


class _Path(NamedTuple):
    """A path is a leg as it lies in one window."""

    leg: Leg
    source: Point
    target: Point


@lru_cache(maxsize=64)
def dealing(players: int, dealer: int) -> list[Leg]:
    """Return the legs of the first few cards, which stand for the whole deal."""
    return [
        Leg(int(number / _DEALT_IN_A_FRAME), FLY_FRAMES, POND, (dealer + 1 + number) % players)
        for number in range(_DEALT_SHOWN)
    ]


@lru_cache(maxsize=1024)
def flying(flights: tuple[Flight, ...]) -> list[Leg]:
    """Return the legs of these flights, each of which starts when the one before has ended."""
    legs: list[Leg] = []
    for flight in flights:
        legs += _legs(legs[-1].end if legs else 0, flight)
    return legs


def landings(legs: Sequence[Leg], seat: int) -> list[int]:
    """Return the frames in which cards come into this seat's hand. A set that is laid does not."""
    return [leg.end for leg in legs if leg.target == seat and not leg.is_of_a_set]


def play(
    canvas: Canvas,
    started_at: float,
    legs: Sequence[Leg],
    middles: Middles,
    faces: Size,
    spared: Box,
) -> None:
    """Give the canvas a film of these legs, unless the last of them has ended.

    A card that is face up has at least the size `faces`. All pass beneath the `spared` rows.
    """
    first = frame_at(started_at)
    if frame_at(canvas.now) >= first + legs[-1].end:
        return
    paths = [
        _Path(leg, middles(leg.source, leg.rank), middles(leg.target, leg.rank)) for leg in legs
    ]
    room = Box(0, 1, canvas.width, canvas.height - 1)
    canvas.play(Film(first, _frames(tuple(paths), faces, canvas.lettering, room, spared)))


@lru_cache(maxsize=1024)
def _frames(
    paths: tuple[_Path, ...], faces: Size, lettering: Lettering, room: Box, spared: Box
) -> list[list[Sprite]]:
    frames: list[list[Sprite]] = [[] for _frame in range(paths[-1].leg.end)]
    for path in paths:
        leg = path.leg
        size = _size(leg, faces, lettering.language)
        for step in range(leg.frames):
            # A frame shows the middle of its time, so none is spent on a card that is at rest.
            done = (step + 0.5) / leg.frames
            is_face_down = leg.turns and done < 0.5
            shown = (None, None) if is_face_down else (leg.rank, leg.card)
            box = _box_on_the_way(path, done, size, room)
            sprite = Sprite(box, lone_card(*size, lettering, *shown))
            frames[leg.start + step] += _beneath(sprite, spared)
    return frames


def _size(leg: Leg, faces: Size, language: Language) -> Size:
    if leg.rank is None:
        return TOKEN
    if language.faces.are_playing_cards:
        return max(faces, MEDIUM) if leg.is_of_a_set else faces
    least = lone_size(language, leg.rank, leg.card)
    return Size(max(faces.width, least.width), max(faces.height, least.height))


def _box_on_the_way(path: _Path, done: float, size: Size, room: Box) -> Box:
    """Return where a card is once it has `done` this share of its way. It stays in the room."""
    leg, source, target = path
    offset = leg.offsets[0] + (leg.offsets[1] - leg.offsets[0]) * done
    x = source[0] + round((target[0] - source[0]) * done + offset * size.width)
    y = source[1] + round((target[1] - source[1]) * done)
    left = max(room.x, min(x - size.width // 2, room.right - size.width))
    top = max(room.y, min(y - size.height // 2, room.bottom - size.height))
    return Box(left, top, *size)


def _beneath(sprite: Sprite, spared: Box) -> list[Sprite]:
    """Return the parts of a sprite that show above and below the spared rows."""
    box, picture = sprite
    if box.bottom <= spared.y or spared.bottom <= box.y:
        return [sprite]
    above, below = (0, spared.y - box.y), (spared.bottom - box.y, box.height)
    return [
        Sprite(box.row(first, last - first), _rows_of(picture, first, last))
        for first, last in (above, below)
        if first < last
    ]


@lru_cache(maxsize=1024)
def _rows_of(picture: Picture, first: int, last: int) -> Picture:
    return Picture(picture.rows[first:last])


def _legs(start: int, flight: Flight) -> Iterator[Leg]:
    """Yield the legs of one flight, in the order in which they end."""
    kind, source, target, cards, rank, card = flight
    if kind == "given":
        for number in range(cards):
            yield Leg(start + number, FLY_FRAMES, source, target, rank)
    elif kind == "fished" and card is None:
        yield Leg(start, FLY_FRAMES, POND, target)
    elif kind == "fished":
        yield Leg(start, _TURN_FRAMES, POND, POND, rank, card, turns=True)
        yield Leg(start + _TURN_FRAMES, FLY_FRAMES, POND, target, rank, card)
    else:
        # A set fans out over the pond, lies there for all to see, and goes back to its owner.
        fan = [(number - (cards - 1) / 2) * _FAN_PITCH for number in range(cards)]
        lies, leaves = start + _FAN_FRAMES, start + _FAN_FRAMES + _SHOW_FRAMES
        yield from (Leg(start, _FAN_FRAMES, source, POND, rank, offsets=(0, x)) for x in fan)
        yield from (Leg(lies, _SHOW_FRAMES, POND, POND, rank, offsets=(x, x)) for x in fan)
        yield from (Leg(leaves, _FAN_FRAMES, POND, target, rank, offsets=(x, 0)) for x in fan)
