"""This module finds the command that a line means, however loosely it is typed.

The longest phrase that begins the line and is a command or a synonym decides. A polite phrase
stands for nothing, so the search goes on after it.
"""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text.phrases import COMMAND_WORDS, POLITE, SMALL_WORDS, SYNONYMS
from gofish_lan.frontends.text.spelling import words_of
from gofish_lan.frontends.text.usage import COMMANDS
from gofish_lan.language.catalogues import ENGLISH, Language

Words = tuple[str, ...]

_LONGEST_PHRASE = 10
_MOST_POLITE = 3


class Meant(NamedTuple):
    """This is what a line means: one of `COMMANDS`, or else yes or no, and what follows it."""

    command: str
    rest: str = ""
    is_guess: bool = False
    """A guess knew only the line's first words, which might be somebody's name."""


class Phrasebook:
    """A phrasebook has the synonyms of English and of one language. `phrasebook_of` makes one."""

    def __init__(self, language: Language) -> None:
        languages = (ENGLISH, language)  # Where both have a phrase, the later one wins.
        self._polite = {phrase for each in languages for phrase in _listed(each, POLITE)}
        small = (phrase for each in languages for phrase in _listed(each, SMALL_WORDS))
        self._small = {word for phrase in small for word in phrase}
        self._lines: dict[Words, str] = {}
        self._openings: dict[Words, str] = {}
        for each in languages:
            for meaning, phrases in (*SYNONYMS.items(), *COMMAND_WORDS.items()):
                table = self._openings if meaning.endswith("...") else self._lines
                table |= dict.fromkeys(_listed(each, phrases), meaning.rstrip(". "))

    def meant(self, line: str, polite_left: int = _MOST_POLITE) -> Meant | None:
        """Return what a line means, or None if it does not begin with any known phrase."""
        line = re.sub(r"^\?(?!\S)", "help", line.strip())
        for phrase, rest in _beginnings(line):
            if (word := " ".join(phrase)) in COMMANDS:
                return Meant(word, rest)
            if phrase in self._lines and self.is_only_polite(rest):
                command, _space, rest = self._lines[phrase].partition(" ")
                return Meant(command, rest)
            if phrase in self._openings:
                return Meant(self._openings[phrase], rest, is_guess=True)
            if phrase in self._polite and polite_left:
                found = self.meant(rest, polite_left - 1)
                return found._replace(is_guess=True) if found else None
        return None

    def in_english(self, line: str) -> str:
        """Return the command that the whole line stands for, or else the line in lower case."""
        meant = self.meant(line)
        return meant.command if meant and not meant.rest else line.strip().lower().rstrip(".!")

    def choice(self, typed: str) -> str:
        """Drop the small words, so that "a shark bot" is "shark"."""
        kept = (x for x in typed.split() if " ".join(words_of(x)) not in self._small)
        return " ".join(kept).rstrip(".!?,")

    def is_only_polite(self, typed: str) -> bool:
        return tuple(words_of(typed)) in {(), *self._polite}

    def chosen_word(self, typed: str) -> str:
        """Do as `choice` does, but keep a small word that is meant, as a table called GAME is."""
        *before, last = typed.split() or [""]
        return self.choice(typed) or ("" if before and len(last) > 1 else last)


@lru_cache(maxsize=64)
def phrasebook_of(language: Language) -> Phrasebook:
    return Phrasebook(language)


def not_understood(line: str, commands: Collection[str]) -> Refusal:
    """Refuse a line in one short sentence, since it will be read aloud."""
    words = words_of(line)
    if 0 < len(words) <= 2 and (close := get_close_matches(words[0][:60], commands, 1, 0.75)):
        return Refusal(_("Did you mean {word}?", word=close[0]))
    # Translators: The word help is typed: keep it, or use one of your typed words for it.
    return Refusal(_("That is not a command, so try help."))


def _listed(language: Language, phrases: Text) -> list[Words]:
    return [words for x in language.say(phrases).split(",") if (words := tuple(words_of(x)))]


def _beginnings(line: str) -> Iterator[tuple[Words, str]]:
    """Return each phrase that begins the line, longest first, with the rest as it was typed."""
    rests: dict[Words, str] = {}
    for piece in islice(re.finditer(r"\S+", line), _LONGEST_PHRASE):
        # Marks that follow a phrase belong to the rest, as in "say :)".
        rests.setdefault(tuple(words_of(line[: piece.end()])), line[piece.end() :].strip())
    return reversed(rests.items())
