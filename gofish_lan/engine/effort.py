"""How much of a game each seat played for itself."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gofish_lan.engine.events import Asked, Event
from gofish_lan.engine.moves import Ask, Move


class Asks(NamedTuple):
    own: int
    forced: int
    """Made for the seat by a bot or by the clock."""


def asks_by_seat(
    moves: Sequence[Move], events: Sequence[Event], forced: Collection[int], players: int
) -> list[Asks]:
    """`forced` holds the numbers of moves."""
    numbers = (number for number, move in enumerate(moves) if type(move) is Ask)
    askers = (event.seat for event in events if type(event) is Asked)
    counts = [[0, 0] for _ in range(players)]
    for number, seat in zip(numbers, askers, strict=True):
        counts[seat][number in forced] += 1
    return [Asks(*each) for each in counts]
