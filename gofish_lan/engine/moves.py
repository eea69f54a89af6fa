"""What can be done in a game, and how it is written down."""

from typing import NamedTuple

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.cards import RANK_NAMES, Rank, parse_rank


class Ask(NamedTuple):
    target: int
    rank: Rank


class Fish(NamedTuple):
    position: int


class Stop(NamedTuple):
    """The host ends the game now, by sets."""


Move = Ask | Fish | Stop


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow at this point."""


def move_to_map(move: Move) -> dict[str, object]:
    if isinstance(move, Ask):
        return {"ask": move.target, "rank": RANK_NAMES[move.rank]}
    if isinstance(move, Fish):
        return {"fish": move.position}
    return {"stop": True}


def move_from_map(data: object) -> Move:
    if isinstance(data, dict) and len(data.keys() & {"ask", "fish", "stop"}) == 1:
        if "ask" in data and "rank" in data:
            return Ask(whole_number(data["ask"], "ask"), parse_rank(data["rank"]))
        if "fish" in data:
            return Fish(whole_number(data["fish"], "fish"))
        if data.get("stop") is True:
            return Stop()
    raise Refusal(f'{excerpt(data)} is not a move like {{"ask": 1, "rank": "Q"}}.')


def whole_number(value: object, field: str) -> int:
    if type(value) is not int or abs(value) > 10**9:
        raise Refusal(f'"{field}" must be a small whole number, not {excerpt(value)}.')
    return value
