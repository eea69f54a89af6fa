import re
from html import unescape

import pytest

from tests.bench.big_folder import fill
from tests.school import two_classes
from tests.school.outputs import body, overview, report, text
from tests.school.two_classes import AWKWARD, csv_rows
from tests.store.samples import frozen, run_sql


@pytest.fixture
def folder(tmp_path):
    return two_classes.fill(tmp_path / "data")


def card(page, name):
    return next(x for x in body(page).iter("article") if x.findtext("h3/bdi") == name)


@pytest.mark.parametrize("group", ["4A", "4B"])
def test_it_agrees_with_the_groups_export(folder, group):
    page, rows = report(folder, "--group", group), csv_rows(folder, "--group", group)
    assert {row["player"].lstrip("'") for row in rows} == overview(page).keys() - {"Kit"}
    for name, shown in overview(page).items():
        own = [row for row in rows if row["player"].lstrip("'") == name]
        places = [int(row["place"]) for row in own]
        wins = sum(row["place"] == "1" and row["forced_percent"] != "100" for row in own)
        assert (shown["Games"], shown["Wins"]) == (str(len(own)), str(wins))
        if places:
            assert shown["Average place"] == f"{sum(places) / len(places):.1f}"
            counts = re.findall(r"(\d)\w\w × (\d+)", text(card(page, name)))
            assert {int(x): int(n) for x, n in counts} == {x: places.count(x) for x in places}


def test_it_is_of_the_group_last_in_use_with_names_as_text_and_those_yet_to_play(folder):
    shown = overview(report(folder))
    assert shown.keys() == {"Mia", "Zoë", "Kit", *AWKWARD}
    assert (shown["Zoë"]["Full name"], shown["Kit"]["Games"]) == ("Zoë <i> Adé", "0")


def test_a_game_that_was_played_for_a_pupil_has_a_place_but_no_share(folder):
    chart = card(report(folder), "Mia").find("svg")
    places = [dot.get("cx") for dot in chart.findall("circle[@class='place']")]
    assert (len(places), len(chart.findall("rect"))) == (3, 3)
    assert [dot.get("cx") for dot in chart.findall("circle[@class='own']")] == places[1:]


def test_a_dot_stands_as_high_as_its_share(folder):
    page = report(folder, "--group", "4B")
    shown, chart = overview(page)["Omar"], card(page, "Omar").find("svg")
    top, _, bottom = (float(re.search(r" (.*)H", x.get("d"))[1]) for x in chart.findall("path")[:3])
    height = (bottom - float(chart.find("circle").get("cy"))) / (bottom - top)
    assert height == pytest.approx(int(shown["Taken"]) / int(shown["Sure hits"]), abs=0.002)


def test_it_fetches_nothing_and_holds_no_code(folder):
    page = report(folder)
    assert not re.search(r'<script|<link|<img|src=|url\(|@import|href="[^#]|https?:', page)
    assert not re.search(r"(?i)B7D ?3\dB", unescape(page))


def test_it_holds_no_code_that_an_old_release_took_for_a_name(tmp_path):
    path = frozen(tmp_path / "old", "3-results")
    assert run_sql(path, "SELECT name FROM players WHERE code = 'T7NWDQ'") == [("Lena",)]
    assert run_sql(path, "SELECT count(*) FROM players WHERE name = 't7n wdqx'") == [(1,)]
    page = report(two_classes.as_office(path))
    assert overview(page)["Player 1"]["Games"] == "1"
    assert not re.search("(?i)T7N ?WDQ", page)


def test_an_empty_group_and_the_released_format(folder, tmp_path):
    assert "No game has been finished yet." in report(folder, "--group", "main")
    assert overview(report(frozen(tmp_path / "old", 1).parent)).keys() == {"Ben", "Zoë"}


@pytest.mark.slow
def test_years_of_games_are_drawn_with_few_dots(tmp_path):
    fill(folder := tmp_path / "data", games=400, names=300)
    run_sql(folder / "gofish.db", "UPDATE games SET finished_at = 1.7e9 + id * 2 * 86400")
    page = report(folder)
    assert len(overview(page)) == 300
    assert "a dot for each month" in page
    assert 24 < len(body(page).find("section/svg").findall("circle")) < 30
