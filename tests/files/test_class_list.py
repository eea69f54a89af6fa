from pathlib import Path

import openpyxl
import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.class_list import read_class_list
from gofish_lan.files.pupils import Pupil
from gofish_lan.files.sheets import read_sheets, sheets_in

SAMPLES = Path(__file__).with_name("samples")
TWO = [Pupil("Mia", "Larsen"), Pupil("Zoë", "van Dijk")]


def reading_of(file, group="", **flags):
    """Of a path, or of a file's text or bytes."""
    choices = FileChoices(**flags)
    if isinstance(file, Path):
        return read_class_list(read_sheets(file), choices, group)
    data = file.encode() if isinstance(file, str) else file
    return read_class_list(sheets_in(data, choices.encoding), choices, group)


def read(file, yes=False, **flags):
    reading = reading_of(file, **flags)
    reading.check_settled(yes)
    return [pupil for _row, pupil in reading.taken]


@pytest.mark.parametrize("sample", ["excel-de.csv", "last-first.csv", "register.csv", "typed.txt"])
def test_every_sample_gives_the_same_pupils(sample):
    found = read(SAMPLES / f"class-{sample}")
    assert found == [TWO[0], Pupil("Mia", "Okafor"), TWO[1], Pupil("Ben")]


@pytest.mark.parametrize(
    "headings",
    [
        "Last name,First name",
        "student_last_name,student_first_name",
        "Legal Surname,Pupil's forename(s)",
        "LastName,FirstName",
        "Name,Vorname",
        "Familienname,Rufname",
        "NOM,Prénom",
        "Nom de famille,Prénom de l'élève",
        "Apellidos,Nombre",
        "Achternaam,Voornaam",
        "Naam,Roepnaam",
        "Surname,Name",
        "Nazwisko ucznia,Imię",
    ],
)
def test_headings_in_six_languages(headings):
    text = f"Students\nTeacher:,Mr Lee\n{headings},Parent name\nLarsen,Mia,Al\nvan Dijk,Zoë,Bo"
    assert read(text) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Larsen, Mia\nvan Dijk, Zoë",
        "Larsen, Dr Mia\nDijk, Zoë van",
        "Surname, Forename\nLarsen, Mia\nvan Dijk, Zoë",
        "First name, Last name\nMia, Larsen\nZoë, van Dijk",
        "LARSEN Mia\nVAN DIJK Zoë",
        "Mia LARSEN\nZoë van DIJK",
        "MIA LARSEN\nZOË VAN DIJK",
        "Dr. Mia Larsen.\nMevr. Zoë van Dijk (new)",
        "Nom et prénom\nLarsen Mia\nvan Dijk Zoë",
        "Schüler/in\nMia Larsen\nZoë van Dijk",
        "Mrs Lee's class\nMia Larsen\nZoë van Dijk\nTotal: 2",
        "4B\n- Mia Larsen\n- Zoë van Dijk <z@example.org>",
        "The Otters\n1) Mia Larsen\n2) Zoë van Dijk",
        "1\tMia Larsen\tf\n2\tZoë van Dijk\tf",
        "Name,End date\nMia Larsen,2031-07-31\nZoë van Dijk,2031-07-31",
        "Student,Name\n71,Mia Larsen\n72,Zoë van Dijk",
        "Name,First name\nMia Larsen,Mia\nZoë van Dijk,Zoë",
        "Voornaam;Tussenvoegsel;Achternaam\nMia;;Larsen\nZoë;van;Dijk",
        "Title,First,Middle name,Last\nMs,Mia,Rose,Larsen\nDr,Zoë,,van Dijk",
        "Nr;Name;Vorname\n1;Larsen;Mia\n2;van Dijk;Zoë\nSumme;2",
    ],
)
def test_lists_as_people_write_them(text):
    assert read(text) == TWO


@pytest.mark.parametrize(
    ("text", "pupil"),
    [
        ("Mia Rose Larsen", Pupil("Mia", "Larsen", "Rose")),
        ("Larsen, Mia Rose", Pupil("Mia Rose", "Larsen")),
        ("O'BRIEN-McKAY Jean-Luc", Pupil("Jean-Luc", "O'Brien-McKay")),
        ("AJ Page", Pupil("AJ", "Page")),
        ("Tom King, Jr.", Pupil("Tom", "King Jr.")),
        ("Nombre,Apellido 1,Apellido 2\nAna María,Ruiz,Gil", Pupil("Ana María", "Ruiz Gil")),
        ("Forename\nMary Jane", Pupil("Mary Jane")),
        ("=1+a", Pupil("=1+a")),
    ],
)
def test_the_parts_of_a_name(text, pupil):
    assert read(text, yes=True) == [pupil]


def test_rows_that_are_left_out_are_listed():
    reading = reading_of("Class 4B\nMia Larsen\n\nTotal: 1")
    assert reading.left_out == [(1, "Class 4B"), (4, "Total: 1")]


