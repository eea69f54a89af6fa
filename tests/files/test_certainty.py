"""Whatever is added to a clean list, it reads as before or is asked about."""

from random import Random

import pytest

from gofish_lan.decks.file import deck_of, read_families
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.class_list import read_class_list
from gofish_lan.files.sheets import sheets_in

GIVEN = [
    "Nora",
    "Omar",
    "Ines",
    "Piet",
    "Lia",
    "Theo",
    "Chiara",
    "Kwame",
    "Sunniva",
    "Mateo",
    "Yuki",
    "Ravi",
    "Aoife",
    "Zoë",
]
FAMILY = [
    "Quist",
    "Belhaj",
    "Tavares",
    "Harms",
    "Okoro",
    "Brandt",
    "Rossi",
    "Mensah",
    "Dahl",
    "Vidal",
    "Sato",
    "Iyer",
    "Byrne",
    "Roux",
]
GERMAN = [
    "Hund",
    "Katze",
    "Maus",
    "Pferd",
    "Kuh",
    "Ente",
    "Brot",
    "Käse",
    "Milch",
    "Apfel",
    "Birne",
    "Haus",
    "Baum",
    "Buch",
]
ENGLISH = [
    "dog",
    "cat",
    "mouse",
    "horse",
    "cow",
    "duck",
    "bread",
    "cheese",
    "milk",
    "apple",
    "pear",
    "house",
    "tree",
    "book",
]
WHOLE = [f"{given} {family}" for given, family in zip(GIVEN, FAMILY, strict=True)]

CLEAN = {
    "register": (["ID", "Surname", "Forename"], [[str(x) for x in range(501, 515)], FAMILY, GIVEN]),
    "two columns": (["First name", "Last name"], [GIVEN, FAMILY]),
    "whole names": (["Name"], [WHOLE]),
    "typed names": (None, [WHOLE]),
    "deck of languages": (["German", "English"], [GERMAN, ENGLISH]),
    "deck of questions": (["Question", "Answer"], [GERMAN, ENGLISH]),
    "deck without headings": (None, [GERMAN, ENGLISH]),
}
HEADINGS = ["", "Notes", "Name", "Child", "First name", "Parent", "Topic", "Answer", "Buddy", "Xyz"]
SUBHEADINGS = ["Girls", "Otters", "Table 2", "Second half:", "Unit 3", "Red Team", "Absent today"]


def reading(kind, rows):
    sheets = sheets_in("".join(",".join(row) + "\n" for row in rows).encode())
    if kind.startswith("deck"):
        found = read_families(sheets, FileChoices())
        return deck_of("", found), found.doubts
    found = read_class_list(sheets, FileChoices())
    return [pupil for _row, pupil in found.taken], found.doubts


def add_a_column(random, header, rows, _others):
    pool = random.choice([GIVEN, WHOLE, GERMAN, ["noun", "verb"], ["7", "12", "30"], ["x", ""]])
    at = random.randint(0, len(rows[0]))
    cells = [[random.choice(HEADINGS)] for _ in header] + [[random.choice(pool)] for _ in rows]
    return [row[:at] + new + row[at:] for row, new in zip(header + rows, cells, strict=True)]


def add_a_table_beside(random, header, rows, others):
    gap = [""] * random.randint(0, 1)
    right = header + others[: random.randint(1, len(others))]
    return [
        row + gap + right[at] if at < len(right) else row for at, row in enumerate(header + rows)
    ]


def add_a_table_below(random, header, rows, others):
    title = [[random.choice(SUBHEADINGS)]] if not header or random.random() < 0.5 else []
    return [*header, *rows, *[[]] * random.randint(0, 2), *title, *header, *others]


def repeat_a_row(random, header, rows, _others):
    at = random.randint(0, len(rows))
    return [*header, *rows[:at], random.choice(rows), *rows[at:]]


def add_a_subheading(random, header, rows, _others):
    at = random.randrange(len(rows))
    return [
        *header,
        *rows[:at],
        *[[]] * random.randint(0, 1),
        [random.choice(SUBHEADINGS)],
        *rows[at:],
    ]


CHANGES = [add_a_column, add_a_table_beside, add_a_table_below, repeat_a_row, add_a_subheading]


def unordered(result):
    return set(result.families) if hasattr(result, "families") else sorted(result)


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("kind", CLEAN)
def test_a_change_gives_the_same_result_or_a_question(kind, change):
    headings, columns = CLEAN[kind]
    header = [headings] if headings else []
    for seed in range(60):
        random = Random(seed)
        every = random.sample([list(row) for row in zip(*columns, strict=True)], 14)
        rows, others = every[:7], every[7:]
        clean, doubts = reading(kind, header + rows)
        assert not doubts, rows
        changed = change(random, header, rows, others)
        result, doubts = reading(kind, changed)
        assert doubts or unordered(result) == unordered(clean), changed


WORDS = [[german, english] for german, english in zip(GERMAN, ENGLISH, strict=True)]
NAMES = [[name] for name in WHOLE]


