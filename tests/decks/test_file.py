from datetime import datetime

import pytest
from openpyxl import Workbook

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.file import as_csv, read_deck
from gofish_lan.files.choices import FileChoices
from tests.decks.samples import HALVES, PETS, saved


@pytest.fixture
def read(tmp_path):
    return lambda text, **flags: families(saved(tmp_path / "pets.csv", text), **flags)


def families(path, yes=False, **flags):
    deck = read_deck(path, FileChoices(**flags), yes)
    return {family.name: family.cards for family in deck.families}


def workbook(path, first_row, language=None):
    book = Workbook()
    book.properties.language = language
    for column, (value, number_format) in enumerate(first_row, 1):
        book.active.cell(1, column, value).number_format = number_format
    for line in PETS.split():
        book.active.append(line.split(","))
    book.save(path)
    return path


def test_a_german_excels_file_reads_as_typed():
    found = families(HALVES)
    assert list(found) == ["1/2", "1/4", "3/4", "1/5", "1/10", "1"]
    assert found["1/2"] == ("2/4", "0,5", "50%", "3/6")
    assert found["1/5"] == ("2/10", "0,2", "2/10", "0,2")
    assert found["1"] == ("1",) * 4


@pytest.mark.parametrize(
    "above",
    [
        "Familie,Karte 1,Karte 2\n",
        "Rodzina,Karty\n",
        "Word,Translation\n",
        "Front,Back\n",
        "English,Deutsch\n",
        "Tier,Bild 1,Bild 2\n",
        "Pets,,\nClass 4B\n,,\n",
        "Pets\nMade by:,Ms Lee\nFamily,Card\n",
        "The animals that we keep at home\n",
    ],
)
def test_titles_and_headings_are_left_out(read, above):
    assert read(PETS) == read(above + PETS)


@pytest.mark.parametrize("first", ["family,Familie", "name,Name", "cow", "card,Karte"])
def test_a_first_family_that_could_be_a_heading_is_asked_about(read, first):
    with pytest.raises(Refusal, match=r"Row 1 .*--skip-rows 1.*--keep-rows 1"):
        read(f"{first}\n{PETS}")
    assert len(read(f"{first}\n{PETS}", keep_rows={1})) == 7
    assert read(f"{first}\n{PETS}", skip_rows={1}) == read(PETS)


@pytest.mark.parametrize(
    "top", ["Spanish,Español\n", "English,Deutsch\nFrench,Französisch\nDutch,Niederländisch\n"]
)
def test_languages_that_may_be_words_to_learn_are_asked_about(read, top):
    with pytest.raises(Refusal, match=r"Row 1 was taken for headings.*--keep-rows 1"):
        read(top + PETS)
    assert top.split(",")[0] in read(top + PETS, keep_rows={1})
    assert top.split(",")[0] not in read(top + PETS, skip_rows={1})


@pytest.mark.parametrize("sign", [" - ", " = ", ": ", " : "])
def test_typed_pairs_are_split_at_their_sign(read, sign):
    assert read(PETS.replace(",", sign)) == read(PETS)


def test_columns_may_be_indented_turned_round_or_for_notes(read):
    turned = "".join(
        f",{card},{name},easy\n" for name, card in (x.split(",") for x in PETS.split())
    )
    assert read(",Card,Family,Notes\n" + turned) == read(PETS)


def test_numbered_cards_keep_their_order_and_a_code_fence_is_no_family(read):
    found = read(f"```csv\nFamily,Card 2,Card 1\n{PETS}cow,Rind,Kuh\n```\n")
    assert (len(found), found["cow"][:2]) == (7, ("Kuh", "Rind"))


def test_any_script_stays_text_without_its_control_characters(read):
    found = read(PETS + "猫,\u202eقطة\u202c,\x1b[31m=1+1,<b>[b]{x},007\n", yes=True)
    assert found["猫"] == ("قطة", "=1+1", "<b>[b]{x}", "007")


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("cow," + "牛" * 21, "cell B8, .* is too long: it is 42 letters wide, and 40 fit"),
        ("cow,a,b,c,d,e", "cell F8, 'e' is one card too many"),
        (",Kuh", "cell A8, the family has no name"),
        ("cow,03-Apr", "cell B8, '03-Apr' looks like a fraction"),
        ("cow,cow.png", "cell B8, picture files are not supported"),
        ("cow,#NAME?", "cell B8, a formula has failed"),
        pytest.param(
            "\n".join(f"{x},{x}!" for x in range(495)), "too many families: 501", id="501"
        ),
    ],
)
def test_a_mistake_is_named_by_row_and_cell(read, row, complaint):
    with pytest.raises(Refusal, match=complaint):
        read(f"Family,Card 1,Card 2,Card 3,Card 4,Card 5\n{PETS}{row}\n")


