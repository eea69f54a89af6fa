"""`gofish-lan export`. It only reads, so it may run beside a host."""

import argparse
import codecs
import csv
import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.league.tournament import points_for
from gofish_lan.store import database
from gofish_lan.store.archive import DamagedGame, FinishedGame, finished_games
from gofish_lan.store.data_folder import default_folder

_COLUMNS = (
    *("game", "finished", "table", "tournament", "round", "rules", "players"),
    *("seat", "player", "kind", "place", "sets", "points"),
)


def run(options: argparse.Namespace) -> int:
    path = (options.data_dir or default_folder()) / database.FILE_NAME
    if not path.is_file():
        raise Refusal(f"No host has kept games in {path.parent}. Check --data-dir.")
    if options.output and str(options.output.resolve()).startswith(str(path.resolve())):
        raise Refusal(f"{options.output} is the host's database. Choose another --output.")
    # Without the byte order mark, Excel would garble the accents.
    encoding = "utf-8-sig" if options.csv else "utf-8"
    damaged: list[int] = []
    with (
        finished_games(path) as games,
        open(options.output or sys.stdout.fileno(), "wb", closefd=bool(options.output)) as raw,
    ):
        write = _write_rows if options.csv else _write_records
        write(_readable(games, damaged), codecs.getwriter(encoding)(raw))
    for game in damaged:
        print(f"gofish-lan: Game {game} is damaged, and was left out.", file=sys.stderr)
    return 1 if damaged else 0


def _readable(
    games: Iterable[FinishedGame | DamagedGame], damaged: list[int]
) -> Iterator[FinishedGame]:
    for game in games:
        if isinstance(game, DamagedGame):
            damaged.append(game.id)
        else:
            yield game


def _write_records(games: Iterable[FinishedGame], file: codecs.StreamWriter) -> None:
    for game in games:
        record = game.row.record.to_map() | {"table": game.row.table}
        if game.row.round:
            record["tournament"], record["round"] = game.row.round
        file.write(json.dumps(record | {"finished": _when(game)}, ensure_ascii=False) + "\n")


def _write_rows(games: Iterable[FinishedGame], file: codecs.StreamWriter) -> None:
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for game in games:
        writer.writerows(_rows(game))


def _rows(game: FinishedGame) -> Iterator[tuple[object, ...]]:
    row, record = game.row, game.row.record
    for seat, name in enumerate(record.players):
        yield (
            row.id,
            _when(game),
            row.table,
            *(row.round or ("", "")),
            record.rules.preset or "custom",
            len(record.players),
            seat,
            _as_text(name),
            row.kinds[seat],
            game.outcome.places[seat],
            game.sets[seat],
            points_for(game.outcome, seat),
        )


def _as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking a name for a formula or a number."""
    first = unicodedata.normalize("NFKC", name)[:1]
    return f"'{name}" if first in "=+-@'" or not any(map(str.isalpha, name)) else name


def _when(game: FinishedGame) -> str:
    return datetime.fromtimestamp(game.finished_at).isoformat(" ", "seconds")
