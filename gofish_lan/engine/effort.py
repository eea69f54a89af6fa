"""How much of a game each seat played for itself."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gofish_lan.engine.events import Event, Opening
from gofish_lan.engine.moves import Ask, Move, Pass


class Asks(NamedTuple):
    own: int
    forced: int
    """Made for the seat by a bot or by the clock."""


def asks_by_seat(
    moves: Sequence[Move], events: Sequence[Event], forced: Collection[int], players: int
) -> list[Asks]:
    """`forced` holds the numbers of moves. A pass counts as an ask."""
    numbers = (number for number, move in enumerate(moves) if type(move) in (Ask, Pass))
    askers = (event.seat for event in events if isinstance(event, Opening))
    own, made_for = [0] * players, [0] * players
    for number, seat in zip(numbers, askers, strict=True):
        counts = made_for if number in forced else own
        counts[seat] += 1
    return list(map(Asks, own, made_for))
