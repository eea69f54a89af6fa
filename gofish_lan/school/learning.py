"""What the report says of a group's practice. However long the year, it fills a few pages."""

import re
import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.decks.faces import Fact
from gofish_lan.practice.hardest import HardCard, hardest
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.school.marks import Lesson, lessons_of
from gofish_lan.school.selection import members
from gofish_lan.store import answers
from gofish_lan.store.row_types import GroupRow, PlayerRow
from gofish_lan.values.results import Answer

_GRID_CARDS = 45
_GRID_SECONDS = 12 * 3600


class Learning(NamedTuple):
    pupils: list[PlayerRow]
    answers: list[Answer]
    lessons: list[Lesson]
    knowledge: dict[str, Knowledge]
    """By player."""
    hardest: list[HardCard]
    latest_cards: list[Answer]
    """An answer for each card of the last day of practice, or for those that most pupils miss."""


def learning(copy: sqlite3.Connection, group: GroupRow) -> Learning | None:
    """None if nobody has practised."""
    given = answers.of_group(copy, group.id)
    answered = {answer.player for answer in given}
    pupils = [
        player
        for _group, player in members(copy, [group])
        if player.kind == "person" and (player.id in answered or not player.removed)
    ]
    if not any(pupil.id in answered for pupil in pupils):
        return None
    knowledge = {pupil.id: Knowledge() for pupil in pupils}
    for answer in given:
        if own := knowledge.get(answer.player or ""):
            own.note(answer)
    hard = hardest(given, knowledge)
    latest = _latest_cards(given, list(knowledge.values()))
    return Learning(pupils, given, lessons_of(copy, group), knowledge, hard, latest)


def _latest_cards(given: Sequence[Answer], pupils: Sequence[Knowledge]) -> list[Answer]:
    cards = {x.fact: x for x in given if x.time > given[-1].time - _GRID_SECONDS}
    wrong = Counter({fact: sum(x.level(fact) == "wrong" for x in pupils) for fact in cards})
    chosen = [fact for fact, _pupils in wrong.most_common(_GRID_CARDS)]
    return [cards[fact] for fact in sorted(chosen, key=_numbers_in_card)]


def _numbers_in_card(fact: Fact) -> list[int]:
    """So that a times table stands together."""
    return [int(number) for number in re.findall(r"\d+", fact.card)]
