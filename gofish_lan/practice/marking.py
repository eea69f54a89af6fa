"""Mark an answer as a teacher would."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.decks.deck import LONGEST_TEXT
from gofish_lan.decks.faces import Faces, Fact
from gofish_lan.practice.spelling import (
    alternatives,
    bare,
    exact,
    forms,
    in_keys,
    spelling,
    spellings,
)
from gofish_lan.values.results import Verdict

Meaning = str | Fraction

_LONGEST_ANSWER = 4 * LONGEST_TEXT
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?([1-9]\d*)", re.ASCII)
_DECIMAL = re.compile(r"(?:0|[1-9]\d*)(?:[.,]\d+)?|[.,]\d+", re.ASCII)
_THOUSANDS = re.compile(
    r"[1-9]\d{0,2}(?:(?:[, ]\d{3})+(?:\.\d+)?|(?:\.\d{3}){2,}|\.\d00)", re.ASCII
)
"""1.125 is taken for a decimal, but nobody writes one as 1.000 or 2.500."""
_DECIMAL_COMMA = re.compile(r"-?(?:0,\d+|\d+,(?:\d\d?|\d{4,})) ?%?")
_OTHER_POINT = str.maketrans(",.", ".,")


class _Accepted(NamedTuple):
    """These are the right answers to one question, from the strictest reading to the loosest."""

    exactly: set[str]
    values: set[Fraction | None]
    spelt: set[str]
    without_keys: set[str]
    nearly: set[str]


class Answers:
    """This holds the answers that a list wants in one direction. Get one from `answers_of`."""

    def __init__(self, faces: Faces, is_reversed: bool) -> None:
        cells = [Fact(card, family.name) for family in faces.families for card in family.cards]
        texts = {text for cell in cells for text in cell}
        self._has_commas = any(map(_DECIMAL_COMMA.fullmatch, texts))
        self._meanings = {text: self._read(text) for text in texts}
        wanted = {sides_of(cell, is_reversed)[1] for cell in cells}
        self.in_order = sorted(wanted, key=lambda x: (self.value(x) or 0, x.casefold(), x))
        """Near numbers stand together, as do words that begin alike."""
        self.teachers = {} if is_reversed else {x.name: x.wrong for x in faces.families}
        """The teacher may have given wrong answers to offer beside each right one."""
        written = [(form, text) for text in self.in_order for form in forms(text)]
        self.exactly = {exact(form) for form, _text in written}
        self.spelt = {spelling(form): text for form, text in written}
        self._right: defaultdict[Meaning, set[str]] = defaultdict(set)
        for shown, answer in (sides_of(fact, is_reversed) for fact in faces.facts):
            for meaning in self.meanings(shown):
                self._right[meaning].add(answer)
        self._questions: defaultdict[str, set[str]] = defaultdict(set)
        for shown in {sides_of(fact, is_reversed)[0] for fact in faces.facts}:
            for answer in self.right_for(shown):
                self._questions[answer].add(shown)

    def value(self, text: str) -> Fraction | None:
        """Return the number that a text stands for.

        In a list that has 0,5 in it, 1,125 is a decimal.
        """
        return value_of(text.translate(_OTHER_POINT) if self._has_commas else text)

    def meanings(self, text: str) -> set[Meaning]:
        """Return what a cell can mean. Two cells say the same if they share a meaning."""
        return self._meanings.get(text) or self._read(text)

    def right_for(self, shown: str) -> set[str]:
        return {text for meaning in self.meanings(shown) for text in self._right.get(meaning, ())}

    def are_alike(self, one: str, other: str) -> bool:
        """Return whether two answers say the same, or answer the same question."""
        questions = self._questions.get(one, set()) & self._questions.get(other, set())
        return bool(questions or self.meanings(one) & self.meanings(other))

    def _read(self, text: str) -> set[Meaning]:
        value = self.value(text)
        return set(map(exact, alternatives(text))) if value is None else {value}


@lru_cache(maxsize=64)
def answers_of(faces: Faces, is_reversed: bool) -> Answers:
    return Answers(faces, is_reversed)


def sides_of(fact: Fact, is_reversed: bool) -> tuple[str, str]:
    """Return what a question shows, and what it wants."""
    return (fact.family, fact.card) if is_reversed else (fact.card, fact.family)


def right_answers(shown: str, is_reversed: bool, faces: Faces) -> list[str]:
    """Return every right answer.

    A card may be in several families, and a family has several cards.
    """
    return sorted(answers_of(faces, is_reversed).right_for(shown))


def value_of(text: str) -> Fraction | None:
    """Return the value of a whole number, decimal, fraction or percentage, but not of a sum."""
    keys = exact(text[:_LONGEST_ANSWER])
    digits = keys.removeprefix("-").removeprefix("+").removesuffix("%").strip()
    scale = Fraction(-1 if keys.startswith("-") else 1, 100 if keys.endswith("%") else 1)
    if found := _FRACTION.fullmatch(digits):
        return scale * (int(found[1] or 0) + Fraction(int(found[2]), int(found[3])))
    if _THOUSANDS.fullmatch(digits):
        return scale * Fraction(re.sub("[, ]" if re.search("[, ]", digits) else r"\.", "", digits))
    return scale * Fraction(digits.replace(",", ".")) if _DECIMAL.fullmatch(digits) else None


def mark(given: str, fact: Fact, is_reversed: bool, faces: Faces) -> Verdict:
    """Return whether an answer is right, nearly right or wrong."""
    if len(given) > _LONGEST_ANSWER:
        return "wrong"
    answers = answers_of(faces, is_reversed)
    shown, wanted = sides_of(fact, is_reversed)
    right = _accepted(shown, wanted, answers)
    verdict = _verdict(given, shown, wanted, right, answers)
    if verdict != "wrong" or _is_listed(given, wanted, answers):
        return verdict
    # Somebody who gives several answers gets the mark of the worst.
    parts = {_verdict(part, shown, wanted, right, answers) for part in alternatives(given)}
    return "wrong" if "wrong" in parts else "nearly" if "nearly" in parts else "right"


@lru_cache(maxsize=64)
def ways_to_type(faces: Faces) -> tuple[tuple[str, str], ...]:
    """Return each accented letter of the list, with the plain keys that stand for it."""
    words = {text.lower() for fact in faces.facts for text in fact}
    ways = {letter: in_keys(letter) for letter in sorted(set("".join(words)))}
    # In a list with both Maße and Masse, ss cannot stand for ß.
    if "ß" in ways and not any("ß" in x and x.replace("ß", "ss") in words for x in words):
        ways["ß"] = "ss"
    special = (x for x in ways if not x.isascii() and (x.isalpha() or x in "¿¡²³"))
    return tuple((letter, ways[letter]) for letter in special if ways[letter].isascii())


@lru_cache(maxsize=256)
def _accepted(shown: str, wanted: str, answers: Answers) -> _Accepted:
    right = {form for text in {wanted, *answers.right_for(shown)} for form in forms(text)}
    return _Accepted(
        exactly=set(map(exact, right)),
        values=set(map(answers.value, right)),
        spelt=set(map(spelling, right)),
        without_keys={each for form in right for each in spellings(form)},
        nearly={each for form in right for each in bare(form)},
    )


def _verdict(given: str, shown: str, wanted: str, right: _Accepted, answers: Answers) -> Verdict:
    """Try ever looser readings of one answer, but never take another word of the list for it."""
    if exact(given) in right.exactly:
        return "right"
    if _values(given, answers) & right.values:
        return "wrong" if _figures(given) == _figures(shown) else "right"
    if _is_listed(given, wanted, answers):
        return "wrong"
    spelt = spelling(given)
    if spelt in right.spelt:
        return "right"
    if spelt in answers.spelt:
        return "wrong"
    if spelt in right.without_keys:
        return "right"
    return "nearly" if bare(given) & right.nearly else "wrong"


def _is_listed(given: str, wanted: str, answers: Answers) -> bool:
    """Return whether an answer is in the list. Every option is, so none is ever nearly right."""
    keys = exact(given)
    return keys in answers.exactly or keys in map(exact, answers.teachers.get(wanted, ()))


def _values(given: str, answers: Answers) -> set[Fraction]:
    """Return the numbers that a pupil may mean.

    Whatever the list's own habit, 1,125 may be meant as a decimal, but 1,000 is never 1.
    """
    decimal = value_of(given.replace(",", "."))
    values = (answers.value(given), decimal if decimal and decimal.denominator > 1 else None)
    return {value for value in values if value is not None}


def _figures(text: str) -> str:
    """Return a number's bare figures. Whoever types ,50 for 0.5 has only copied it."""
    figures = spelling(text).replace(",", ".").lstrip("+0")
    return re.sub(r"(\.\d*?)0+\b", r"\1", figures).replace(".%", "%").rstrip(".")
