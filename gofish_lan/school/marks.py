"""Each pupil gets a mark for each lesson, from that lesson's answers alone."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from gofish_lan.engine.result import rounded
from gofish_lan.practice.hardest import LESSON_SUFFIX
from gofish_lan.school import notes
from gofish_lan.school.notes import Note
from gofish_lan.school.results import local_time
from gofish_lan.school.selection import Member
from gofish_lan.store import answers, events, players
from gofish_lan.store.row_types import EntrantRow, GroupRow
from gofish_lan.values.results import Answer


class Mark(NamedTuple):
    """A mark counts one pupil's answers in one lesson, with notes on how they worked."""

    asked: int = 0
    right: int = 0
    nearly: int = 0
    notes: tuple[Note, ...] = ()

    @property
    def percent(self) -> int | None:
        return rounded(Fraction(100 * self.right, self.asked)) if self.asked else None


class Lesson(NamedTuple):
    id: str
    started: datetime
    deck: str
    marks: dict[str, Mark]
    """Marks are kept under the players' ids. Whoever joined the group later has none."""

    @property
    def is_of_hardest(self) -> bool:
        return self.id.endswith(LESSON_SUFFIX)


class MarkRow(NamedTuple):
    """A row of marks is the same in the CSV and in the workbook."""

    lesson: str
    started: datetime
    deck: str
    player: str
    player_id: str
    full_name: str | None
    group: str
    asked: int
    right: int
    nearly: int
    percent: int | None
    note: str | None


def lessons_of(copy: sqlite3.Connection, group: GroupRow) -> list[Lesson]:
    """Return a group's lessons, oldest first.

    One with no answers was a false start, and is left out.
    """
    people = [x for x in players.load(copy, group.id) if x.kind == "person" and not x.removed]
    joined = players.order_of_joining(copy, group.id)
    found, newest = [], 0
    for event in events.of_group(copy, group.id):
        if event.kind != "lesson" or not (given := answers.of_event(copy, event.id)):
            continue
        start, marks = _start(given), marks_of(given, events.entrants(copy, event.id))
        # Nothing says when a pupil joined, but all who joined before one of these had done so.
        known = [*marks, *(person.id for person in people if person.seen_at < start)]
        newest = max([newest, *(joined.get(key, 0) for key in known)])
        absent = {x.id: Mark(notes=("absent",)) for x in people if joined[x.id] <= newest}
        found.append(Lesson(event.id, local_time(start), event.deck.name, absent | marks))
    return found


def marks_of(given: Sequence[Answer], entrants: Sequence[EntrantRow]) -> dict[str, Mark]:
    """Return the marks of those who were there.

    `given` has all of the lesson's answers, in order.
    """
    own: dict[str | None, list[Answer]] = defaultdict(list)
    moments: dict[str | None, list[float]] = defaultdict(list)
    elapsed, previous = 0.0, _start(given)
    for answer in given:
        elapsed += min(max(answer.time - previous, 0), notes.LONGEST_SILENCE)
        previous = answer.time
        own[answer.player].append(answer)
        moments[answer.player].append(elapsed)
    words = {answer.wanted.casefold() for answer in given}
    marks = {}
    for player, _team, seconds_late in entrants:
        theirs, is_late = own[player], seconds_late >= notes.LATE_SECONDS
        # Older lessons kept no times, and did not record who came late.
        is_timed = not theirs or theirs[0].seconds is not None
        came = min([seconds_late if is_timed else elapsed, elapsed, *moments[player][:1]])
        found: list[Note] = ["late"] if is_late else []
        if notes.is_guessing(theirs, words):
            found.append("guessing")
        if notes.is_idle(moments[player], came, elapsed) or not (theirs or is_late):
            found.append("idle")
        elif notes.is_slow_but_careful(theirs):
            found.append("slow but careful")
        verdicts = [answer.verdict for answer in theirs]
        right, nearly = verdicts.count("right"), verdicts.count("nearly")
        marks[player] = Mark(len(theirs), right, nearly, tuple(found))
    return marks


def mark_rows(copy: sqlite3.Connection, members: Sequence[Member]) -> Iterator[MarkRow]:
    for group in dict.fromkeys(member.group for member in members):
        for lesson in lessons_of(copy, group):
            for _group, player in members:
                if mark := lesson.marks.get(player.id):
                    yield MarkRow(
                        lesson=lesson.id,
                        started=lesson.started,
                        deck=lesson.deck,
                        player=player.name,
                        player_id=player.id,
                        full_name=player.full_name,
                        group=group.name,
                        asked=mark.asked,
                        right=mark.right,
                        nearly=mark.nearly,
                        percent=mark.percent,
                        note=", ".join(mark.notes) or None,
                    )


def _start(given: Sequence[Answer]) -> float:
    """Return when the first question was asked."""
    return given[0].time - min(given[0].seconds or 0, notes.LONGEST_SILENCE)
