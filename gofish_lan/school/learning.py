"""Work out what the report says of a group's practice.

However long the year, that is a few pages.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.decks.faces import Fact
from gofish_lan.practice.group_knowledge import GroupKnowledge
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
    """Learning holds all that the report's pages on practice are made from."""

    pupils: list[PlayerRow]
    first_answer: Answer
    last_answer: Answer
    lessons: list[Lesson]
    knowledge: dict[str, Knowledge]
    """Each pupil's knowledge is kept under their id."""
    hardest: list[HardCard]
    latest_cards: list[Answer]
    """There is an answer for each card of the last day, or for those that most pupils miss."""


def learning(copy: sqlite3.Connection, group: GroupRow) -> Learning | None:
    """Work out what a group has learnt, or return None if nobody in it has practised."""
    known = GroupKnowledge(answers.of_group(copy, group.id))
    answered = set(known.pupils)
    pupils = [
        player
        for _group, player in members(copy, [group])
        if player.kind == "person" and (player.id in answered or not player.removed)
    ]
    if not any(pupil.id in answered for pupil in pupils):
        return None
    knowledge = {pupil.id: known.pupils[pupil.id] for pupil in pupils}
    return Learning(
        pupils=pupils,
        first_answer=next(answers.of_group(copy, group.id)),
        last_answer=known.recent[-1],
        lessons=lessons_of(copy, group),
        knowledge=knowledge,
        hardest=hardest(known.recent, knowledge),
        latest_cards=_latest_cards(known.recent, list(knowledge.values())),
    )


def _latest_cards(given: Sequence[Answer], pupils: Sequence[Knowledge]) -> list[Answer]:
    since = given[-1].time - _GRID_SECONDS
    cards = {answer.fact: answer for answer in given if answer.time > since}
    wrong = Counter({fact: sum(x.level(fact) == "wrong" for x in pupils) for fact in cards})
    chosen = [fact for fact, _pupils in wrong.most_common(_GRID_CARDS)]
    return [cards[fact] for fact in sorted(chosen, key=_numbers_in_card)]


def _numbers_in_card(fact: Fact) -> list[int]:
    """Return the numbers on a card. Sorted by these, a times table stands together."""
    return [int(number) for number in re.findall(r"\d+", fact.card)]
