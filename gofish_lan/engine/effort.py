"""This module counts how much of a game each seat played for itself."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gofish_lan.engine.events import Event, Opening
from gofish_lan.engine.moves import Ask, Move, Pass


class Asks(NamedTuple):
    """These are the numbers of asks that one seat made in one game."""

    own: int
    forced: int
    """A bot or the clock made these for the seat."""


def asks_by_seat(
    moves: Sequence[Move], events: Sequence[Event], forced: Collection[int], players: int
) -> list[Asks]:
    """Count each seat's asks, and its passes with them.

    `forced` holds the numbers of the moves that were made for somebody.
    """
    numbers = (number for number, move in enumerate(moves) if type(move) in (Ask, Pass))
    askers = (event.seat for event in events if isinstance(event, Opening))
    own, made_for = [0] * players, [0] * players
    for number, seat in zip(numbers, askers, strict=True):
        counts = made_for if number in forced else own
        counts[seat] += 1
    return list(map(Asks, own, made_for))
