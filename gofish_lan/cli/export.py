"""`gofish-lan export` only reads, so it may run beside a host."""

import argparse
import codecs
import csv
import json
import sqlite3
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial
from heapq import merge
from io import BytesIO
from itertools import repeat
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.read_only import SoundGames, check_output, database_in
from gofish_lan.common.outputs import replacing
from gofish_lan.common.refusal import Refusal
from gofish_lan.school.csv_text import as_text, as_text_or_sum
from gofish_lan.school.marks import MarkRow, mark_rows
from gofish_lan.school.results import SHARED_COLUMNS, SeatResult, local_time, seat_results
from gofish_lan.school.selection import Member, find_group, find_member, members
from gofish_lan.store import answers, archive, groups
from gofish_lan.store.archive import FinishedGame, finished_games
from gofish_lan.store.row_types import ERASED_NAME, GroupRow
from gofish_lan.values.results import Answer

_TEXT_COLUMNS = ("table", "player", "player_id", "group", "deck", "full_name")
_ANSWER_COLUMNS = (
    *("time", "player", "player_id", "group", "deck", "card", "family", "picked", "right"),
    *("verdict", "reversed", "typed", "milliseconds"),
)
_CsvText = codecs.getwriter("utf-8-sig")
"""Without the byte order mark, Excel would garble the accents."""


class _Wanted(NamedTuple):
    """The flags ask for one group or all of them, and for one of their members or all of them."""

    groups: list[GroupRow]
    members: list[Member]
    group_id: int | None
    player_id: str | None


def run(options: argparse.Namespace) -> int:
    if options.xlsx and not options.output:
        raise Refusal("A workbook needs a file. Add --output games.xlsx.")
    folder = load_config(options).data_folder
    path = database_in(folder)
    if options.answers:
        # The answers take less room as CSV than a snapshot of the database would.
        table = archive.read(path, partial(_answers_as_csv, options))
        with _output(options, folder) as file:
            file.write(table)
        return 0
    with archive.snapshot(path) as copy:
        wanted = _wanted(copy, options)
        games = SoundGames(finished_games(copy, wanted.group_id, wanted.player_id))
        with _output(options, folder) as file:
            if options.xlsx:
                # Only a workbook needs its library, which takes a while to load.
                from gofish_lan.school.workbook import workbook

                file.write(workbook(copy, games, wanted.members, with_class=not wanted.player_id))
            elif options.marks:
                _write_marks(mark_rows(copy, wanted.members), _CsvText(file))
            elif options.csv:
                _write_rows(games, _CsvText(file))
            else:
                _write_records(games, file)
    if options.output and not (options.xlsx or options.marks or options.csv):
        kind = options.output.suffix[1:].lower()
        if kind in ("csv", "xlsx"):
            print(f"That is JSON. For a spreadsheet, add --{kind}.", file=sys.stderr)
    return games.report_damage()


def _wanted(connection: sqlite3.Connection, options: argparse.Namespace) -> _Wanted:
    group = None if options.group is None else find_group(connection, options.group)
    among, group_id = ([group], group.id) if group else (groups.every(connection), None)
    everyone = members(connection, among)
    if options.player is None:
        return _Wanted(among, everyone, group_id, None)
    one = find_member(everyone, options.player)
    return _Wanted(among, [one], group_id, one.player.id)


def _output(options: argparse.Namespace, folder: Path) -> AbstractContextManager[BinaryIO]:
    if not options.output:
        return open(sys.stdout.fileno(), "wb", closefd=False)
    check_output(options.output, folder, options.config)
    return replacing(options.output)


def _answers_as_csv(options: argparse.Namespace, connection: sqlite3.Connection) -> bytes:
    wanted = _wanted(connection, options)
    names = {member.player.id: member.player.name for member in wanted.members}
    of_each_group = [
        zip(answers.by_time(connection, group.id, wanted.player_id), repeat(group.name))
        for group in wanted.groups
    ]
    table = BytesIO()
    writer = csv.writer(_CsvText(table))
    writer.writerow(_ANSWER_COLUMNS)
    for answer, group in merge(*of_each_group, key=lambda each: each[0].time):
        writer.writerow(_answer_row(answer, names.get(answer.player or "", ERASED_NAME), group))
    return table.getvalue()


def _answer_row(answer: Answer, name: str, group: str) -> tuple[object, ...]:
    who = as_text(name), answer.player and as_text(answer.player), as_text(group)
    cards = map(as_text_or_sum, (answer.deck, answer.card, answer.family, answer.picked))
    marked = int(answer.is_right), answer.verdict
    # This is a whole number, because a decimal point is not read as one in every locale.
    milliseconds = None if answer.seconds is None else round(1000 * answer.seconds)
    how = int(answer.is_reversed), int(answer.is_typed), milliseconds
    return (local_time(answer.time), *who, *cards, *marked, *how)


def _write_marks(marks: Iterable[MarkRow], file: codecs.StreamWriter) -> None:
    writer = csv.DictWriter(file, MarkRow._fields)
    writer.writeheader()
    writer.writerows(_with_text_kept(mark._asdict()) for mark in marks)


def _with_text_kept(row: dict[str, Any]) -> dict[str, Any]:
    return row | {column: as_text(row[column]) for column in _TEXT_COLUMNS if row.get(column)}


def _write_records(games: Iterable[FinishedGame], file: BinaryIO) -> None:
    for game in games:
        record = game.row.record.to_map() | {"table": game.row.table}
        if game.row.round:
            record |= {"tournament": game.row.round.event, "round": game.row.round.number}
        record["finished"] = str(local_time(game.finished_at))
        file.write(json.dumps(record, ensure_ascii=False).encode() + b"\n")


def _write_rows(games: Iterable[FinishedGame], file: codecs.StreamWriter) -> None:
    writer = csv.DictWriter(file, (*SHARED_COLUMNS, "forced_percent", "exact_points"))
    writer.writeheader()
    for game in games:
        writer.writerows(map(_row, seat_results(game, judges_asks=False)))


def _row(result: SeatResult) -> dict[str, object]:
    row = _with_text_kept({column: getattr(result, column) for column in SHARED_COLUMNS})
    row["exact_points"] = f"{result.exact_points:.8g}"
    # This is a whole number, because a decimal point is not read as one in every locale.
    share = result.asks.forced_share
    return row | {"forced_percent": None if share is None else round(100 * share)}
