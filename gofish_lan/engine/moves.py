"""A move is what can be done in a game. This module also reads and writes moves as JSON maps."""

from dataclasses import dataclass

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.cards import RANK_NAMES, RANKS, Rank, parse_rank
from gofish_lan.engine.rules import MAX_PLAYERS


@dataclass(frozen=True, slots=True)
class Ask:
    """An ask is the move of asking the seat `target` for all its cards of a rank."""

    target: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Fish:
    """This move takes the card at a position in what is left of the pond, counted from 0."""

    position: int


@dataclass(frozen=True, slots=True)
class Pass:
    """A pass is a miss that names no rank. The host makes it for a wrong answer in practice."""


@dataclass(frozen=True, slots=True)
class Stop:
    """With this move, the host ends the game at once, and the sets decide the places."""


Move = Ask | Fish | Pass | Stop

ASKS = tuple(tuple(Ask(target, rank) for rank in RANKS) for target in range(MAX_PLAYERS))
"""This holds every ask, by target and rank. Looking one up is much faster than making it."""


class IllegalMove(Refusal):
    """This refuses a move that is well formed, but that the rules do not allow at this point."""


def move_to_map(move: Move) -> dict[str, object]:
    if isinstance(move, Ask):
        return {"ask": move.target, "rank": RANK_NAMES[move.rank]}
    if isinstance(move, Fish):
        return {"fish": move.position}
    return {"pass": True} if isinstance(move, Pass) else {"stop": True}


def move_from_map(data: object) -> Move:
    if isinstance(data, dict) and len(data.keys() & {"ask", "fish", "pass", "stop"}) == 1:
        if "ask" in data and "rank" in data:
            return Ask(whole_number(data["ask"], "ask"), parse_rank(data["rank"]))
        if "fish" in data:
            return Fish(whole_number(data["fish"], "fish"))
        if data.get("pass") is True:
            return Pass()
        if data.get("stop") is True:
            return Stop()
    raise Refusal(f'{excerpt(data)} is not a move like {{"ask": 1, "rank": "Q"}}.')


def whole_number(value: object, field: str) -> int:
    """Check the number in a field. JSON does not tell 1 from 1.0, so neither does this."""
    if (type(value) is int or type(value) is float) and abs(value) <= 10**9 and value % 1 == 0:
        return int(value)
    wanted = "a small whole number" + (" without quotes" if isinstance(value, str) else "")
    raise Refusal(f'"{field}" must be {wanted}, not {excerpt(value)}.')
