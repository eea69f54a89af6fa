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
