"""Each player's colour and sea creature, as a number that every front end draws in its own way."""

from collections.abc import Iterable
from zlib import crc32

BADGES = 8


def badge_of(player_id: str) -> int:
    return crc32(player_id.encode()) % BADGES


def badges_at_table(player_ids: Iterable[str]) -> tuple[int, ...]:
    """Whoever finds their own taken by an earlier seat gets the next."""
    given: list[int] = []
    for badge in map(badge_of, player_ids):
        while badge in given:
            badge = (badge + 1) % BADGES
        given.append(badge)
    return tuple(given)
