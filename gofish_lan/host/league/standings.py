"""Lists of players by merit."""

from typing import NamedTuple

from gofish_lan.engine.view import Outcome


class Standing(NamedTuple):
    """A line of the ladder, or of a tournament's standings."""

    place: int
    id: str
    name: str
    points: int
    games: int
    wins: int


def won(outcome: Outcome, seat: int) -> bool:
    """A first place, unless everybody shares it."""
    return outcome.places[seat] == 1 and max(outcome.places) > 1
