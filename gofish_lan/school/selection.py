"""Find the group and the player that a teacher has named."""

import sqlite3
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import clean
from gofish_lan.host.players.names import squeezed
from gofish_lan.store import groups, players
from gofish_lan.store.row_types import GroupRow, PlayerRow

_MOST_CHOICES = 12


class Member(NamedTuple):
    group: GroupRow
    player: PlayerRow


def find_group(copy: sqlite3.Connection, name: str) -> GroupRow:
    if group := groups.named(copy, name):
        return group
    choices = _listed([group.name for group in groups.every(copy)])
    raise Refusal(f"There is no group {excerpt(name)}. Choose from: {choices}.")


def members(copy: sqlite3.Connection, among: Sequence[GroupRow]) -> list[Member]:
    """Return the players of these groups, sorted by group and then by name."""
    found = [Member(group, player) for group in among for player in players.load(copy, group.id)]
    return sorted(found, key=lambda x: (x.group.id, squeezed(x.player.name), x.player.name))


def find_member(everyone: Sequence[Member], typed: str) -> Member:
    """Find a player by name, full name or id.

    A looser reading counts only if no closer one finds anybody.
    """
    name, loose = clean(typed), squeezed(clean(typed))
    readings: tuple[Callable[[PlayerRow], bool], ...] = (
        lambda x: name.casefold() in (x.name.casefold(), x.id),
        lambda x: bool(loose) and loose in (squeezed(x.name), squeezed(x.full_name or "")),
        lambda x: bool(loose) and loose in map(squeezed, f"{x.name} {x.full_name or ''}".split()),
    )
    for fits in readings:
        found = [member for member in everyone if fits(member.player)]
        if len(found) == 1:
            return found[0]
        if found:
            advice = "Add --group." if _in_several_groups(found) else "Give the whole name."
            raise Refusal(f"{excerpt(typed)} could be any of: {_choices(found)}. {advice}")
    if not everyone:
        raise Refusal(f"There is no player {excerpt(typed)}, nor any other yet.")
    near = get_close_matches(loose[:60], {squeezed(x.player.name) for x in everyone})
    nearest_first = sorted(everyone, key=lambda x: squeezed(x.player.name) not in near)
    raise Refusal(f"There is no player {excerpt(typed)}. Choose from: {_choices(nearest_first)}.")


def _in_several_groups(found: Sequence[Member]) -> bool:
    return len({member.group.id for member in found}) > 1


def _choices(found: Sequence[Member]) -> str:
    if _in_several_groups(found):
        return _listed([f"{player.name} (group {group.name})" for group, player in found])
    return _listed([member.player.name for member in found])


def _listed(choices: Sequence[str]) -> str:
    more = len(choices) - _MOST_CHOICES
    return ", ".join(choices[:_MOST_CHOICES]) + (f" and {more} more" if more > 0 else "")
