"""The answers that a question offers."""

import re
from functools import lru_cache
from random import Random

from gofish_lan.decks.faces import Faces

_OPTIONS = 4
_NUMBER = re.compile(r"(-?\d+(?:[.,]\d+)?)(?:/([1-9]\d*))?\W*")


def options(right: str, faces: Faces, random: Random) -> tuple[str, ...]:
    """The right one among its neighbours in the list: near numbers, or words that begin alike.

    It is as likely to be the smallest of them as any other, so their sizes tell nothing.
    """
    names = _in_order(faces)
    first = names.index(right) - random.randrange(_OPTIONS)
    first = max(0, min(first, len(names) - _OPTIONS))
    neighbours = names[first : first + _OPTIONS]
    return tuple(random.sample(neighbours, len(neighbours)))


@lru_cache(maxsize=64)
def _in_order(faces: Faces) -> list[str]:
    return sorted((family.name for family in faces.families), key=_size_or_spelling)


def _size_or_spelling(name: str) -> tuple[str, float]:
    if number := _NUMBER.fullmatch(name):
        return "", float(number[1].replace(",", ".")) / int(number[2] or 1)
    return name.casefold(), 0
