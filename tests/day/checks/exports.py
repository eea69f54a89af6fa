"""The CSV, the workbook and the report, as their commands write them."""

import csv

from bs4 import BeautifulSoup
from openpyxl import load_workbook

from gofish_lan.cli.main import main
from tests.day.cast import PROGRAMS
from tests.day.checks.standings import event_line, ladder_line
from tests.day.registry import costly_check
from tests.day.stored import rounded


def _written(day, name, *command):
    folder = day.room.folder
    file = folder.with_name(f"{folder.name}-{name}")
    assert main([*command, "--data-dir", str(folder), "--output", str(file)]) == 0
    return file


def _check_seat_rows(day, rows):
    columns = ("game", "seat", "place", "sets", "points")
    written = [tuple(int(row[column]) for column in columns) for row in rows]
    stored = [
        (game.id, seat.number, seat.place, seat.sets, rounded(game.points(seat)))
        for game in day.stored.games.values()
        for seat in game.seats
    ]
    assert sorted(written) == stored


def _games_and_wins(day):
    """By name."""
    totals = {}
    for actor in day.cast:
        seats = day.stored.seats_of(actor.id)
        totals[actor.name] = len(seats), sum(seat in game.winners for game, seat in seats)
    return totals


def _rows_of(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


@costly_check
def the_csv_has_the_stored_results(day):
    with _written(day, "games.csv", "export", "--csv").open(encoding="utf-8-sig") as file:
        _check_seat_rows(day, csv.DictReader(file))


@costly_check
def the_workbook_adds_up_the_stored_results(day):
    book = load_workbook(_written(day, "games.xlsx", "export", "--xlsx"))
    _check_seat_rows(day, _rows_of(book["Games"]))
    players = _rows_of(book["Players"])
    assert {row["player"]: (row["games"], row["wins"]) for row in players} == _games_and_wins(day)
    for row in players:
        rating, games, _wins = ladder_line(day, row["player_id"])
        assert row["rating"] == (rating if games else None)
    for row in _rows_of(book["Tournaments"]):
        points, games, wins = event_line(day, row["tournament"], row["player_id"])
        assert (row["points"], row["games"], row["wins"]) == (rounded(points), games, wins)


@costly_check
def the_report_adds_up_the_stored_results(day):
    page = _written(day, "report.html", "report").read_text(encoding="utf-8")
    if 'id="knows"' in page and 'id="play"' not in page:
        assert day.room.host.runtime.is_class
        return
    written = {}
    for row in BeautifulSoup(page, "html.parser").select("#play tbody tr"):
        games, wins, *_rest = row.find_all("td")
        written[row.bdi.text] = int(games.text), int(wins.text)
    expected = _games_and_wins(day)
    # The report leaves out a program that has finished no game.
    unlisted = dict.fromkeys(PROGRAMS, (0, 0))
    assert unlisted | written == expected
