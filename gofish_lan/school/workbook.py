"""Write the export as an xlsx workbook. Its cells have types, so it opens alike in every locale."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from io import BytesIO

from xlsxwriter import Workbook

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import width
from gofish_lan.host.events.scoring import SCORE_SHEETS
from gofish_lan.host.ladder.rating import rating_points
from gofish_lan.host.players.player import Player
from gofish_lan.practice.hardest import LESSON_SUFFIX
from gofish_lan.school.asks import Asks
from gofish_lan.school.marks import MarkRow, mark_rows
from gofish_lan.school.misses import missed
from gofish_lan.school.results import (
    SHARED_COLUMNS,
    Totals,
    local_time,
    seat_results,
)
from gofish_lan.school.selection import Member
from gofish_lan.store import answers, events, players, ratings
from gofish_lan.store.archive import FinishedGame
from gofish_lan.values.results import Answer

Value = str | int | float | datetime | None
Row = tuple[Value, ...]

MOST_ROWS = 1_048_575

_ASKS = ("forced_share", "sure_hits", "sure_hits_taken", "taken_share")
_GAMES = (*SHARED_COLUMNS, *_ASKS, "exact_points")
_PLAYERS = (
    *("player", "full_name", "group", "kind", "games", "wins", "average_place", "sets"),
    *("rating", *_ASKS, "last_played", "player_id"),
)
_TOURNAMENTS = (
    *("tournament", "group", "ended", "rules", "rounds"),
    *("place", "player", "points", "games", "wins", "player_id"),
)
_MISSES = (
    *("scope", "player", "group", "deck", "card", "family", "picked"),
    *("wrong", "tries", "wrong_share", "player_id"),
)
_NUMBER_FORMATS = {
    "wrong_share": "0%",
    "forced_share": "0%",
    "taken_share": "0%",
    "average_place": "0.0",
    "exact_points": "0.00",
    **dict.fromkeys(("started", "finished", "ended", "last_played"), "yyyy-mm-dd hh:mm"),
}
_DATE_COLUMNS = 16
_FILTER_BUTTON_COLUMNS = 4
_WIDEST = 40


def workbook(
    copy: sqlite3.Connection,
    games: Iterable[FinishedGame],
    members: Sequence[Member],
    with_class: bool = True,
) -> bytes:
    """Return a workbook of these games, and of these members' marks, totals, events and misses."""
    seats: list[Row] = []
    totals: dict[str | None, Totals] = defaultdict(Totals)
    for game in games:
        for result in seat_results(game):
            shared = (getattr(result, column) for column in SHARED_COLUMNS)
            seats.append((*shared, *_asks(result.asks), result.exact_points))
            totals[result.player_id].add(result)
    if len(seats) > MOST_ROWS:
        raise Refusal("These games need more rows than a sheet has. Choose a --group, or --csv.")
    sheets: list[tuple[str, Sequence[str], list[Row]]] = [
        ("Games", _GAMES, seats),
        ("Players", _PLAYERS, list(_player_rows(copy, members, totals))),
        ("Tournaments", _TOURNAMENTS, list(_tournament_rows(copy, members))),
    ]
    if marks := list(mark_rows(copy, members)):
        sheets[:0] = [
            ("Marks", MarkRow._fields, list(marks)),
            ("Gradebook", *_gradebook(marks, members)),
        ]
    if misses := list(_miss_rows(copy, members, with_class)):
        sheets.append(("Misses", _MISSES, misses))
    # Temporary files would carry names out of the data folder.
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        for title, columns, rows in sheets:
            _add_sheet(book, title, columns, rows)
    return file.getvalue()


def _gradebook(marks: Sequence[MarkRow], members: Sequence[Member]) -> tuple[list[str], list[Row]]:
    """Return the headings and rows of a sheet with a column for each lesson.

    An absent pupil has an empty cell, and one who sat idle throughout has 0.
    """
    lessons = {x.lesson: _lesson_heading(x) for x in marks}
    percents: dict[str, dict[str, int | None]] = defaultdict(dict)
    for mark in marks:
        was_idle = not mark.asked and "idle" in (mark.note or "")
        percents[mark.player_id][mark.lesson] = 0 if was_idle else mark.percent
    rows: list[Row] = [
        (player.name, player.full_name, group.name, *map(percents[player.id].get, lessons))
        for group, player in members
        if player.id in percents
    ]
    return ["player", "full_name", "group", *lessons.values()], rows


