"""Turn values into bytes and back. Whatever is read is checked against its declared shape.

The fields of the classes in `values` are part of the format. A new field needs a default, which
older rows then get.
"""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache
from typing import Any, TypeVar

import msgpack
from pydantic import TypeAdapter

from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.cards import RANKS
from gofish_lan.engine.moves import Ask, Fish, Move, Pass, Stop
from gofish_lan.engine.rules import Rules
from gofish_lan.values.group_settings import Switches
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.table_settings import Match, TableSettings

Shape = TypeVar("Shape")

_FIRST_FISH = 128
_PASS = 254
_STOP = 255
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def pack(value: Preferences | Match | Switches | TableSettings) -> bytes:
    return msgpack.packb(asdict(value))


def unpack(shape: type[Shape], packed: bytes) -> Shape:
    value: Shape = _adapter(shape).validate_python(msgpack.unpackb(packed))
    return value


@lru_cache(maxsize=256)
def pack_rules(rules: Rules) -> bytes:
    """Pack the rules without their defaults, which a game record may leave out too."""
    return msgpack.packb(rules.changes())


@lru_cache(maxsize=256)
def unpack_rules(packed: bytes) -> Rules:
    return Rules().with_options(unpack(dict[str, object], packed))


def pack_deck(deck: Deck) -> bytes | None:
    return None if deck == PLAYING_CARDS else msgpack.packb(asdict(deck))


@lru_cache(maxsize=256)
def unpack_deck(packed: bytes | None) -> Deck:
    return PLAYING_CARDS if packed is None else unpack(Deck, packed)


def move_to_byte(move: Move) -> int:
    if isinstance(move, Ask):
        return move.target * len(RANKS) + move.rank
    if isinstance(move, Fish):
        return _FIRST_FISH + move.position
    return _PASS if isinstance(move, Pass) else _STOP


def move_from_byte(byte: int) -> Move:
    if byte < _FIRST_FISH:
        return Ask(*divmod(byte, len(RANKS)))
    if byte == _PASS:
        return Pass()
    return Stop() if byte == _STOP else Fish(byte - _FIRST_FISH)
