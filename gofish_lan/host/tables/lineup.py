"""Decide who plays with whom in the next game in teams."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, combinations

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.player import Player


def line_up(
    players: Sequence[Player], chosen: Mapping[str, int], strength: Callable[[Player], float]
) -> list[Player]:
    """Return the players in the order of their seats. Even seats play against odd ones.

    `chosen` has the side that somebody picked or last played on, by their id. They keep it if they
    can, and the others are shared out so that the sides are as even as can be.
    """

    def seated(stars: Sequence[Player]) -> list[Player]:
        waves = [player for player in players if player not in stars]
        return list(chain.from_iterable(zip(stars, waves, strict=True)))

    def drawbacks(seats: Sequence[Player]) -> tuple[float, ...]:
        """Return what is wrong with a seating, the gravest fault first."""
        sides = {player: seat % 2 for seat, player in enumerate(seats)}
        moved = [player for player, side in sides.items() if chosen.get(player.id, side) != side]
        stars, waves = seats[0::2], seats[1::2]
        gap_in_people = abs(_not_bots(stars) - _not_bots(waves))
        gap_in_strength = round(abs(sum(map(strength, stars)) - sum(map(strength, waves))), 3)
        out_of_order = sum(sides[player] != place % 2 for place, player in enumerate(players))
        return _not_bots(moved), len(moved), gap_in_people, gap_in_strength, out_of_order

    return min(map(seated, combinations(players, len(players) // 2)), key=drawbacks)


def sides_of(seats: Sequence[Player]) -> dict[str, int]:
    return {player.id: seat % 2 for seat, player in enumerate(seats)}


def swapped(seats: Sequence[Player], player: Player, other: Player | None) -> dict[str, int]:
    """Return the sides after two have changed places. With no `other`, a bot makes way."""
    if player not in seats:
        raise Refusal(_("You are not in the next game, so you have no side."))
    sides = sides_of(seats)
    opponents = [each for each in seats if sides[each.id] != sides[player.id]]
    other = other or next((each for each in reversed(opponents) if each.kind == "bot"), None)
    if other is None:
        raise Refusal(_("The other side is full. Say who you want to swap with."))
    if other not in opponents:
        raise Refusal(_("{name} is not on the other side.", name=other.name))
    return {**sides, player.id: sides[other.id], other.id: sides[player.id]}


def _not_bots(players: Sequence[Player]) -> int:
    return sum(player.kind != "bot" for player in players)