def test_the_limits_themselves_are_allowed(read):
    assert len(read(PETS + "\n".join(f"{x:040},{x}" for x in range(494)))) == 500
    assert len(read(PETS * 3333)) == 6


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (PETS.partition("\n")[2], "too few families: 5, ending in row 5"),
        ("Family,Card\n", "too few families: 0"),
        ("\u200b\n", "too few families: 0"),
        ("", "is empty"),
    ],
)
def test_too_few_families(read, text, complaint):
    with pytest.raises(Refusal, match=complaint):
        read(text)


@pytest.mark.parametrize(("language", "sign"), [(None, "."), ("de-DE", ","), ("de-CH", ".")])
def test_a_workbooks_cells_read_as_they_are_shown(tmp_path, language, sign):
    formats = ("# ?/?", "General", "0%", '#,##0.00\\ "€"', '0.0## "kg"')
    found = families(workbook(tmp_path / "a.xlsx", [(0.5, x) for x in formats], language))
    assert found["1/2"] == (f"0{sign}5", "50%", f"0{sign}50 €", f"0{sign}5 kg")


def test_a_cell_that_became_a_date_says_so(tmp_path):
    path = workbook(tmp_path / "a.xlsx", [("half", "@"), (datetime(2026, 2, 1), "d-mmm")])
    with pytest.raises(Refusal, match=r"row 1, cell B1, .* into a date.* as Text"):
        families(path)


def test_rows_with_the_same_answer_make_one_family(read):
    found = read(PETS + "\ncow,Kuh,vache\ncow,vaca\ncow,koe,Kuh,krowa\n", yes=True)
    assert found["cow"] == ("Kuh", "vache", "vaca", "koe", "krowa")


PAIRS = [line.split(",") for line in PETS.split()]


@pytest.mark.parametrize(
    ("headings", "line"),
    [
        ("", "{name} - {card}"),
        ("Question,Answer", "{card},{name}"),
        ("Frage;Richtige Antwort;Falsche Antwort 1;Zeit", "{card};{name};nope;20"),
        ("No.,Word,Translation", "{number},{name},{card}"),
    ],
)
def test_lists_as_other_programs_write_them(read, headings, line):
    lines = [line.format(number=at, name=x, card=y) for at, (x, y) in enumerate(PAIRS, 1)]
    assert read("\n".join([headings, *lines])) == read(PETS)


def test_numbers_without_a_heading_may_be_the_rows_or_the_families(read):
    text = "\n".join(f"{at},{name},{card}" for at, (name, card) in enumerate(PAIRS, 1))
    with pytest.raises(Refusal, match=r"Column A was not read.*--columns"):
        read(text)
    assert read(text, columns="B,C") == read(PETS)
    assert read(text, columns="A,B,C")["1"][:2] == ("cat", "Katze")


def test_a_deck_that_is_written_out_reads_back_the_same(tmp_path):
    text = PETS + '\n"1,5",a;b,"say ""hi""",x - y\n"1,5",c,d,e\n'
    deck = read_deck(saved(tmp_path / "pets.csv", text), FileChoices(), is_accepted=True)
    assert read_deck(saved(tmp_path / "pets.csv", as_csv(deck)), FileChoices()) == deck


@pytest.mark.parametrize(
    "text",
    [
        f"Word,Translation\n-,-\n{PETS}Total,12\n",
        f"# Source: a book\n#separator:tab\n#html:false\n{PETS}",
    ],
)
def test_what_a_program_puts_round_the_cards_is_not_dealt(read, text):
    assert read(text) == read(PETS)


def test_families_may_share_a_card_and_differ_only_in_their_capitals(read):
    found = read(PETS + "Dog,Hund\nHund,dog\n")
    assert [found[name][0] for name in ("dog", "Dog", "Hund")] == ["Hund", "Hund", "dog"]


def test_the_teachers_wrong_answers_are_kept_even_when_written_out(tmp_path):
    rows = [f"{card},{name},no {name},{name}" for name, card in PAIRS]
    rows += [f"chat {x},cat,,rat" for x in "abcd"] + ["Kuh,cow,#REF!,bull"]
    text = "\n".join(["Question,Answer,Incorrect Answer 1,Wrong answer 2 (Optional)", *rows])
    with pytest.raises(Refusal, match="row 12, cell C12, a formula has failed"):
        families(saved(tmp_path / "pets.csv", text))
    deck = read_deck(tmp_path / "pets.csv", FileChoices(), is_accepted=True)
    assert (deck.families[0].wrong, deck.families[-1].wrong) == (("no cat", "rat"), ("bull",))
    assert read_deck(saved(tmp_path / "pets.csv", as_csv(deck)), FileChoices()) == deck


def test_a_column_of_labels_is_not_taken_for_synonyms(read):
    with pytest.raises(Refusal, match="Column C says the same for many answers"):
        read(PETS.replace("\n", ",noun\n", 4))
    assert read(PETS.replace("\n", ",noun\n", 4), columns="A,B") == read(PETS)
