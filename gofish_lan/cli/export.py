"""`gofish-lan export`. It only reads, so it may run beside a host."""

import argparse
import codecs
import csv
import json
import sqlite3
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.league.tournament import points_for
from gofish_lan.store import database, games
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
    with (
        closing(database.open_for_reading(path)) as connection,
        open(options.output or sys.stdout.fileno(), "wb", closefd=bool(options.output)) as raw,
    ):
        file = codecs.getwriter(encoding)(raw)
        try:
            (_write_rows if options.csv else _write_records)(games.finished(connection), file)
        except (sqlite3.Error, Refusal, LookupError, TypeError, ValueError) as error:
            raise database.unusable(path, error) from None
    return 0


def _write_records(finished: Iterable[games.StoredGame], file: codecs.StreamWriter) -> None:
    for game in finished:
        where = {
            key: game.details[key]
            for key in ("table", "tournament", "round")
            if key in game.details
        }
        record = game.record.to_map() | where | {"finished": _when(game)}
        file.write(json.dumps(record, ensure_ascii=False) + "\n")


def _write_rows(finished: Iterable[games.StoredGame], file: codecs.StreamWriter) -> None:
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for game in finished:
        writer.writerows(_rows(game))


def _rows(stored: games.StoredGame) -> Iterator[tuple[object, ...]]:
    record, details, game = stored.record, stored.details, stored.record.replay()
    if game.outcome is None:
        raise ValueError
    for seat, name in enumerate(record.players):
        yield (
            stored.id,
            _when(stored),
            details["table"],
            details.get("tournament", ""),
            details.get("round", ""),
            record.rules.preset or "custom",
            len(record.players),
            seat,
            _as_text(name),
            details["kinds"][seat],
            game.outcome.places[seat],
            len(game.sets[seat]),
            points_for(game.outcome, seat),
        )


def _as_text(name: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking a name for a formula or a number."""
    first = unicodedata.normalize("NFKC", name)[:1]
    return f"'{name}" if first in "=+-@'" or not any(map(str.isalpha, name)) else name


def _when(game: games.StoredGame) -> str:
    return datetime.fromtimestamp(game.finished_at or 0).isoformat(" ", "seconds")
