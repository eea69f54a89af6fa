"""Find the families in a sheet, under any title and headings."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from gofish_lan.common.safe_text import width
from gofish_lan.common.sheet_rows import Row
from gofish_lan.decks.deck import LONGEST_TEXT

_FAMILY = re.compile(
    "(family|families|familien?|famille|familia|rodzina|gezin|quartett?|kwartet)s?(name|naam)?"
    "|(nameof|nomde|nomdela|nombrede|nombredela)(family|famille|familia)|nazwarodziny"
)
_NAME = re.compile(
    "(name|naam|nom|nombre|nazwa|set|group|gruppe|groep|groupe|grupo|grupa|category|kategorie"
    "|rank|answer|antwort|antwoord|reponse|respuesta|odpowiedz|result|ergebnis|uitkomst|resultat"
    "|resultado|wynik|word|wort|woord|mot|palabra|slowo|term|begriff)s?"
)
_CARD = re.compile(
    "(card|karten?|kaart(en|je)?|carte|carta|tarjeta|kart[ay]|face|question|fragen?|vraag"
    "|pregunta|pytanie|aufgaben?|translation|ubersetzung|vertaling|traduction|traduccion"
    "|tlumaczenie|meaning|definition|club|diamond|heart|spade)s?([a-d]|one|two|three|four)?"
)
_LANGUAGE = re.compile(
    "english|englisch|engels|anglais|ingles|angielski|german|deutsch|duits|allemand|aleman"
    "|niemiecki|french|francais|franzosisch|frans|frances|francuski|spanish|espanol|spanisch"
    "|spaans|espagnol|hiszpanski|dutch|nederlands|polish|polski|latin|latein|italian|greek|arabic"
    "|chinese|turkish|russian|ukrainian|portuguese"
)
_REMARK = re.compile(
    "(note|notiz|notizen|comment|kommentar|remark|bemerkung(en)?|opmerking(en)?|remarque"
    "|commentaire|nota|comentario|uwagi|id|nr|no)s?"
)
_WORD = re.compile(r"[^\W\d_]{3}")
_CODE_FENCE = re.compile(r"```\w*")
"""It comes along when a table is copied from a chat."""
_MOST_TITLE_ROWS = 10


class Layout(NamedTuple):
    rows: Sequence[Row]
    """One for each family."""
    columns: Sequence[int]
    """That of the names first."""
    notes: Sequence[str]
    """What was left out, since a guess must not be silent."""


def layout_of(rows: Sequence[Row]) -> Layout:
    rows = [row for row in rows if not _CODE_FENCE.fullmatch("".join(row.cells))]
    at = _heading_row(rows)
    titles = rows[:at] if at is not None else _titles(rows)
    notes = [f"Row {row.number} was taken for a title." for row in titles]
    body = rows[len(titles) :]
    if at is None and not _heads_numbers(body):
        return Layout(body, _columns(body), notes)
    heading = body[0]
    body = [row for row in body if row.cells != heading.cells]
    columns = [x for x in _columns(body) if not _REMARK.fullmatch(_plain(heading.cell(x)))]
    columns.sort(key=lambda x: not _FAMILY.fullmatch(_plain(heading.cell(x))))
    columns[1:] = _by_number(columns[1:], heading)
    return Layout(body, columns, [*notes, f"Row {heading.number} was taken for headings."])


def _columns(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def _by_number(columns: list[int], heading: Row) -> list[int]:
    """`Card 1` is the first card, wherever its column stands."""
    numbers = {x: re.findall(r"\d", heading.cell(x)) for x in columns}
    return sorted(columns, key=numbers.__getitem__) if all(numbers.values()) else columns


def _heading_row(rows: Sequence[Row]) -> int | None:
    for at, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        if _is_heading(_filled(row), is_first=at == 0):
            return at
        if len(_filled(row)) > 2:
            break
    return None


def _is_heading(cells: Sequence[str], is_first: bool) -> bool:
    """`family, Familie` is none: it may well be a word to learn."""
    words = [word for word in map(_plain, cells) if not _REMARK.fullmatch(word)]
    names = [word for word in words if _FAMILY.fullmatch(word) or _NAME.fullmatch(word)]
    cards = [word for word in words if _CARD.fullmatch(word)]
    if len(cells) == 1:
        return is_first and bool(_FAMILY.fullmatch(_plain(cells[0])))
    if is_first and len(words) > 1 and all(map(_LANGUAGE.fullmatch, words)):
        return True
    numbered = [re.sub(rf"\s*{number}$", "#", x) for number, x in enumerate(cells[1:], 1)]
    if len(numbered) > 1 and len(set(numbered)) == 1 and numbered[0].endswith("#"):
        return is_first or bool(names or cards)
    is_known = len(names) == 1 and len(cards) == len(words) - 1 > 0
    return is_known and (is_first or any(map(_FAMILY.fullmatch, names)) or len(cards) > 1)


def _heads_numbers(rows: Sequence[Row]) -> bool:
    """Words, in whatever language, above a deck that has none."""
    if len(rows) < 2 or len(first := _filled(rows[0])) < 2:
        return False
    others = [cell for row in rows[1:] for cell in _filled(row)]
    are_numbers = all(re.search(r"\d", x) and not _WORD.search(x) for x in others)
    return are_numbers and all(map(_WORD.search, first))


def _titles(rows: Sequence[Row]) -> Sequence[Row]:
    """A text alone in its row is a family, unless it is set apart or too long to be one."""
    alone = list(takewhile(lambda row: len(_filled(row)) == 1, rows))
    has_cards = len(alone) < len(rows)
    gaps = [at for at, (x, y) in enumerate(pairwise(rows), 1) if y.number > x.number + 1]
    most = min(len(alone), _MOST_TITLE_ROWS) if has_cards else 1
    is_spaced_out = len(gaps) > len(rows) // 2
    ends = [] if is_spaced_out else [at for at in gaps if at <= most]
    if ends:
        return rows[: ends[-1]]
    long = takewhile(lambda row: width(_filled(row)[0]) > LONGEST_TEXT, alone[:most])
    return list(long) if has_cards else []


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _plain(heading: str) -> str:
    """Only its letters, without case, accents or a remark in brackets."""
    letters = unicodedata.normalize("NFKD", heading.partition("(")[0].casefold().replace("ł", "l"))
    return "".join(filter(str.isalpha, letters))