def _lesson_heading(mark: MarkRow) -> str:
    cards = ", hardest cards" if mark.lesson.endswith(LESSON_SUFFIX) else ""
    return f"{mark.started:%Y-%m-%d %H:%M} {mark.deck}{cards}"


def _asks(asks: Asks) -> Row:
    return asks.forced_share, asks.chances, asks.taken, asks.taken_share


def _player_rows(
    copy: sqlite3.Connection, members: Sequence[Member], totals: Mapping[str | None, Totals]
) -> Iterator[Row]:
    seasons = {member.group.season for member in members}
    rated = {x.player: rating_points(x) for season in seasons for x in ratings.load(copy, season)}
    for group, player in members:
        own = totals.get(player.id, Totals())
        if own.games or not player.removed:
            yield (
                *(player.name, player.full_name, group.name, player.kind),
                *(own.games, own.wins, own.average_place, own.sets, rated.get(player.id)),
                *(*_asks(own.asks), own.last_played, player.id),
            )


def _tournament_rows(copy: sqlite3.Connection, members: Sequence[Member]) -> Iterator[Row]:
    """Yield the standings of each tournament and lesson, added up by the host's own score sheet."""
    wanted = {member.player.id for member in members}
    for group in dict.fromkeys(member.group for member in members):
        everyone = {row.id: Player.from_row(row) for row in players.load(copy, group.id)}
        for event in events.of_group(copy, group.id):
            scores = SCORE_SHEETS[event.kind]()
            scores.read(copy, event.id)
            ended = local_time(event.ended_at) if event.ended_at else None
            about = (event.id, group.name, ended, event.rules.preset or "custom", event.rounds)
            for x in scores.standings(everyone):
                if x.id in wanted:
                    yield (*about, x.place, x.name, x.points, x.games, x.wins, x.id)


def _miss_rows(
    copy: sqlite3.Connection, members: Sequence[Member], with_class: bool
) -> Iterator[Row]:
    for group in dict.fromkeys(member.group for member in members) if with_class else ():
        everybodys = answers.of_group(copy, group.id)
        yield from (("class", None, group.name, *miss, None) for miss in _misses(everybodys))
    for group, player in members:
        own = answers.of_player(copy, player.id)
        yield from (("pupil", player.name, group.name, *x, player.id) for x in _misses(own))


def _misses(given: Iterable[Answer]) -> Iterator[Row]:
    for face, tries in missed(given):
        picked = "; ".join(
            family + (f" ({times})" if len(tries.wrong) > 1 else "")
            for family, times in tries.wrong.most_common()
        )
        wrong = tries.wrong.total()
        yield (*face, picked, wrong, tries.total, wrong / tries.total)


def _add_sheet(book: Workbook, title: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    sheet = book.add_worksheet(title)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    as_heading = book.add_format({"bold": True, "bg_color": "#DDEBF1"})
    # This keeps a cell text even after somebody has edited it.
    as_text = book.add_format({"num_format": "@"})
    for index, column in enumerate(columns):
        values = [row[index] for row in rows]
        widest = max(map(_width, set(values)), default=0)
        needed = max(widest + 2, len(column) + _FILTER_BUTTON_COLUMNS)
        sheet.set_column(index, index, min(needed, _WIDEST))
        sheet.write_string(0, index, column, as_heading)
        number_format = _NUMBER_FORMATS.get(column)
        as_number = book.add_format({"num_format": number_format}) if number_format else None
        # Left to choose a cell's type, the library would make a formula of `=1+1`.
        for number, value in enumerate(values, 1):
            if isinstance(value, str):
                sheet.write_string(number, index, value, as_text)
            elif isinstance(value, datetime):
                sheet.write_datetime(number, index, value, as_number)
            elif value is not None:
                sheet.write_number(number, index, value, as_number)


def _width(value: Value) -> int:
    if isinstance(value, datetime):
        return _DATE_COLUMNS
    return width(value) if isinstance(value, str) else len(str(round(value or 0)))