@pytest.mark.parametrize(
    ("text", "flag", "value"),
    [
        ("Larsen,Mia\nvan Dijk,Zoë", "columns", "B,A"),
        ("Mia Larsen,Student\nZoë van Dijk,Student", "columns", "1"),
        ("Surname,Nome\nLarsen,Mia\nvan Dijk,Zoë", "columns", "nome,Surname"),
        ("Larsen Mia\nvan Dijk Zoë", "order", "family-first"),
        ("Mia Larsen, 4B\nZoë van Dijk, 4B", "columns", "A"),
        ("Name,Child\nAl Larsen,Mia Larsen\nBo van Dijk,Zoë van Dijk", "columns", "B"),
    ],
)
def test_what_is_ambiguous_names_the_flag_that_settles_it(text, flag, value):
    with pytest.raises(Refusal, match=f"--{flag}"):
        read(text)
    assert read(text, **{flag: value}) == TWO


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("", {}, "empty"),
        ("Surname,Forename", {}, "It has no names"),
        ("1,2\n3,4", {}, "It has no names"),
        ("Ben\nZoÃ« Lee", {}, "Cell A2 has a garbled letter"),
        ("Ben " * 30, {}, "limit of 100"),
        ("Ben", {"columns": "C"}, "'C' is empty"),
        ("Ben", {"columns": "Surname"}, "No column is headed 'Surname'"),
        ("Ben", {"sheet": "1"}, "not a workbook"),
    ],
)
def test_a_refusal_names_the_cause(text, flags, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, **flags)


def test_of_two_classes_in_a_workbook_one_must_be_chosen(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "classes.xlsx"
    book.active.append(["Some notes"])
    for title, name in (("4A", "Ann"), ("4B", "Ben")):
        book.create_sheet(title).append(["Name"])
        book[title].append([name])
        book.save(path)
        if title == "4A":
            assert read(path) == [Pupil("Ann")]
    with pytest.raises(Refusal, match=r"'4A', '4B'.*--sheet"):
        read(path)
    assert read(path, sheet="4b") == [Pupil("Ben")]
    assert read(path, sheet="2") == [Pupil("Ann")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Paweł Żak\nMichał Bąk", "cp1250"), ("Иван Петров\nОльга Орлова", "cp1251")],
)
def test_another_code_page_is_asked_for_and_then_named(text, encoding):
    with pytest.raises(Refusal, match=r"can be read two ways.*--encoding"):
        read(text.encode(encoding))
    reading = reading_of(text.encode(encoding), encoding=encoding)
    assert "\n".join(pupil.full_name for _row, pupil in reading.taken) == text
    assert not reading.doubts


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (
            'Student,ID\nPoints Possible,\n"Larsen, Mia",1\n"Student, Test",2\n"van Dijk, Zoë",3',
            [2, 4],
        ),
        (
            "givenName,familyName,role\nAl,Lee,teacher\nMia,Larsen,student\nZoë,van Dijk,student",
            [2],
        ),
        ("Name;Rolle\nMia Larsen;Schülerin\nZoë van Dijk;Schüler\nAl Lee;Lehrkraft", [4]),
        ("Name,Status\nMia Larsen,active\nAl Lee,withdrawn\nZoë van Dijk,active", [3]),
    ],
)
def test_who_is_no_pupil_is_left_out_and_can_be_kept(text, left_out):
    assert read(text) == TWO
    assert [row for row, _text in reading_of(text).left_out] == left_out
    assert len(read(text, yes=True, keep_rows=frozenset(left_out[:1]))) == 3


def test_a_row_can_be_skipped():
    assert read("Mia Larsen\nAl Lee\nZoë van Dijk", skip_rows=frozenset([2])) == TWO


def test_a_preferred_name_is_kept_beside_the_legal_one():
    found = read("Forename,Surname,Known as\nRobert,Lee,Bobby\nMia,Larsen,")
    assert [(x.preferred or x.given, x.full_name) for x in found] == [
        ("Bobby", "Robert Lee"),
        ("Mia", "Mia Larsen"),
    ]


def test_one_class_of_several_is_chosen_by_group_or_by_flag():
    text = "Name,Reg\nMia Larsen,4B\nAl Lee,4C\nZoë van Dijk,4 b"
    assert read(text, group="4b") == read(text, only=("reg=4B",)) == TWO
    with pytest.raises(Refusal, match=r"several classes.*--only 'Reg=4B'"):
        read(text)
    with pytest.raises(Refusal, match=r"No row has 'reg=5A'.*4B, 4C"):
        read(text, only=("reg=5A",))


def test_where_a_long_name_is_split_is_asked():
    with pytest.raises(Refusal, match="cell A1, more than one word may be the given name"):
        read("Ana María Ruiz Gil\nMia Larsen")
    assert read("Ruiz Gil, Ana María\nLarsen, Mia")[0] == Pupil("Ana María", "Ruiz Gil")


def test_every_long_name_is_named_at_once():
    with pytest.raises(Refusal, match=r"cell A1, .* See also A3\."):
        read("Ana María Ruiz\nMia Larsen\nJuan Carlos Gil")


def test_two_words_among_given_names_are_asked_about_unless_they_tell_namesakes_apart():
    with pytest.raises(Refusal, match="cell A2, more than one word may be the given name"):
        read("Ben\nMary Jane\nOmar\nMia\nZoë")
    assert read("Ben\nSmith, Mary Jane\nOmar\nMia\nZoë")[1] == Pupil("Mary Jane", "Smith")
    assert read("Ben\nMia Larsen\nOmar\nMia Okafor\nZoë")[1] == TWO[0]


def test_a_long_name_with_a_comma_may_be_two_people_and_can_be_kept():
    text = "Mia Larsen\nGarcía López, María José\nZoë van Dijk"
    with pytest.raises(Refusal, match=r"^Row 2 may be two people.*--keep-rows 2"):
        read(text)
    assert read(text, keep_rows={2}) == [TWO[0], Pupil("María José", "García López"), TWO[1]]


def test_capitals_mark_the_column_of_family_names():
    assert read("LARSEN;Mia\nVAN DIJK;Zoë") == TWO
