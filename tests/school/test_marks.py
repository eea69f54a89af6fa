"""A pupil's mark for a lesson, and what the report, the CSV and the workbook make of it."""

import csv
import re
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from gofish_lan.school import progress
from gofish_lan.school.marks import Mark, marks_of
from gofish_lan.store import answers, database, groups, imports, players
from gofish_lan.store.row_types import EntrantRow
from gofish_lan.values.results import Answer
from tests.school.outputs import body, report, rows, sheets
from tests.school.pupils import FIRST_DAY, KINDS, WEEK, Pupil, fill_year, lesson, store_lesson
from tests.school.two_classes import written
from tests.store.samples import apply, id_of, person

PUPILS = {kind: pupil for kind, (pupil, _notes) in KINDS.items()}
TYPED = "=<b>1"


@pytest.mark.parametrize("is_typed", [False, True])
def test_each_kind_of_pupil_gets_their_own_note_in_nineteen_lessons_of_twenty(is_typed):
    found = Counter()
    for seed in range(200):
        marks = marks_of(*lesson(PUPILS, Random(seed), is_typed))
        found.update(kind for kind, mark in marks.items() if mark.notes == KINDS[kind][1])
    assert {kind: found[kind] for kind in KINDS if found[kind] < 190} == {}


def test_nonsense_is_guessing_however_long_it_took():
    marks = marks_of(*lesson({"Gus": Pupil(0, 8, tries=False)}, Random(1), is_typed=True))
    assert marks["Gus"].notes == ("guessing",)


def test_somebody_who_answers_what_they_know_and_guesses_the_rest_is_guessing():
    marks = marks_of(*lesson({"Gus": Pupil(0.4, 1, tries=False)}, Random(1), is_typed=True))
    assert marks["Gus"].notes == ("guessing",)


def test_an_answer_every_few_minutes_is_idle_and_not_slow():
    pupils = {"Ada": Pupil(0.9, 5), "Noah": Pupil(1, 1, at_least=110)}
    assert marks_of(*lesson(pupils, Random(1), is_typed=False))["Noah"].notes == ("idle",)


def test_owning_up_at_once_is_not_guessing():
    given, entrants = lesson({"Ada": Pupil(0.4, 1)}, Random(1), is_typed=True)
    given = [x if x.is_right else x._replace(picked="?") for x in given]
    assert marks_of(given, entrants)["Ada"].notes == ()


def test_a_pause_makes_nobody_idle():
    given, entrants = lesson({"Ada": Pupil(0.9, 5), "Ben": Pupil(0.6, 5)}, Random(1), False)
    given[50:] = [x._replace(time=x.time + 900) for x in given[50:]]
    assert [mark.notes for mark in marks_of(given, entrants).values()] == [(), ()]


def test_an_older_lesson_has_no_times_and_does_not_know_who_was_late():
    given, _entrants = lesson(PUPILS, Random(1), is_typed=False)
    marks = marks_of([x._replace(seconds=None) for x in given], list(map(EntrantRow, PUPILS)))
    assert {kind for kind, mark in marks.items() if mark.notes} == {"daydreamer", "asleep"}


def test_somebody_who_came_in_at_the_very_end_is_only_late():
    given, entrants = lesson(
        {"Ada": Pupil(0.9, 5), "Lea": Pupil(0.9, 30, late=595)}, Random(1), False
    )
    assert marks_of(given, entrants)["Lea"] == Mark(notes=("late",))


def three_answers(name, start):
    for n, verdict in enumerate(("right", "nearly", "wrong")):
        yield Answer(
            start + 5 * n, id_of(name), "times:7", "7 × 8", "56", TYPED, verdict, False, True, 4.5
        )


