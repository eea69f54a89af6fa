from pathlib import Path

import openpyxl
import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.school.class_list import read_class_list
from gofish_lan.school.pupils import Pupil

SAMPLES = Path(__file__).with_name("samples")
TWO = [Pupil("Mia", "Larsen"), Pupil("Zoë", "van Dijk")]


@pytest.fixture
def read(tmp_path):
    def read(text, **flags):
        (path := tmp_path / "class.csv").write_text(text, encoding="utf-8")
        return read_class_list(path, **flags)

    return read


@pytest.mark.parametrize("sample", ["excel-de.csv", "last-first.csv", "register.csv", "typed.txt"])
def test_every_sample_gives_the_same_pupils(sample):
    found = read_class_list(SAMPLES / f"class-{sample}")
    assert found.pupils == [TWO[0], Pupil("Mia", "Okafor"), TWO[1], Pupil("Ben")]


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
    ],
)
def test_headings_in_five_languages(read, headings):
    text = f"Students\nTeacher:,Mr Lee\n{headings},Parent name\nLarsen,Mia,Al\nvan Dijk,Zoë,Bo"
    assert read(text).pupils == TWO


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
        "Mia Larsen, 4B\nZoë van Dijk, 4B",
        "Numero,Alunno\n1,Mia Larsen\n2,Zoë van Dijk",
        "Student,Name\n71,Mia Larsen\n72,Zoë van Dijk",
        "Name,First name\nMia Larsen,Mia\nZoë van Dijk,Zoë",
        "Voornaam;Tussenvoegsel;Achternaam\nMia;;Larsen\nZoë;van;Dijk",
        "Title,First,Middle name,Last\nMs,Mia,Rose,Larsen\nDr,Zoë,,van Dijk",
        "Nr;Name;Vorname\n1;Larsen;Mia\nNr;Name;Vorname\n2;van Dijk;Zoë\nSumme;2",
    ],
)
def test_lists_as_people_write_them(read, text):
    assert read(text).pupils == TWO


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
def test_the_parts_of_a_name(read, text, pupil):
    assert read(text).pupils == [pupil]


def test_rows_that_are_left_out_are_listed(read):
    assert read("Class 4B\nMia Larsen\n\nTotal: 1").left_out == [(1, "Class 4B"), (4, "Total: 1")]


@pytest.mark.parametrize(
    ("text", "flag", "value"),
    [
        ("Larsen,Mia\nvan Dijk,Zoë", "columns", "B,A"),
        ("Mia Larsen,Student\nZoë van Dijk,Student", "columns", "1"),
        ("Surname,Nome\nLarsen,Mia\nvan Dijk,Zoë", "columns", "nome,Surname"),
        ("Name,Name\nMia Larsen,Al Lee\nZoë van Dijk,Bo Lee", "columns", "A"),
        ("Larsen Mia\nvan Dijk Zoë", "order", "family-first"),
    ],
)
def test_what_is_ambiguous_names_the_flag_that_settles_it(read, text, flag, value):
    with pytest.raises(Refusal, match=f"--{flag}"):
        read(text)
    assert read(text, **{flag: value}).pupils == TWO


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("", {}, "empty"),
        ("Surname,Forename", {}, "no names under"),
        ("1,2\n3,4", {}, "No column holds names"),
        ("Ben\nZoÃ« Lee", {}, "Row 2 has a garbled letter"),
        ("Ben " * 30, {}, "limit of 100"),
        ("Ben", {"columns": "C"}, "'C' is empty"),
        ("Ben", {"columns": "Surname"}, "No column is headed 'Surname'"),
        ("Ben", {"sheet": "1"}, "not a workbook"),
    ],
)
def test_a_refusal_names_the_cause(read, text, flags, cause):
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
            assert read_class_list(path) == ([Pupil("Ann")], [], "4A")
    with pytest.raises(Refusal, match=r"'4A', '4B'.*--sheet"):
        read_class_list(path)
    assert read_class_list(path, sheet="4b").pupils == [Pupil("Ben")]
    assert read_class_list(path, sheet="2").pupils == [Pupil("Ann")]
