"""Read a birthday however it is typed."""

import re
from datetime import date

from gofish_lan.common.messages import _, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import without_accents
from gofish_lan.language.catalogues import ENGLISH, Language

_MONTHS = (
    pgettext("month", "January"),
    pgettext("month", "February"),
    pgettext("month", "March"),
    pgettext("month", "April"),
    pgettext("month", "May"),
    pgettext("month", "June"),
    pgettext("month", "July"),
    pgettext("month", "August"),
    pgettext("month", "September"),
    pgettext("month", "October"),
    pgettext("month", "November"),
    pgettext("month", "December"),
)
_LEAP_YEAR = 2000

MonthAndDay = tuple[int, int]


def parse_birthday(typed: str, language: Language = ENGLISH) -> MonthAndDay:
    """Return the month and the day, or refuse a text that could mean two days, or none."""
    text = typed[:60].lower()
    digits = re.findall(r"[0-9]+", text)
    numbers = [int(each) for each in digits if len(each) <= 2]
    words = re.findall(r"[^\W\d]{3,}", without_accents(text))
    months: list[int] = []
    for word in words:
        months += _months(word, language) or _months(word, ENGLISH)
    readings: set[MonthAndDay] = set()
    if len(months) == 1 and numbers:
        readings = {(months[0], numbers[0])}
    elif not months and len(numbers) in (2, 3):
        first, second = numbers[:2]
        year_first = len(digits[0]) == 4
        readings = {(first, second)} if year_first else {(first, second), (second, first)}
    possible = sorted(filter(_exists, readings))
    if len(possible) == 2:
        one, other = (
            _("{day} {month}", day=day, month=_MONTHS[month - 1]) for month, day in possible
        )
        raise Refusal(
            _("Is that {one} or {other}? Write the month as a word.", one=one, other=other)
        )
    if not possible:
        raise Refusal(_("Type a day and a month, like 14 March."))
    return possible[0]


def nearness(birthday: MonthAndDay, today: date) -> tuple[bool, MonthAndDay]:
    """Return a key that sorts the next birthday first. Today's counts as next."""
    return birthday < (today.month, today.day), birthday


def _months(word: str, language: Language) -> list[int]:
    """Return the numbers of the months that a word may stand for.

    A word may be cut short, or have another ending, as Polish "marca" has for "marzec".
    """
    names = [without_accents(language.say(month).lower()) for month in _MONTHS]
    begun = [number for number, name in enumerate(names, 1) if name.startswith(word)]
    if begun or language is ENGLISH:
        return begun
    stems = [name[: max(3, len(name) - 3)] for name in names]
    return [number for number, stem in enumerate(stems, 1) if word.startswith(stem)]


def _exists(birthday: MonthAndDay) -> bool:
    try:
        date(_LEAP_YEAR, *birthday)
    except ValueError:
        return False
    return True
