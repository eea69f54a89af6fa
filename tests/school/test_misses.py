"""What the report and the workbook say of practice."""

from contextlib import closing

import pytest
from openpyxl import load_workbook

from gofish_lan.decks.deck import Deck, Family
from gofish_lan.engine.cards import parse_card, parse_rank
from gofish_lan.store import database, games, players
from gofish_lan.values.results import Pick
from tests.school.test_report import body, card, report, text
from tests.school.two_classes import written
from tests.store.samples import GROUP, SEASON, apply, dealt, id_of, person, played

SUMS = Deck(
    "<i>sums",
    (
        Family("12", ("3 × 4", "<b>&", "=2*6", "3 × 4")),
        *(Family(str(x), (f"{x} × 1",) * 4) for x in range(13, 25)),
    ),
)
PICKS = [
    *((0, "AC", "2"), (0, "AS", "2"), (0, "AC", "3"), (0, "AC", "A"), (0, "2C", "2")),
    *((1, "AC", "A"), (1, "AD", "3"), (1, "AH", "3")),
]


@pytest.fixture
def folder(tmp_path):
    """The same picks in two games, of which only the first is finished."""
    (folder := tmp_path / "data").mkdir()
    record = played(["Ada", "Ben"])
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, *(players.put(GROUP, person(name)) for name in record.players))
        for game in (1, 2):
            apply(db, games.begin(GROUP, SEASON, dealt(game, record)._replace(deck=SUMS)))
            for number, (seat, face, family) in enumerate(PICKS):
                pick = Pick(seat, parse_card(face), parse_rank(family))
                apply(db, games.add_pick(game, number, pick))
        apply(db, games.finish(1, record, 1e9, SEASON))
    return folder


def rows(element):
    return [[text(cell) for cell in row] for row in element.iterfind(".//tbody/tr")]


def of_class(page):
    return rows(body(page).find("section[@id='practice']"))


def test_the_report_names_each_missed_card_for_the_class_and_each_pupil(folder):
    page = report(folder)
    assert of_class(page) == [
        ["3 × 4", "12", "13 (2) · 14 (1)", "3 of 5", "Ada"],
        ["<b>&", "12", "14", "1 of 1", "Ben"],
        ["=2*6", "12", "14", "1 of 1", "Ben"],
    ]
    assert rows(card(page, "Ada")) == [["3 × 4", "12", "13 (2) · 14 (1)", "3 of 4"]]
    assert "40% of families picked right: 2 of 5" in text(card(page, "Ada"))


def test_an_erased_pupil_counts_under_no_name(folder):
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, players.erase(id_of("Ada")))
    page = report(folder)
    assert "Ada" not in page
    assert of_class(page)[0][-2:] == ["3 of 5", ""]


def test_the_workbook_has_the_same_as_text(folder):
    sheet = load_workbook(written(folder, "export", "--xlsx"))["Misses"]
    found = [row[:2] + row[4:9] for row in sheet.iter_rows(min_row=2, values_only=True)]
    assert found[0] == ("class", None, "3 × 4", "12", "13 (2); 14 (1)", 3, 5)
    assert found[-1] == ("pupil", "Ben", "=2*6", "12", "14", 1, 1)
    assert all(cell.data_type != "f" for row in sheet for cell in row)
    sheet = load_workbook(written(folder, "export", "--xlsx", "--player", "Ada"))["Misses"]
    assert [row[:2] for row in sheet.iter_rows(min_row=2, values_only=True)] == [("pupil", "Ada")]
