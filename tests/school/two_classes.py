"""A data folder with two classes, each of which has a Mia."""

import csv
from contextlib import closing
from dataclasses import replace

from gofish_lan.cli.main import main
from gofish_lan.engine.rules import PRESETS
from gofish_lan.store import database, events, games, groups, players, ratings
from gofish_lan.store.row_types import EntrantRow, EventRow, RatingRow, Round
from gofish_lan.values.results import RatingChange
from tests.store.samples import apply, dealt, id_of, person, played, result_of

AWKWARD = ("May 5", "1e5", "TRUE", "=1+1", "<script>&amp;")
WEEK = 7 * 86400
FIRST_DAY = 1_780_000_000


def fill(folder):
    """In 4A, game 1 was all played for Mia, 2 and 3 are a tournament, and 4 is in season 2."""
    folder.mkdir()
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, groups.use("4B", 1), groups.use("4A", 2))
        a, b = groups.named(db, "4A"), groups.named(db, "4B")
        full_names = {"Mia": "Mia Larsen", "Zoë": "Zoë <i> Adé", "Kit": "Kit Adé"}
        for number, name in enumerate([*full_names, *AWKWARD]):
            row = person(name, code=f"B7D3{number}B", full_name=full_names.get(name))
            players.put(a.id, row)(db)
        apply(db, players.put(b.id, person("Mia", id="b-mia")), players.put(b.id, person("Omar")))
        for key in ("cup", "shield"):
            row = EventRow(
                key, "tournament", PRESETS["classic"], 1, 0, 0, 1, "podium", 0, FIRST_DAY
            )
            apply(db, events.put(a.id, row))
            apply(db, *(events.enter(key, EntrantRow(id_of(name))) for name in ("Mia", "Zoë")))
        _play(db, a, 1, ["Mia", "Zoë"], forced_seat=0)
        _play(db, a, 2, ["Mia", "Zoë"], round=Round("cup", 1))
        _play(db, a, 3, ["Zoë", "Mia"], round=Round("shield", 1))
        groups.start_season(a.id, 3)(db)
        _play(db, a := groups.named(db, "4A"), 4, ["Zoë", *AWKWARD], table="007")
        _play(db, b, 5, ["Mia", "Omar"], players=("b-mia", id_of("Omar")))
        games.rate(4, 0, RatingChange(1000, 1120))(db)
        ratings.put(a.season, RatingRow(id_of("Zoë"), 27, 8, 1, 1))(db)
    return folder


def _play(db, group, game, names, forced_seat=None, **fields):
    record = played(names, game)
    games.begin(group.id, group.season, dealt(game, record)._replace(**fields))(db)
    for number, (move, before) in enumerate(zip(record.moves, record.positions(), strict=False)):
        games.add_move(game, number, move, before.public.turn == forced_seat)(db)
    result = result_of(record, unplayed=[] if forced_seat is None else [forced_seat])
    games.finish(game, record, result, FIRST_DAY + game * WEEK, group.season)(db)


def as_office(path):
    """So that its report shows the card play, though it has had lessons."""
    with closing(database.open_for_writing(path)) as db:
        group = groups.current(db)
        apply(db, groups.set_switches(group.id, replace(group.switches, is_class=False)))
    return path.parent


def written(folder, *command):
    """The file that the command writes."""
    output = folder.with_name("output.xlsx" if "--xlsx" in command else "output")
    assert main([*command, "--data-dir", str(folder), "--output", str(output)]) == 0
    return output


def csv_rows(folder, *flags):
    text = written(folder, "export", "--csv", *flags).read_text(encoding="utf-8-sig")
    return list(csv.DictReader(text.splitlines()))
