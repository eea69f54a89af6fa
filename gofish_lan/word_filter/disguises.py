"""Find listed words in a text, however they are spelled out, stretched or dressed up.

The text is first made plain: it loses its case, accents and invisible marks, and letters that look
like Latin ones become those. A `Reading` keeps the way back to what was typed.

The listed words form a tree with a letter at each node. `Finder.find` reads the text once, and
carries along every attempt at a word that is still alive. A character moves an attempt on if it is
the next letter, stands for it (as 3 does for e) or is a star. A repeated letter, a space or a
punctuation mark can leave an attempt where it is. This finds far too much, on purpose: `filter.py`
decides what was meant.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import regex

_INVISIBLE = regex.compile(r"[\p{Script=Inherited}\p{Cf}\p{Default_Ignorable_Code_Point}]")
_STYLED_LATIN = regex.compile(r"(?:LATIN|INDICATOR) .*(?:LETTER|CAPITAL) ([A-Z])(?: WITH .*)?$")
_DRAWN_ALIKE = {
    "a": "аαɑ", "b": "вьβ", "c": "сϲ¢", "d": "ԁð", "e": "еεє€", "f": "ғϝ", "g": "ɡԍ", "h": "нһ",
    "i": "іιıӏ¡", "j": "ј", "k": "кκ", "m": "м", "n": "пηո", "o": "оοσςօ", "p": "рρ", "r": "г",
    "s": "ѕ§", "t": "тτ", "u": "υμս", "v": "ν", "w": "ԝω", "x": "хχ×", "y": "уγ", "'": "’",
    "ss": "ß",
}  # fmt: skip
_LATIN = {other: latin for latin, others in _DRAWN_ALIKE.items() for other in others}
_STANDS_FOR = {
    "0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g",
    "@": "au", "$": "s", "!": "i", "|": "il", "+": "t", "(": "c", "<": "c", "v": "u", "l": "i",
}  # fmt: skip
STARS = "*#"
_MOST_STARS = 4
_MOST_STARS_IN_A_TEXT = 12
"""A star stands for any letter, so each is costly to follow. Later stars only part letters."""


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character.isspace():
        return " "
    parts = unicodedata.normalize("NFKD", character).lower()
    parts = "".join(_LATIN.get(part, part) for part in _INVISIBLE.sub("", parts))
    if not parts.isascii() and (styled := _STYLED_LATIN.search(unicodedata.name(character, ""))):
        return styled[1].lower()
    return parts[:3]


def plain(text: str) -> str:
    """Return the text in lower case, without accents or invisible marks.

    Letters that look like Latin ones become those.
    """
    return text.lower() if text.isascii() and text.isprintable() else "".join(map(_plain, text))


class Reading:
    """A reading is a text made plain.

    It knows where each letter was typed, and where words part.
    """

    def __init__(self, text: str) -> None:
        self.typed = text
        self.letters = plain(text)
        self.origins = (
            range(len(text))
            if text.isascii()
            else [index for index, each in enumerate(text) for _ in _plain(each)]
        )

    def starts(self) -> set[int]:
        """Return the places in `letters` where a word may start."""
        starts = {0, *(at for at, each in enumerate(self.letters, 1) if not each.isalpha())}
        capitals = (at for at, index in enumerate(self.origins) if self.typed[index].isupper())
        return starts.union(filter(self.is_hump, capitals))

    def may_end(self, at: int) -> bool:
        return at == len(self.letters) or not self.letters[at].isalpha() or self.is_hump(at)

    def is_hump(self, at: int) -> bool:
        """Return whether a word starts here by its capital, as in `camelCase` or `ACamel`."""
        index = self.origins[at]
        return self.typed[index].isupper() and (
            self.typed[self.origins[at - 1]].islower()
            or self.typed[index + 1 : index + 2].islower()
        )


@dataclass(eq=False, slots=True)
class _Node:
    """A node is one letter in the tree of words. `word` is set if a word ends there."""

    letter: str = ""
    word: str = ""
    inside: bool = False
    """This is true if a word that counts inside other words lies this way."""
    after: dict[str, "_Node"] = field(default_factory=dict)


# An attempt holds how far a word has come, whether it began where a word may, whether it has
# crossed a space, and how many of its letters were stars.
_Attempt = tuple[_Node, bool, bool, int]


class Finder:
    """A finder follows a tree of words in one pass, so its work grows only with the text."""

    def __init__(self) -> None:
        self._root = _Node()

    def add(self, word: str, inside: bool) -> None:
        """Add a plain word. If it counts `inside` others, it is looked for there too."""
        node = self._root
        for letter in word:
            if letter not in node.after:
                node.after[letter] = _Node(letter)
            node = node.after[letter]
            node.inside |= inside
        node.word = word

    def find(self, reading: Reading, starts: set[int]) -> Iterator[tuple[str, int, int]]:
        """Yield each word that may be there, with its start and end.

        A word may begin only at one of `starts`, unless it counts inside others.
        """
        attempts: dict[_Attempt, int] = {}  # Each is kept with the place where it began.
        stars_left = _MOST_STARS_IN_A_TEXT
        for at, character in enumerate(reading.letters):
            wild = character in STARS and stars_left > 0 and bool(attempts)
            if wild:
                stars_left -= 1
            meanings = character + _STANDS_FOR.get(character, "")
            advanced: dict[_Attempt, int] = {}
            for attempt, start in attempts.items():
                node, whole, spaced, stars = attempt
                for letter in meanings:
                    if (child := node.after.get(letter)) and (whole or child.inside):
                        advanced[child, whole, spaced, stars] = start
                    if letter == node.letter:  # The letter is stretched.
                        advanced.setdefault(attempt, start)
                if wild and whole and not spaced and stars < _MOST_STARS:
                    for child in node.after.values():
                        advanced[child, whole, spaced, stars + 1] = start
            # A new attempt may begin at this character.
            whole = at in starts
            for letter in meanings:
                if (child := self._root.after.get(letter)) and (whole or child.inside):
                    advanced[child, whole, False, 0] = at
            for attempt, start in advanced.items():
                if attempt[0].word:
                    yield attempt[0].word, start, at + 1
            # A space or a punctuation mark may be there only to part the letters of a word.
            if not character.isalnum():
                space = character == " "
                for (node, whole, spaced, stars), start in attempts.items():
                    if not stars and (whole or not space):
                        advanced.setdefault((node, whole, spaced or space, 0), start)
            attempts = advanced
