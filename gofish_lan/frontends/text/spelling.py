"""This module compares what was typed with what was meant, in any script."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gofish_lan.common.safe_text import without_accents

_MARKS = ',.?!:;()"¿¡“”„«»、。，？！،؟'
_PIECE = re.compile(rf"(?:[^\s{_MARKS}]|(?<=\d)[.,:](?=\d))+|\S")
# Unicode does not take these letters apart, and a keyboard may lack them.
_PLAINER = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "\u0131": "i", "œ": "oe", "æ": "ae"}
    | {"\u2044": "/", "÷": "/", "\u2212": "-", "\u2013": "-", ",": "."}
)
_TIMES = re.compile(r"(?<=\d) ?(?:[\u00d7*·\u22c5\u0445]|times) ?(?=\d)")
_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_HYPHEN = re.compile(r"(?<=[^\W\d]{2})[-_](?=[^\W\d]{2})")


def pieces_of(text: str) -> list[str]:
    """Cut text into words and punctuation marks. A number such as 0,5 stays whole."""
    return _PIECE.findall(unicodedata.normalize("NFC", text))


def plain(piece: str) -> str:
    """Drop a piece's capitals, accents and apostrophes. Nothing is left of a punctuation mark."""
    letters = without_accents(piece.casefold()).strip(_MARKS)
    return re.sub(r"['’]", "", letters).translate(_PLAINER)


def words_of(text: str) -> list[str]:
    return [word for piece in pieces_of(text) if (word := plain(piece))]


def spellings(pieces: Sequence[str]) -> tuple[str, str, str]:
    """Return three spellings of some pieces, from strict to loose.

    The strict ones are needed since a deck may hold both "si" and "sí", or "A" and "a".
    """
    exact = " ".join(pieces).replace("’", "'")
    loose = _TIMES.sub("x", " ".join(filter(None, map(plain, pieces))))
    return exact, exact.casefold(), _SPACE.sub("", _HYPHEN.sub("", loose))


class Glossary:
    """A glossary holds phrases that each stand for a number, such as a rank or a card."""

    def __init__(self, *groups: Iterable[tuple[str, int]]) -> None:
        """A spelling that an earlier group has taken means nothing in a later one."""
        self._meanings: dict[tuple[int, str], set[int]] = {}
        self.most_pieces = 1
        for group in groups:
            found: dict[tuple[int, str], set[int]] = {}
            for phrase, meaning in group:
                # 3 x 4 may be typed in three pieces where the card has it in one.
                self.most_pieces = max(
                    self.most_pieces, len(re.findall(r"\d+|[^\W\d]+|\S", phrase))
                )
                for key in enumerate(spellings(pieces_of(phrase))):
                    found.setdefault(key, set()).add(meaning)
            self._meanings = found | self._meanings

    def meanings(self, pieces: Sequence[str]) -> list[int]:
        """Return the numbers that the pieces stand for, in the strictest spelling that fits."""
        keys = (key for key in enumerate(spellings(pieces)) if key[1] and key in self._meanings)
        return next((sorted(self._meanings[key]) for key in keys), [])
