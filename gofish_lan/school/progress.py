"""Add up a group's results, for each pupil and each stretch of time."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from gofish_lan.school.results import SeatResult, Totals, seat_results
from gofish_lan.school.selection import members
from gofish_lan.store.archive import FinishedGame
from gofish_lan.store.row_types import GroupRow, PlayerRow

_MOST_POINTS = 40
"""More points than this would run together in a pupil's chart."""


class Period(NamedTuple):
    """A period is the stretch of time that one point of a chart stands for."""

    name: str
    start_of: Callable[[datetime], datetime]
    label: str
    """The label is a pattern for `str.format`, which is given the start of the period."""


def _day(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0)


_DATE = "{0.day} {0:%b %Y}"
_WITHIN_A_DAY = (
    Period("five minutes", lambda x: x.replace(minute=x.minute // 5 * 5, second=0), "{:%H:%M}"),
    Period("hour", lambda x: x.replace(minute=0, second=0), "{:%H:%M}"),
)
_LONGER = (
    Period("day", _day, _DATE),
    Period("week", lambda x: _day(x) - timedelta(days=x.weekday()), _DATE),
    Period("month", lambda x: _day(x).replace(day=1), "{:%b %Y}"),
    Period("year", lambda x: _day(x).replace(month=1, day=1), "{:%Y}"),
)


@dataclass
class Course:
    """A course adds up results in all, and for each period that has any, oldest first."""

    overall: Totals = field(default_factory=Totals)
    periods: dict[datetime, Totals] = field(default_factory=lambda: defaultdict(Totals))

    def add(self, result: SeatResult, period: Period) -> None:
        self.overall.add(result)
        self.periods[period.start_of(result.finished)].add(result)


class Progress(NamedTuple):
    """Progress holds all that the report's pages on card play are made from."""

    finishes: list[datetime]
    """These are the times at which the games ended."""
    period: Period
    everyone: Course
    """This is the course of all the people together.

    Programs and bots are not part of the class's figures.
    """
    pupils: list[tuple[PlayerRow, Course]]

    @property
    def days(self) -> int:
        return len(set(map(_day, self.finishes)))


def progress(copy: sqlite3.Connection, group: GroupRow, games: Iterable[FinishedGame]) -> Progress:
    players = [member.player for member in members(copy, [group])]
    results = [result for game in games for result in seat_results(game)]
    finishes = [result.finished for result in results if result.seat == 0]
    period = _period_for(finishes)
    everyone, courses = Course(), {player.id: Course() for player in players}
    for result in results:
        if course := courses.get(result.player_id or ""):
            course.add(result, period)
            if result.kind == "person":
                everyone.add(result, period)
    pupils = [
        (player, courses[player.id])
        for player in players
        if courses[player.id].periods or (player.kind == "person" and not player.removed)
    ]
    return Progress(finishes, period, everyone, pupils)


def _period_for(finishes: Sequence[datetime]) -> Period:
    """Return the shortest period that does not crowd the charts."""
    periods = _LONGER if len(set(map(_day, finishes))) > 1 else _WITHIN_A_DAY
    fitting = (x for x in periods if len(set(map(x.start_of, finishes))) <= _MOST_POINTS)
    return next(fitting, periods[-1])