@pytest.fixture
def folder(tmp_path):
    """Cy misses the first lesson, and =New joins after it. Ada also practises at break."""
    (folder := tmp_path / "data").mkdir()
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, groups.use("7B", 1))
        group, seen = groups.named(db, "7B").id, {"seen_at": FIRST_DAY + 2 * WEEK}
        apply(db, imports.add(group, [person(x, **seen) for x in ("Ada", "Ben", "Cy")], []))
        apply(db, players.put(group, person("=New", **seen)))
        for week, names in enumerate([("Ada", "Ben"), ("Cy", "=New")]):
            given = list(three_answers(names[0], FIRST_DAY + week * WEEK))
            store_lesson(db, group, f"week-{week}", given, [EntrantRow(id_of(x)) for x in names])
        store_lesson(db, group, "false-start", [], [EntrantRow(id_of("Ada"))])
        apply(db, *(answers.add(group, 1, None, x) for x in three_answers("Ada", FIRST_DAY + 900)))
    return folder


def exported(folder, *flags):
    with written(folder, "export", *flags).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_the_csv_has_a_row_for_each_pupil_and_lesson(folder):
    columns = ("lesson", "player", "asked", "right", "nearly", "percent", "note")
    assert {tuple(map(row.get, columns)) for row in exported(folder, "--marks")} == {
        ("week-0", "Ada", "3", "1", "1", "33", ""),
        ("week-0", "Ben", "0", "0", "0", "", "idle"),
        ("week-0", "Cy", "0", "0", "0", "", "absent"),
        ("week-1", "Ada", "0", "0", "0", "", "absent"),
        ("week-1", "Ben", "0", "0", "0", "", "absent"),
        ("week-1", "Cy", "3", "1", "1", "33", ""),
        ("week-1", "'=New", "0", "0", "0", "", "idle"),
    }
    assert [x["player"] for x in exported(folder, "--marks", "--player", "Cy")] == ["Cy", "Cy"]
    assert exported(folder, "--marks", "--group", "main") == []


def test_the_workbook_opens_with_the_same_marks_and_then_a_grid(folder):
    book, in_csv = sheets(folder), exported(folder, "--marks")
    assert list(book)[:3] == ["Marks", "Gradebook", "Games"]
    in_book = [{k: "" if x is None else str(x) for k, x in row.items()} for row in book["Marks"]]
    assert in_book == [{k: x.lstrip("'") for k, x in row.items()} for row in in_csv]
    grid = {row["player"]: list(row.values())[3:] for row in book["Gradebook"]}
    assert grid == {"Ada": [33, None], "Ben": [0, None], "Cy": [None, 33], "=New": [None, 0]}


def test_what_was_typed_stays_text(folder):
    first = exported(folder, "--answers")[0]
    assert list(first.values())[7:] == [f"'{TYPED}", "1", "right", "0", "1", "4500"]
    assert rows(report(folder), "hardest")[0][2] == TYPED


def test_a_classs_report_opens_with_the_marks_and_works_out_no_card_play(folder, monkeypatch):
    monkeypatch.delattr(progress, "Progress")
    page = report(folder)
    sections = [x.get("id") for x in body(page).iterfind("section")]
    assert sections == ["marks", "hardest", "knows", "grid"]
    marks = {name: cells for name, *cells in rows(page, "marks")}
    assert marks["Ada"] == ["33%", "1 of 3, 1 nearly", "", "–", "", "absent"]
    assert marks["=New"] == ["–", "", "", "–", "", "idle"]


def test_last_terms_cards_are_not_among_the_hardest(folder):
    later = next(three_answers("Ada", FIRST_DAY + 9 * WEEK))._replace(card="7 × 9", verdict="wrong")
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as db:
        apply(db, answers.add(groups.named(db, "7B").id, 1, None, later))
    assert [row[0] for row in rows(report(folder), "hardest")] == ["7 × 9"]


@pytest.mark.slow
async def test_a_year_of_a_large_class_prints_on_a_few_pages(tmp_path, browsers):
    page = await browsers.laptop()
    await page.set_content(report(fill_year(tmp_path / "year")))
    assert 3 <= len(re.findall(rb"/Type /Page\b", await page.pdf(format="A4"))) <= 6
