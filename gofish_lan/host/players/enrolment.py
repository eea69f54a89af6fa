"""Add the pupils of a class list to a group, and nobody twice."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.pupils import Pupil, from_whole
from gofish_lan.host.players.codes import new_rejoin_code
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.short_names import ShortNames
from gofish_lan.language.catalogues import Language
from gofish_lan.store import imports
from gofish_lan.store.changes import Change
from gofish_lan.store.row_types import PlayerRow

_NAMESAKES_BY_CHANCE = 2


class Enrolled(NamedTuple):
    """This says what became of one pupil of a class list."""

    player: PlayerRow
    outcome: Literal["added", "known", "matched"]
    """Whoever is `matched` had come in by typing their name, and now has a full name."""


def enrol(
    present: list[PlayerRow],
    pupils: Sequence[Pupil],
    language: Language,
    *,
    makes_up_names: bool,
    most_names: int,
    when: float,
) -> list[Enrolled]:
    """Return what becomes of each pupil, in order, beside the players who are `present`.

    Nothing is stored yet.
    """
    listed = [from_whole(x.full_name, None, False) for x in present if x.full_name]
    names = ShortNames([*listed, *pupils], (x.name for x in present), Random(), language)
    known = _known(pupils, present)
    matched = _matched({at: x for at, x in enumerate(pupils) if at not in known}, present, names)
    found = {player.id for player in known.values()}
    _check_not_doubled(
        [x.full_name for at, x in enumerate(pupils) if at not in known and at not in matched],
        [x.full_name for x in present if x.full_name and x.id not in found],
    )
    total = len(present) + len(pupils) - len(known) - len(matched)
    if total > max(most_names, len(present)):
        raise Refusal(
            f"The group would have {total:,} names, and the limit is {most_names:,}. "
            "Raise names under [limits] in the --config file."
        )
    codes = {player.code for player in present}
    results = []
    for at, pupil in enumerate(pupils):
        if at in known:
            results.append(Enrolled(known[at], "known"))
        elif at in matched:
            # Anybody may have typed that name, so the slip gets a code that nobody has seen.
            row = matched[at]._replace(full_name=pupil.full_name, code=_unused_code(codes))
            if pupil.family and _spelling(row.name) == _spelling(pupil.full_name):
                row = row._replace(name=names.take(pupil))
            results.append(Enrolled(row, "matched"))
        else:
            name = names.take_made_up() if makes_up_names else names.take(pupil)
            player = Player(secrets.token_hex(8), name, "person", _unused_code(codes))
            player.seen_at, player.full_name = when, pupil.full_name
            results.append(Enrolled(player.to_row(), "added"))
    return results


def storing(group: int, results: Sequence[Enrolled]) -> Change:
    """Return the change that stores these results as one import."""
    added = [player for player, outcome in results if outcome == "added"]
    matched = [player for player, outcome in results if outcome == "matched"]
    return imports.add(group, added, matched)


def _known(pupils: Sequence[Pupil], present: list[PlayerRow]) -> dict[int, PlayerRow]:
    """Return the players who already have a pupil's full name, by the pupil's place in the list.

    Each player answers for one pupil, so namesakes stay two.
    """
    waiting: dict[str, list[PlayerRow]] = {}
    for player in sorted(present, key=lambda x: x.name, reverse=True):
        if player.full_name:
            waiting.setdefault(_spelling(player.full_name), []).append(player)
    known = {}
    for at, pupil in enumerate(pupils):
        if namesakes := waiting.get(_spelling(pupil.full_name)):
            known[at] = namesakes.pop()
    return known


def _matched(
    pupils: dict[int, Pupil], present: list[PlayerRow], names: ShortNames
) -> dict[int, PlayerRow]:
    """Return the players who had typed a pupil's name, by the pupil's place in the list.

    A player called Mia matches nobody in a class with two of them.
    """
    unlisted = {_spelling(x.name): x for x in present if x.kind == "person" and not x.full_name}
    matched = {}
    for at, pupil in pupils.items():
        spellings = map(_spelling, (pupil.full_name, names.ideal(pupil)))
        if typed := next((x for x in spellings if x in unlisted), None):
            matched[at] = unlisted.pop(typed)
    return matched


def _check_not_doubled(new: list[str], others: list[str]) -> None:
    """Refuse a class that is there already, with family names on only one of its two lists."""
    ours, theirs = ([_spelling(name).split() for name in names] for names in (new, others))
    given, alone = {name[0] for name in theirs}, {name[0] for name in theirs if len(name) == 1}
    doubled = sum(name[0] in (given if len(name) == 1 else alone) for name in ours)
    if doubled > _NAMESAKES_BY_CHANCE and 2 * doubled > len(new):
        raise Refusal(
            f"{doubled} of these pupils seem to be in the group already, since only one of the two "
            "lists has family names. Undo the earlier import, or list only those who are new."
        )


def _spelling(name: str) -> str:
    return name.casefold().replace("’", "'")


def _unused_code(codes: set[str]) -> str:
    """Return a new rejoin code, and add it to the codes that are in use."""
    while (code := new_rejoin_code()) in codes:
        pass
    codes.add(code)
    return code
