import csv
import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from gofish_lan.store import database, erasures, games, players
from tests.store import samples
from tests.store.samples import (
    GROUP,
    SEASON,
    add_old_games,
    apply,
    count,
    dealt,
    files_in,
    frozen,
    id_of,
    person,
    played,
    run_sql,
    whole_game,
)
from tests.support.cases import slow_except
from tests.support.hosts import GOFISH, gofish_here
from tests.support.tools import path_of

SAMPLES = Path(samples.__file__).parent


def export(folder, *flags):
    return gofish_here("export", "--data-dir", folder, *flags)


def export_as_a_process(folder, *flags, before=()):
    command = [*before, *GOFISH, "export", "--data-dir", folder, *flags]
    return subprocess.run(command, capture_output=True, env=os.environ | {"TZ": "UTC"})


def with_games(folder, number, names=("Ada", "Ben")):
    connection = database.open_for_writing(folder / database.FILE_NAME)
    apply(connection, *(players.put(GROUP, person(name)) for name in names))
    for game in range(1, number + 1):
        apply(connection, *whole_game(game, names))
    return connection


def test_the_export_replays_and_its_csv_keeps_names_as_text(tmp_path):
    names = ('Zoë, "Z"', "=1+1", "007")
    with closing(with_games(tmp_path, 1, names)) as running:
        games.begin(GROUP, SEASON, dealt(2, played(names, 2)))(running)
        records = export(tmp_path).stdout
        export(tmp_path, "--csv", "--output", path := tmp_path / "out.csv")
    replayed = subprocess.check_output([*GOFISH, "replay", "--json", "-"], input=records.encode())
    assert json.loads(replayed) == played(names).result()
    assert path.read_bytes().startswith(b"\xef\xbb\xbfgame,")
    rows = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == ['Zoë, "Z"', "'=1+1", "'007"]


def with_its_result(line, game):
    """Add to a released record the places and sets that the released CSV gives its game."""
    rows = list(csv.DictReader((SAMPLES / "rows-1.csv").read_text("utf-8-sig").splitlines()))
    seats = rows[2 * game - 2 : 2 * game]
    places, sets = ([int(seat[column]) for seat in seats] for column in ("place", "sets"))
    result = {"places": places, "sides": [0, 1], "sets": sets, "gave_up": [], "unplayed": []}
    return line.replace(b'"table":', f'"stored_result": {json.dumps(result)}, "table":'.encode())


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "sample"), [((), "records-1.jsonl"), (["--csv"], "rows-1.csv")])
def test_format_1_exports_as_it_was_released_before_and_after_migrating(tmp_path, flags, sample):
    add_old_games(path := frozen(tmp_path, 1), [3])
    released = (SAMPLES / sample).read_bytes().splitlines()
    released = [line.replace(b'"decks": 1,', b'"decks": 1, "ranks": 13,') for line in released]
    last_rule = b'"lucky_draw": false'
    released = [line.replace(last_rule, last_rule + b', "teams": false') for line in released]
    if not flags:
        released = list(map(with_its_result, released, (1, 2)))
    lines = export_as_a_process(tmp_path, *flags).stdout.splitlines()
    assert [line.rsplit(b",", 6)[0] if flags else line for line in lines] == released
    database.open_for_writing(path).close()
    assert export_as_a_process(tmp_path, *flags).stdout.splitlines() == lines


@pytest.mark.parametrize(
    "read_only", [False, pytest.param(True, marks=pytest.mark.needs("setpriv"))]
)
@pytest.mark.parametrize("kept", slow_except(["gofish.db", "gofish.db gofish.db-wal", "*"], "*"))
def test_no_file_is_changed_or_added(tmp_path, kept, read_only):
    """The host was killed with a game in the log, and its folder copied more or less whole."""
    path, folder = frozen(tmp_path / "data", 1), tmp_path / "copy"
    folder.mkdir()
    with closing(sqlite3.connect(path)) as running:
        count(running, "games")
        add_old_games(path, [3])
        for file in (file for pattern in kept.split() for file in path.parent.glob(pattern)):
            shutil.copy(file, folder)
    without_privilege = []
    if read_only:
        for file in (*folder.iterdir(), folder):
            file.chmod(0o500)
        if os.geteuid() == 0:
            without_privilege = [path_of("setpriv"), "--bounding-set=-dac_override"]
    before = files_in(folder)
    done = export_as_a_process(folder, before=without_privilege)
    folder.chmod(0o700)
    assert (done.returncode, done.stderr) == (0, b"")
    assert len(done.stdout.splitlines()) == (1 if kept == "gofish.db" else 2)
    assert files_in(folder) == before


@pytest.mark.parametrize(("flags", "lines"), [((), 2), (["--csv"], 5)])
@pytest.mark.parametrize("stored_as", ["format 1", "migrated", "format 2"])
def test_a_damaged_game_is_named_and_the_others_are_exported(tmp_path, stored_as, flags, lines):
    if stored_as == "format 2":
        with closing(with_games(tmp_path, 3)) as connection:
            connection.execute("UPDATE games SET moves = x'7f' WHERE id = 1")
    else:
        add_old_games(path := frozen(tmp_path, 1), [3, 4])
        run_sql(path, "UPDATE moves SET move = x'c1' WHERE game = 1 AND number = 0")
        if stored_as == "migrated":
            database.open_for_writing(path).close()
    done = export(tmp_path, *flags)
    assert (done.returncode, len(done.stdout.splitlines())) == (1, lines)
    assert done.stderr.splitlines() == ["gofish-lan: Game 1 is damaged, and was left out."]


@pytest.mark.slow
def test_an_export_that_stands_open_does_not_hold_up_an_erasure(tmp_path):
    command = [*GOFISH, "export", "--data-dir", tmp_path]
    with (
        closing(with_games(tmp_path, 200)) as running,
        subprocess.Popen(command, stdout=subprocess.PIPE) as pager,
    ):
        assert b"Ada" in pager.stdout.readline()
        players.erase(id_of("Ada"))(running)
        assert erasures.wipe(tmp_path / database.FILE_NAME)
        assert pager.poll() is None
        assert len(pager.stdout.readlines()) == 199


def test_a_file_that_is_no_database_gives_one_line_and_leaves_the_output_alone(tmp_path):
    (tmp_path / database.FILE_NAME).write_text("Dear diary" * 500)
    (output := tmp_path / "out").write_text("last week's")
    done = export(tmp_path, "--output", output)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, output.read_text()) == (1, "last week's")
    assert "is damaged" in line
