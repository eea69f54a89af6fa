"""Mark an answer as a teacher would."""

import re
import unicodedata
from fractions import Fraction

from gofish_lan.decks.faces import Faces, Fact
from gofish_lan.values.results import Verdict

_NUMBER = re.compile(r"(-?\d+(?:[.,]\d+)?)(?:/([1-9]\d*))?(%?)")
_ARTICLE = re.compile(
    r"^(?:(?:the|an?|to|les?|la|une?|des|der|die|das|eine?|el|los|las|de|het|een) |l')"
)
_ACCENT_KEYS = str.maketrans(
    {"\u0301": "'", "\u0300": "`", "\u0302": "^", "\u0308": '"', "\u0303": "~", "\u0327": ","}
)


def sides_of(fact: Fact, is_reversed: bool) -> tuple[str, str]:
    """What a question shows, and what it wants."""
    return (fact.family, fact.card) if is_reversed else (fact.card, fact.family)


def right_answers(shown: str, is_reversed: bool, faces: Faces) -> list[str]:
    """A card may stand in several families, and a family have several cards."""
    pairs = (sides_of(fact, is_reversed) for fact in faces.facts)
    return [wanted for other, wanted in pairs if is_alike(other, shown)]


def is_alike(one: str, other: str) -> bool:
    value = value_of(one)
    return one == other or (value is not None and value == value_of(other))


def value_of(text: str) -> Fraction | None:
    if not (number := _NUMBER.fullmatch(text.replace(" ", ""))):
        return None
    return Fraction(number[1].replace(",", ".")) / int(number[2] or 1) / (100 if number[3] else 1)


def mark(given: str, fact: Fact, is_reversed: bool, faces: Faces) -> Verdict:
    shown, wanted = sides_of(fact, is_reversed)
    right = [wanted, *right_answers(shown, is_reversed, faces)]
    if any(_spelling(given) == _spelling(each) for each in right):
        return "right"
    if _spelling(given) != _spelling(shown) and any(is_alike(given, each) for each in right):
        return "right"
    return "nearly" if _bare(given) in map(_bare, right) else "wrong"


def ways_to_type(faces: Faces) -> tuple[tuple[str, str], ...]:
    """Each accented letter of the list, with the plain keys that stand for it."""
    letters = set("".join(card + family for card, family in faces.facts).lower())
    keys = ((letter, _spelling(letter)) for letter in sorted(letters) if not letter.isascii())
    return tuple((letter, typed) for letter, typed in keys if letter.isalpha() and typed.isascii())


def _spelling(text: str) -> str:
    plain = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    return "".join(plain.translate(_ACCENT_KEYS).split())


def _bare(text: str) -> str:
    word = _ARTICLE.sub("", text.casefold().replace("’", "'").strip())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", word)))
