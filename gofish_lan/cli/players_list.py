"""`gofish-lan players list` only reads, so it may run beside a host."""

import argparse
import json
import sqlite3

from gofish_lan.cli.config import Config
from gofish_lan.cli.read_only import chosen_group, database_in
from gofish_lan.common.safe_text import aligned
from gofish_lan.host.ladder.rating import rating_points
from gofish_lan.school.selection import members
from gofish_lan.store import archive, ratings

_HEADINGS = {
    "name": "Name",
    "full_name": "Full name",
    "rating": "Rating",
    "games": "Games",
    "code": "Rejoin code",
}


def list_players(config: Config, options: argparse.Namespace) -> None:
    path = database_in(config.data_folder)
    rows = archive.read(path, lambda connection: _rows(connection, config.group))
    keys = [key for key in ("id", *_HEADINGS) if key != "code" or options.codes]
    if options.json:
        print(json.dumps([{key: row[key] for key in keys} for row in rows]))
    elif rows:
        _print_table([row | {"name": _label(row)} for row in rows], keys)
    else:
        print("There are no players yet.")


def _rows(connection: sqlite3.Connection, group_name: str | None) -> list[dict[str, object]]:
    group = chosen_group(connection, group_name)
    rated = {row.player: rating_points(row) for row in ratings.load(connection, group.season)}
    everyone = (member.player for member in members(connection, [group]))
    return [player._asdict() | {"rating": rated.get(player.id)} for player in everyone]


def _label(row: dict[str, object]) -> str:
    """Mark those who get no slip."""
    if row["removed"]:
        return f"{row['name']} (removed)"
    return f"{row['name']} (bot)" if row["kind"] != "person" else str(row["name"])


def _print_table(entries: list[dict[str, object]], wanted: list[str]) -> None:
    keys = [key for key in _HEADINGS if key in wanted]
    rows = [["" if entry[key] is None else str(entry[key]) for key in keys] for entry in entries]
    print(aligned([[_HEADINGS[key] for key in keys], *rows]))
