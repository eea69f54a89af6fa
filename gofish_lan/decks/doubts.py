"""Check a proposed deck: whether these columns and rows are its cards."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from gofish_lan.decks.cells import odd_cells
from gofish_lan.decks.deck import (
    CARDS_DEALT,
    FEWEST_FAMILIES,
    MOST_FAMILIES,
    Family,
)
from gofish_lan.decks.layout import CARD, FAMILY, WORD, heading_meanings, is_header, is_numbering
from gofish_lan.files import certainty
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.headings import are_one_language, meanings_in, meanings_of
from gofish_lan.files.reading import Doubt, Place, Reading, about_rows
from gofish_lan.files.sheet_rows import Row, Sheet, column_letters

_SEPARATOR = re.compile(r" [-–—=] ")
_SEVERAL_WORDS = re.compile(r"\w\w\W+\w|\w\W+\w\w")
_TWO_COLUMNS = "Put each answer in one column, and its card in the next."


def doubts_about(
    reading: Reading[Family], sheets: list[Sheet], choices: FileChoices
) -> Iterator[Doubt]:
    """The doubts that decide most come first, since settling one may end those after it."""
    yield from certainty.other_tables(reading, sheets, choices)
    yield from certainty.unsure_letters(reading)
    if not choices.columns:
        yield from _unsure_columns(reading)
        yield from certainty.stray_columns(reading, lambda x: "remark" in _meanings(reading, x))
    yield from _odd_rows(reading, choices)
    yield from certainty.odd_rows(reading, choices)
    yield from _size(reading)
    yield from odd_cells(reading)


def _meanings(reading: Reading[Family], column: int) -> set[str]:
    return heading_meanings(reading.header.cell(column)) if reading.header else set()


def _unsure_columns(reading: Reading[Family]) -> Iterator[Doubt]:
    """Two columns are a word list. More need headings, or cards that clearly belong together."""
    first, *cards = columns = reading.columns
    header, rows = reading.header, reading.rows

    def most(is_so: Callable[[str], object]) -> bool:
        return 2 * sum(bool(is_so(row.cell(first))) for row in rows) > len(rows)

    def doubt(cause: str, advice: str = reading.columns_advice) -> Doubt:
        return certainty.about_columns(reading, columns, cause)._replace(advice=advice)

    if sum("answer" in _meanings(reading, column) for column in columns) > 1:
        cause = "No heading says which column has the right answers, written out."
        yield doubt(cause, "Keep two columns: Question, and Answer with the answer's own words.")
    elif not cards and header and len(header.filled) > 1:
        yield doubt("Only one of its columns is filled.", _TWO_COLUMNS)
    elif not header and most(_SEPARATOR.search if cards else _SEVERAL_WORDS.search):
        yield doubt("One cell may hold both an answer and its card.", _TWO_COLUMNS)
    elif cards and not header and is_numbering(rows, first):
        yield doubt(f"Column {column_letters(first)} may only number the rows.")
    elif len(cards) == 1 and not header and most(lambda name: name.endswith("?")):
        yield doubt("The first column was taken for the answers, but it holds questions.")
    elif labels := [column for column in cards if _holds_labels(reading, column)]:
        yield doubt(f"Column {column_letters(labels[0])} says the same for many answers.")
    elif len(cards) > 1 and not _are_all_cards(reading):
        longer = [Place(row.number, cards[1]) for row in rows if row.cell(cards[1])]
        if 0 < 4 * len(longer) < len(rows):
            advice = "If a comma is part of a card, put the card in quotation marks."
            cause = f"Row {longer[0].row} has more cells than most."
            yield Doubt("cells", cause, advice, tuple(longer))
        else:
            cause = f"Nothing says that all {len(cards)} further columns are cards for the first."
            yield doubt(cause, f"{reading.columns_advice} {certainty.ONE_UNDER_THE_OTHER}")


def _holds_labels(reading: Reading[Family], column: int) -> bool:
    """Synonyms share a card, but what many families share is a label, such as `noun`."""
    pairs = {(row.cell(reading.columns[0]), row.cell(column)) for row in reading.rows}
    owners = Counter(card for _name, card in pairs if card)
    return 2 * sum(count for count in owners.values() if count > 2) > len(pairs)


def _are_all_cards(reading: Reading[Family]) -> bool:
    cards = reading.columns[1:]
    if header := reading.header:
        stems = {re.sub(r"\W*(\d|\b[a-dA-D])$", "", header.cell(column)) for column in cards}
        is_numbered = len(stems) == 1 and all(map(header.cell, cards))
        are_suits = all("suit" in _meanings(reading, column) for column in cards)
        are_languages = all("language" in _meanings(reading, x) for x in reading.columns)
        if is_numbered or are_suits or are_languages:
            return True
    families = [family for _number, family in reading.taken]
    if any(len({x for x in (each.name, *each.cards) if x.isdecimal()}) > 1 for each in families):
        return False
    if "one" in meanings_in(" ".join(families[0].cards)) and families[0].name == "1":
        return True
    texts = [text for family in families for text in (family.name, *family.cards)]
    is_full = not header and cards == list(range(cards[0], cards[0] + CARDS_DEALT))
    is_quiz = any(family.name.endswith("?") for family in families)
    is_topic = len({family.name for family in families}) < len(families)
    return not (is_quiz or is_topic) and (is_full or not any(map(WORD.search, texts)))


def _odd_rows(reading: Reading[Family], choices: FileChoices) -> Iterator[Doubt]:
    rows, first = reading.rows, reading.columns[0]

    def doubt(found: list[Row], complaint: str) -> list[Doubt]:
        return about_rows("rows", choices.unsettled(found), first, complaint)

    starts = [] if reading.header else rows[:1]
    starts += [row for above, row in pairwise(rows) if row.number > above.number + 1]
    known = {*FAMILY, *CARD, "language"}
    headings = [row for row in starts if any(heading_meanings(x) & known for x in row.filled)]
    headings += [row for row in rows if _is_surely_a_header(row)]
    headings += [row for row in starts if _alone_has_capitals(row, rows)]
    yield from doubt(headings, "may be headings")
    if reading.header and _may_be_a_language_card(reading.header, rows):
        yield from doubt([reading.header], "was taken for headings, but may be a card")
    if not reading.header and _starts_with_a_sentence(rows):
        yield from doubt(rows[:1], "may be a title")
    figured = [row for row in rows if any(map(str.isdecimal, row.cell(first)))]
    if 4 * len(figured) < len(rows):
        captions = {"remark", "caption", "numbered-caption"}
        numbered = [row for row in figured if meanings_in(row.cell(first)) & captions]
        yield from doubt(numbered, "may be a subheading")
    bare = [row for row in rows if len(row.filled) == 1]
    if len(bare) < len(rows):
        yield from doubt([x for x in bare if WORD.search(x.filled[0])], "has no card")
    elif len(starts) < len(rows) // 2:
        yield from doubt([x for x in bare if x.filled[0].endswith(":")], "may be a heading")


def _may_be_a_language_card(header: Row, rows: list[Row]) -> bool:
    """Languages usually head a list, but their names are also words to learn."""

    def has_language(row: Row) -> bool:
        return any("language" in meanings_of(cell) for cell in row.filled)

    has_more = sum(map(has_language, rows)) > 1
    return has_language(header) and (has_more or are_one_language(header.filled))


def _alone_has_capitals(row: Row, rows: list[Row]) -> bool:
    """Tell whether every cell has a capital, where one column has none in any other row."""
    if not all(cell[0].isupper() for cell in row.filled):
        return False
    others = [each for each in rows if each is not row]
    columns = (at for at, cell in enumerate(row.cells) if cell)
    return any(all(each.cell(at)[:1].islower() for each in others) for at in columns)


def _starts_with_a_sentence(rows: list[Row]) -> bool:
    """Tell whether the first row is a pair with over twice as many words as any other row."""
    lengths = [len(" ".join(row.cells).split()) for row in rows]
    return len(rows) > 1 and lengths[0] > 2 * max(lengths[1:]) and len(rows[0].filled) < 3


def _is_surely_a_header(row: Row) -> bool:
    """In a list of words, `question, Frage` is only a word."""
    meanings = {frozenset(heading_meanings(cell)) for cell in row.filled}
    return len(meanings) > 1 and all(meanings) and is_header(row, is_first=True)


def _size(reading: Reading[Family]) -> Iterator[Doubt]:
    families = len({family.name for _number, family in reading.taken})
    size = f"A deck has {FEWEST_FAMILIES} to {MOST_FAMILIES}."
    if families > MOST_FAMILIES:
        cause = f"There are too many families: {families}. {size}"
        yield Doubt("rows", cause, "Split the list.", is_fault=True)
    if families < FEWEST_FAMILIES:
        end = f", ending in row {reading.rows[-1].number}" if reading.rows else ""
        cause = f"There are too few families: {families}{end}. {size}"
        is_one_line = len(reading.sheet.rows) == 1
        advice = (
            "Put each card on a line of its own." if is_one_line else "Each needs its own answer."
        )
        yield Doubt("rows", cause, advice, is_fault=True)
