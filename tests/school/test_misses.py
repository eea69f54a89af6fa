"""What the report, the workbook and the export say of practice."""

import csv
from contextlib import closing

import pytest
from openpyxl import load_workbook

from gofish_lan.school.misses import missed
from gofish_lan.store import answers, database, players
from gofish_lan.values.results import Answer
from tests.school.outputs import body, report, rows
from tests.school.two_classes import written
from tests.store.samples import GROUP, apply, id_of, person

WEEK = 7 * 24 * 3600
GIVEN = [
    (0, "Ada", "7 × 8", "56", "54"),
    (0, "Ben", "8 × 7", "56", "54"),
    (0, "Ben", "7 × 2", "14", "14"),
    *[(0, "Ben", "7 × 9", "63", "64")] * 4,
    (0, "Ada", "<b>&", "=2*6", "13"),
    (1, "Ada", "7 × 8", "56", "56"),
    (1, "Ada", "7 × 9", "63", "63"),
]


@pytest.fixture
def folder(tmp_path):
    """None of its answers belongs to a game that is stored."""
    (folder := tmp_path / "data").mkdir()
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, *(players.put(GROUP, person(name)) for name in ("Ada", "Ben", "Cy")))
        for week, name, *words in GIVEN:
            verdict = "right" if words[1] == words[2] else "wrong"
            answer = Answer(
                1e9 + 3 * 24 * 3600 + week * WEEK, id_of(name), "times:7", *words, verdict
            )
            apply(db, answers.add(GROUP, 1, None, answer))
    return folder


def test_practice_outside_lessons_gives_no_mark_but_shows_who_knows_the_latest_cards(folder):
    page = report(folder)
    sections = [x.get("id") for x in body(page).iterfind("section")]
    assert sections == ["hardest", "knows", "grid", "play"]
    assert rows(page, "grid") == [["7 × 8 56", "~", "·", "·"], ["7 × 9 63", "~", "✗", "·"]]


def test_the_hardest_cards_count_pupils_and_not_tries(folder):
    assert rows(report(folder), "hardest") == [
        ["7 × 8 and 8 × 7", "56", "54", "2 of 2", "Ada, Ben"],
        ["<b>&", "=2*6", "13", "1 of 1", "Ada"],
        ["7 × 9", "63", "64", "1 of 2", "Ben"],
    ]


def test_each_pupil_has_their_cards_to_work_on(folder):
    _ada, ben, cy = rows(report(folder), "knows")
    assert ben == ["Ben", "1", "0", "2", "7 × 9, 8 × 7"]
    assert cy == ["Cy", "0", "0", "0", ""]


def test_an_erased_pupils_answers_are_erased_too(folder):
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, players.erase(id_of("Ada")))
    assert "Ada" not in report(folder)
    assert [row["player"] for row in exported(folder)] == ["Ben"] * 6


def test_an_answer_that_is_nearly_right_is_no_miss():
    nearly = Answer(1e9, "Ada", "french", "school", "l'école", "l'ecole", "nearly")
    wrong = nearly._replace(picked="la mer", verdict="wrong")
    [(_face, tries)] = missed([nearly, nearly, wrong])
    assert (tries.total, dict(tries.wrong)) == (3, {"la mer": 1})


def exported(folder, *flags):
    with written(folder, "export", "--answers", *flags).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_every_answer_is_exported_and_none_becomes_a_formula(folder):
    assert len(exported(folder)) == len(GIVEN)
    first, formula, *_, last = exported(folder, "--player", "Ada")
    assert first.pop("time").startswith("2001-09-1")
    assert first.pop("player_id").endswith(id_of("Ada"))
    assert list(first.values()) == [
        "Ada",
        "main",
        "times:7",
        "7 × 8",
        "56",
        "54",
        "0",
        *("wrong", "0", "0", ""),
    ]
    assert (formula["family"], last["right"]) == ("'=2*6", "1")


def test_the_workbook_has_the_misses_as_text(folder):
    sheet = load_workbook(written(folder, "export", "--xlsx"))["Misses"]
    found = [row[:2] + row[4:9] for row in sheet.iter_rows(min_row=2, values_only=True)]
    assert found[0] == ("class", None, "7 × 9", "63", "64", 4, 5)
    assert ("pupil", "Ada", "<b>&", "=2*6", "13", 1, 1) in found
    assert all(cell.data_type != "f" for row in sheet for cell in row)
    sheet = load_workbook(written(folder, "export", "--xlsx", "--player", "Ada"))["Misses"]
    assert {row[:2] for row in sheet.iter_rows(min_row=2, values_only=True)} == {("pupil", "Ada")}
