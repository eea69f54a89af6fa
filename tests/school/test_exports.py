"""Choosing games, the CSV's columns, the workbook, and where output may go."""

import json
from datetime import datetime

import pytest
from openpyxl import load_workbook

from gofish_lan.cli.main import main
from tests.school import two_classes
from tests.school.outputs import sheets
from tests.school.two_classes import AWKWARD, FIRST_DAY, WEEK, csv_rows, written
from tests.store.samples import files_in, id_of, run_sql


@pytest.fixture
def folder(tmp_path):
    return two_classes.fill(tmp_path / "data")


@pytest.mark.parametrize(
    ("flags", "games"),
    [
        ([], "12345"),
        (["--group", "4 a"], "1234"),
        (["--group", "main"], ""),
        (["--player", " ZOE "], "1234"),
        (["--player", "mia larsen"], "123"),
        (["--player", "Larsen"], "123"),
        (["--player", "b-mia"], "5"),
        (["--player", "mia", "--group", "4B"], "5"),
        (["--player", "Kit"], ""),
    ],
)
def test_games_are_chosen_by_group_and_player(folder, flags, games):
    assert {row["game"] for row in csv_rows(folder, *flags)} == set(games)
    assert len(written(folder, "export", *flags).read_bytes().splitlines()) == len(games)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--player", "Mia"], "any of: Mia (group 4B), Mia (group 4A). Add --group."),
        (["--player", "ade"], "any of: Kit, Zoë."),
        (["--player", "Omer", "--group", "4B"], "no player 'Omer'. Choose from: Omar, Mia."),
        (["--player", ""], "no player ''"),
        (["--group", "5C"], "no group '5C'. Choose from: 4A, 4B, main."),
        (["--xlsx"], "--output"),
    ],
)
def test_what_is_unclear_is_refused_with_the_choices(folder, capfd, flags, complaint):
    assert main(["export", "--data-dir", str(folder), *flags]) == 1
    out, error = capfd.readouterr()
    assert (out, len(error.splitlines())) == ("", 1)
    assert complaint in error


def test_the_new_columns_follow_the_old(folder):
    rows = csv_rows(folder)
    assert list(rows[0])[13:18] == ["player_id", "group", "season", "rating", "forced_percent"]
    assert [list(rows[at].values())[13:18] for at in (0, 1, 6, 12)] == [
        [id_of("Mia"), "4A", "1", "", "100"],
        [id_of("Zoë"), "4A", "1", "", "0"],
        [id_of("Zoë"), "4A", "2", "1120", "0"],
        ["b-mia", "4B", "1", "", "0"],
    ]
    assert [row["player"] for row in rows[7:11]] == ["'May 5", "'1e5", "'TRUE", "'=1+1"]
    assert rows[7]["table"] == "'007"


def test_a_renamed_player_is_one_player_under_todays_name(folder):
    run_sql(folder / "gofish.db", "UPDATE players SET name = 'Zo' WHERE name = 'Zoë'")
    names = [row["player"] for row in csv_rows(folder) if row["player_id"] == id_of("Zoë")]
    assert names == ["Zo"] * 4
    first = written(folder, "export").read_bytes().splitlines()[0]
    assert json.loads(first)["players"] == ["Mia", "Zo"]


def test_the_workbook_has_real_types_and_no_formula(folder):
    games = sheets(folder)["Games"]
    assert games[0]["finished"] == datetime.fromtimestamp(FIRST_DAY + WEEK)
    assert (games[0]["forced_share"], games[0]["sure_hits"], games[6]["rating"]) == (1, 0, 1120)
    assert [(row["table"], row["player"]) for row in games[7:12]] == [("007", x) for x in AWKWARD]
    for sheet in load_workbook(written(folder, "export", "--xlsx")):
        assert sheet.freeze_panes == "A2"
        for cell in (cell for row in sheet.rows for cell in row):
            assert cell.data_type in "snd"
            if cell.data_type == "s":
                assert sheet.column_dimensions[cell.column_letter].width > len(cell.value)


def test_totals_and_every_tournament_add_up_from_the_games(folder):
    found = sheets(folder, "--group", "4A")
    totals = {row["player"]: row for row in found["Players"]}
    assert totals.keys() == {"Mia", "Zoë", "Kit", *AWKWARD}
    assert (totals["Zoë"]["rating"], totals["Kit"]["full_name"]) == (1020, "Kit Adé")
    for name, row in totals.items():
        own = [game for game in found["Games"] if game["player"] == name]
        assert row["games"] == len(own)
        for column in ("sets", "sure_hits", "sure_hits_taken"):
            assert row[column] == sum(game[column] for game in own)

    def scores(rows):
        return {(x["tournament"], x["player"], x["place"], x["points"]) for x in rows}

    assert scores(found["Tournaments"]) == scores(x for x in found["Games"] if x["tournament"])
    assert len(found["Tournaments"]) == 4


def test_one_players_workbook_has_nobody_elses_totals(folder):
    found = sheets(folder, "--player", "Zoë")
    assert [row["player"] for row in found["Players"] + found["Tournaments"]] == ["Zoë"] * 3


@pytest.mark.parametrize("command", [["export"], ["export", "--xlsx"], ["report"]])
def test_no_output_replaces_a_file_of_the_data_folder(folder, tmp_path, capsys, command):
    for name in ("ssh_host_ed25519_key", "crashes.log"):
        (folder / name).write_text("precious")
    (tmp_path / "soft").symlink_to(folder / "gofish.db")
    (tmp_path / "hard").hardlink_to(folder / "gofish.db")
    before = files_in(folder)
    for output in (*folder.iterdir(), folder / "gofish.db-wal", "../soft", "../hard"):
        assert main([*command, "--data-dir", str(folder), "--output", str(folder / output)]) == 1
        assert "Write to another file" in capsys.readouterr().err
    assert files_in(folder) == before


def test_the_settings_file_names_the_folder_and_is_not_replaced(folder, tmp_path, capfd):
    (config := tmp_path / "host.toml").write_text(settings := 'data-dir = "data"')
    assert main(["export", "--config", str(config)]) == 0
    assert len(capfd.readouterr().out.splitlines()) == 5
    assert main(["report", "--config", str(config), "--output", str(config)]) == 1
    assert config.read_text() == settings


def test_a_name_that_looks_like_a_workbooks_markup_stays_text(folder):
    run_sql(folder / "gofish.db", "UPDATE players SET name = '<r><b/>&</r>' WHERE name = 'Zoë'")
    assert "<r><b/>&</r>" in [row["player"] for row in sheets(folder)["Players"]]
