"""`gofish-lan export`. It only reads, so it may run beside a host."""

import argparse
import codecs
import csv
import json
import sqlite3
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.read_only import SoundGames, check_output, snapshot_of
from gofish_lan.common.outputs import replacing
from gofish_lan.common.refusal import Refusal
from gofish_lan.school.csv_text import as_text, as_text_or_sum
from gofish_lan.school.marks import MarkRow, mark_rows
from gofish_lan.school.results import SHARED_COLUMNS, SeatResult, local_time, seat_results
from gofish_lan.school.selection import find_group, find_member, members
from gofish_lan.store import answers, groups
from gofish_lan.store.archive import FinishedGame, finished_games
from gofish_lan.store.row_types import ERASED_NAME, GroupRow

_TEXT_COLUMNS = ("table", "player", "player_id", "group", "deck", "full_name")
_ANSWER_COLUMNS = (
    *("time", "player", "player_id", "group", "deck", "card", "family", "picked", "right"),
    *("verdict", "reversed", "typed", "milliseconds"),
)


def run(options: argparse.Namespace) -> int:
    if options.xlsx and not options.output:
        raise Refusal("A workbook needs a file. Add --output games.xlsx.")
    folder = load_config(options).data_folder
    with snapshot_of(folder) as copy:
        if options.output:
            check_output(options.output, folder, options.config)
        group = None if options.group is None else find_group(copy, options.group)
        among = [group] if group else groups.every(copy)
        one = None if options.player is None else find_member(members(copy, among), options.player)
        group_id = group.id if group else None
        player_id = one.player.id if one else None
        games = SoundGames(finished_games(copy, group_id, player_id))
        chosen = [one] if one else members(copy, among)
        if options.marks:
            _write_text(options.output, "utf-8-sig", partial(_write_marks, mark_rows(copy, chosen)))
        elif options.answers:
            _write_text(
                options.output, "utf-8-sig", partial(_write_answers, copy, among, player_id)
            )
        elif options.xlsx:
            # openpyxl takes a while to load, and only this needs it.
            from gofish_lan.school.workbook import workbook

            with replacing(options.output) as file:
                file.write(workbook(copy, games, chosen, with_class=one is None))
        elif options.csv:
            # Without the byte order mark, Excel would garble the accents.
            _write_text(options.output, "utf-8-sig", partial(_write_rows, games))
        else:
            _write_text(options.output, "utf-8", partial(_write_records, games))
            if options.output and (kind := options.output.suffix[1:].lower()) in ("csv", "xlsx"):
                print(f"That is JSON. For a spreadsheet, add --{kind}.", file=sys.stderr)
    return games.report_damage()


def _write_text(
    output: Path | None, encoding: str, write: Callable[[codecs.StreamWriter], None]
) -> None:
    with replacing(output) if output else open(sys.stdout.fileno(), "wb", closefd=False) as raw:
        write(codecs.getwriter(encoding)(raw))


def _write_answers(
    copy: sqlite3.Connection, among: list[GroupRow], player: str | None, file: codecs.StreamWriter
) -> None:
    writer = csv.writer(file)
    writer.writerow(_ANSWER_COLUMNS)
    names = {member.player.id: member.player.name for member in members(copy, among)}
    given = [(x, group.name) for group in among for x in answers.of_group(copy, group.id)]
    for answer, group in sorted(given, key=lambda each: each[0].time):
        if player in (None, answer.player):
            who = names.get(answer.player or "", ERASED_NAME), answer.player or "", group
            cards = answer.deck, answer.card, answer.family, answer.picked
            texts = *(x and as_text(x) for x in who), *map(as_text_or_sum, cards)
            marked = int(answer.is_right), answer.verdict
            # A whole number, because a decimal point is not read as one in every locale.
            took = None if answer.seconds is None else round(1000 * answer.seconds)
            how = int(answer.is_reversed), int(answer.is_typed), took
            writer.writerow((local_time(answer.time), *texts, *marked, *how))


def _write_marks(marks: Iterable[MarkRow], file: codecs.StreamWriter) -> None:
    writer = csv.DictWriter(file, MarkRow._fields)
    writer.writeheader()
    writer.writerows(_with_text_kept(mark._asdict()) for mark in marks)


def _with_text_kept(row: dict[str, Any]) -> dict[str, Any]:
    return row | {column: as_text(row[column]) for column in _TEXT_COLUMNS if row.get(column)}


def _write_records(games: Iterable[FinishedGame], file: codecs.StreamWriter) -> None:
    for game in games:
        record = game.row.record.to_map() | {"table": game.row.table}
        if game.row.round:
            record |= {"tournament": game.row.round.event, "round": game.row.round.number}
        record["finished"] = str(local_time(game.finished_at))
        file.write(json.dumps(record, ensure_ascii=False) + "\n")


def _write_rows(games: Iterable[FinishedGame], file: codecs.StreamWriter) -> None:
    writer = csv.DictWriter(file, (*SHARED_COLUMNS, "forced_percent", "exact_points"))
    writer.writeheader()
    for game in games:
        writer.writerows(map(_row, seat_results(game)))


def _row(result: SeatResult) -> dict[str, object]:
    row = _with_text_kept({column: getattr(result, column) for column in SHARED_COLUMNS})
    row["exact_points"] = f"{result.exact_points:.8g}"
    # A whole number, because a decimal point is not read as one in every locale.
    share = result.asks.forced_share
    return row | {"forced_percent": None if share is None else round(100 * share)}