@pytest.mark.parametrize(
    ("kind", "rows", "cause"),
    [
        ("deck", [["Tiere", "Pets"], *WORDS], "Row 1 may be headings"),
        ("deck", [*WORDS, ["Unit 2", "food"], ["Ei", "egg"]], "Row 15 may be a subheading"),
        ("deck", [*WORDS, ["Ja", "bitte", "yes please"]], "Row 15 has more cells"),
        ("deck", [[f"{x}?", y] for x, y in WORDS], "holds questions"),
        ("deck", [[f"1/{x} = 0", "5"] for x in range(2, 9)], "both an answer and its card"),
        ("deck", [["German", "English"], *(["", y] for _x, y in WORDS)], "Only one of its"),
        ("class", [["Wise Owls"], *sorted(NAMES)], "Row 1 may be a title"),
        ("class", [["Name", "Name"], *([x, "Al Lee"] for x in WHOLE)], "repeats a heading"),
        ("class", [*NAMES, ["Busy Bees"]], "Row 15 may be the name of a group"),
        ("class", [*NAMES, NAMES[0]], "Row 15 repeats a name from above, and was left out"),
        (
            "class",
            [["Name", "Notes"], [WHOLE[0], "left 12/10"], [WHOLE[1], ""]],
            "note about leaving",
        ),
        ("deck", [["test on Friday", "learn these"], *WORDS], "Row 1 may be a title"),
        ("class", [*NAMES, ["Bring swimming kit"]], "Row 15 may be a note"),
        ("class", [["Name", "Quiz 1"], *([x, "5"] for x in WHOLE), ["Best", "7"]], "one word"),
        ("class", [["Uczeń"], ["Kowalski Jan"], ["Nowak Ola"]], "family names may come first"),
        ("class", [["Name"], *sorted([name] for name in WHOLE if name[0] in "ACKRSY")], "first"),
        ("class", [["Name", "Class"], [WHOLE[0], "4B"], [WHOLE[1], "4C"]], "several classes"),
    ],
)
def test_what_could_be_misread_is_asked_about(kind, rows, cause):
    assert cause in reading(kind, rows)[1][0].cause


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ([[f"7 x {x} = {7 * x}"] for x in range(2, 9)], ("14", "7 x 2")),
        ([[f"{x} - {y}", " pet"] for x, y in WORDS], ("Hund", "dog, pet")),
        ([["Country", "Capital"], *zip(GIVEN, FAMILY, strict=True)], ("Nora", "Quist")),
    ],
)
def test_ordinary_decks_are_certain(rows, first):
    deck, doubts = reading("deck", rows)
    assert (doubts, deck.families[0].name, deck.families[0].cards[0]) == ([], *first)


@pytest.mark.parametrize(
    "title", ["Jolly Rogers", "Lunch Orders", "Kleine Forscher", "Les Explorateurs", "Onze Kanjers"]
)
@pytest.mark.parametrize("names", [WHOLE, WHOLE[:3], GIVEN])
def test_a_title_above_an_unsorted_list_is_not_taken_for_a_pupil(title, names):
    _pupils, doubts = reading("class", [[title], *([name] for name in names)])
    assert "Row 1 may be a title." in [doubt.cause for doubt in doubts]


@pytest.mark.parametrize(
    "rows",
    [
        ["Jolly Rogers", "Qwyll Zabb", "Xorv Plenk", "Vrix Quon", "Mia Larsen"],
        ["Весёлые Ребята", "Ольга Орлова", "Иван Петров"],
        ["Μικροί Εξερευνητές", "Νίκος Παππάς", "Ελένη Βλάχου"],
    ],
)
def test_a_title_is_asked_about_above_rare_names_and_in_other_alphabets(rows):
    _pupils, doubts = reading("class", [[row] for row in rows])
    assert "Row 1 may be a title." in [doubt.cause for doubt in doubts]


@pytest.mark.parametrize(
    "names",
    [["Poppy Larsen", *WHOLE], ["Qwyll Zabb", *WHOLE][::-1], ["Иван Петров", "Ольга Орлова"]],
)
def test_a_rare_name_is_not_taken_for_a_title(names):
    pupils, doubts = reading("class", [[name] for name in names])
    assert ([pupil.full_name for pupil in pupils], doubts) == (names, [])


def test_two_children_with_one_name_and_different_numbers_stay_two():
    rows = [["ID", "Name"], ["71", "Mia Lee"], ["71", "Mia Lee"], ["72", "Mia Lee"]]
    pupils, doubts = reading("class", rows)
    assert (len(pupils), doubts) == (2, [])


def read_class(text, group=""):
    return read_class_list(sheets_in(text.encode()), FileChoices(), group)


def test_a_class_that_is_written_in_two_ways_loses_nobody_in_silence():
    found = read_class("Name,Class\nMia Larsen,4B\nEva Novak,Y4B\nLeo Brown,5C", "4B")
    assert [(x.cause, x.places[0].row) for x in found.doubts] == [
        ("Row 3 may be of this class, but was left out.", 3)
    ]


@pytest.mark.parametrize("only", [(), ("Class=4B",)])
def test_a_row_that_is_ticked_is_taken_whatever_its_class(only):
    sheets = sheets_in(b"Name,Class\nMia Larsen,4B\nEva Novak,\nLeo Brown,5C\nBen Roux,4B")
    found = read_class_list(sheets, FileChoices(only=only, keep_rows={3}), "4B")
    assert ([pupil.given for _row, pupil in found.taken], found.doubts) == (
        ["Mia", "Eva", "Ben"],
        [],
    )


def test_a_leaving_date_is_asked_about_since_it_may_lie_ahead():
    found = read_class("Name,Leaving date\nMia Larsen,\nTom Smith,20/07/2099\nEva Novak,")
    assert [x.cause for x in found.doubts] == ["Row 3 has a leaving date, and was left out."]


def test_a_list_of_initials_keeps_them():
    found = read_class("Mia L\nMia O\nEva\nLeo")
    assert [x.given for _row, x in found.taken] == ["Mia L", "Mia O", "Eva", "Leo"]


def test_the_last_two_names_of_a_sentence_are_two_pupils():
    found = read_class("Mia, Tom, Eva, Priya and Sam")
    assert [x.given for _row, x in found.taken] == ["Mia", "Tom", "Eva", "Priya", "Sam"]
