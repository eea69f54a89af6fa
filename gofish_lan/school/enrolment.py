"""Add the pupils of a class list to a group, and nobody twice."""

import secrets
import sqlite3
from random import Random
from typing import Literal, NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.codes import new_rejoin_code
from gofish_lan.host.players.player import Player
from gofish_lan.language.catalogues import Catalogues
from gofish_lan.school.pupils import Pupil, from_whole
from gofish_lan.school.short_names import ShortNames
from gofish_lan.store import groups, players
from gofish_lan.store.row_types import GroupRow, PlayerRow


class Enrolled(NamedTuple):
    name: str
    full_name: str
    outcome: Literal["added", "known", "matched"]
    """Whoever is `matched` had come in by typing their name, and now has a full name."""


def enrol(
    connection: sqlite3.Connection,
    group: GroupRow,
    pupils: list[Pupil],
    *,
    makes_up_names: bool,
    most_names: int,
    when: float,
) -> list[Enrolled]:
    """One result for each pupil, in order. Call it in a transaction."""
    present = players.load(connection, group.id)
    listed = [from_whole(x.full_name, None, False) for x in present if x.full_name]
    code = group.switches.chosen.language or group.switches.flags.language or ""
    language = Catalogues().language(code)
    names = ShortNames([*listed, *pupils], (x.name for x in present), Random(), language)
    known = _known(pupils, present)
    matched = _matched({at: x for at, x in enumerate(pupils) if at not in known}, present, names)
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
            results.append(Enrolled(known[at].name, pupil.full_name, "known"))
        elif at in matched:
            players.set_full_name(matched[at].id, pupil.full_name)(connection)
            results.append(Enrolled(matched[at].name, pupil.full_name, "matched"))
        else:
            name = names.take_made_up() if makes_up_names else names.take(pupil)
            player = Player(secrets.token_hex(8), name, "person", _unused_code(codes))
            player.seen_at, player.full_name = when, pupil.full_name
            players.put(group.id, player.to_row())(connection)
            results.append(Enrolled(name, pupil.full_name, "added"))
    if len(known) < len(pupils):
        groups.note_import(group.id)(connection)
    return results


def _known(pupils: list[Pupil], present: list[PlayerRow]) -> dict[int, PlayerRow]:
    """By place in the list. Each player answers for one pupil, so namesakes stay two."""
    waiting: dict[str, list[PlayerRow]] = {}
    for player in sorted(present, key=lambda x: x.name, reverse=True):
        if player.full_name:
            waiting.setdefault(_spelling(player.full_name), []).append(player)
    found = ((at, waiting.get(_spelling(x.full_name))) for at, x in enumerate(pupils))
    return {at: namesakes.pop() for at, namesakes in found if namesakes}


def _matched(
    pupils: dict[int, Pupil], present: list[PlayerRow], names: ShortNames
) -> dict[int, PlayerRow]:
    """A player called Mia is nobody in a class with two of them."""
    unlisted = {_spelling(x.name): x for x in present if x.kind == "person" and not x.full_name}
    matched = {}
    for at, pupil in pupils.items():
        spellings = map(_spelling, (pupil.full_name, names.ideal(pupil)))
        if typed := next((x for x in spellings if x in unlisted), None):
            matched[at] = unlisted.pop(typed)
    return matched


def _spelling(name: str) -> str:
    return name.casefold().replace("’", "'")


def _unused_code(codes: set[str]) -> str:
    while (code := new_rejoin_code()) in codes:
        pass
    codes.add(code)
    return code
