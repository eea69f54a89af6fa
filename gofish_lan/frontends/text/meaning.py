"""Find the command that a line means, however loosely it is typed."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text.phrases import OPENINGS, POLITE, SMALL_WORDS, WHOLE_LINES
from gofish_lan.frontends.text.spelling import words_of
from gofish_lan.frontends.text.usage import ALIASES, COMMANDS
from gofish_lan.frontends.text.vocabulary import COMMAND_WORDS, vocabulary_of
from gofish_lan.language.catalogues import ENGLISH, Language

Words = tuple[str, ...]

_TAKE_ANY_TEXT = ("say", "name", "ask", "answer")
"""What follows these is never part of a phrase: "say please" says it."""
_MOST_POLITE = 3


class Meant(NamedTuple):
    command: str
    rest: str = ""
    is_guess: bool = False
    """Only the line's first words were known, and they might be somebody's name."""


class _Opening(NamedTuple):
    phrase: Words
    rest: str


class Phrasebook:
    """Get one from `phrasebook_of`. The player's language comes first, and English always works."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._polite = set(self._phrases(POLITE))
        self._small = {word for phrase in self._phrases(SMALL_WORDS) for word in phrase}
        self._lines: dict[Words, str] = {}
        self._openings: dict[Words, str] = {}
        for each in (ENGLISH, language):
            self._lines |= {x: key for key, m in WHOLE_LINES.items() for x in _listed(each, m)}
            self._openings |= {x: key for key, m in OPENINGS.items() for x in _listed(each, m)}
        self._openings |= dict.fromkeys(_listed(language, COMMAND_WORDS["help"]), "help")

    def meant(self, line: str) -> Meant | None:
        for attempt in range(_MOST_POLITE + 1):
            if found := self._as_typed(line):
                return found._replace(is_guess=found.is_guess or attempt > 0)
            if not (opening := _opening(line, self._polite)):
                break
            line = opening.rest
        return None

    def choice(self, typed: str) -> str:
        """Without the small words: "a shark bot" is "shark"."""
        kept = (x for x in typed.split() if " ".join(words_of(x)) not in self._small)
        return " ".join(kept).rstrip(".!?,")

    def is_only_polite(self, typed: str) -> bool:
        return tuple(words_of(typed)) in {(), *self._polite}

    def word(self, typed: str) -> str:
        """As `choice`, but a small word may be the one meant: a table called GAME, or A."""
        *before, last = typed.split() or [""]
        return self.choice(typed) or ("" if before and len(last) > 1 else last)

    def _as_typed(self, line: str) -> Meant | None:
        first, rest = _parted(line)
        if first in _TAKE_ANY_TEXT:
            return Meant(first, rest)
        if len(words := tuple(words_of(line))) > 1 or first not in COMMANDS:
            shorter = (words[: -len(x)] for x in self._polite if words[-len(x) :] == x)
            if whole := next(filter(None, map(self._lines.get, (words, *shorter))), None):
                return Meant(*_parted(whole))
        opening = _opening(line, self._openings)
        # "go to reef" is not the "go" of "go fish".
        if first in COMMANDS and not (opening and len(opening.phrase) > 1):
            return Meant(first, rest)
        own = _parted(vocabulary_of(self._language).in_english(line))
        if own[0] in COMMANDS and own != (first, rest):
            return Meant(*own)
        return (
            Meant(self._openings[opening.phrase], opening.rest, is_guess=True) if opening else None
        )

    def _phrases(self, message: Message) -> Iterator[Words]:
        yield from _listed(self._language, message)
        yield from _listed(ENGLISH, message)


@lru_cache(maxsize=64)
def phrasebook_of(language: Language) -> Phrasebook:
    return Phrasebook(language)


def not_understood(line: str, commands: Collection[str]) -> Refusal:
    """One short sentence, since it will be read aloud."""
    words = words_of(line)
    if 0 < len(words) <= 2 and (close := get_close_matches(words[0][:60], commands, 1, 0.75)):
        return Refusal(_("Did you mean {word}?", word=close[0]))
    # Translators: The word help is typed: keep it, or use one of your typed words for it.
    return Refusal(_("That is not a command, so try help."))


def _parted(line: str) -> tuple[str, str]:
    word, _space, rest = line.strip().partition(" ")
    word = word.lower().rstrip(".!?,:") or word
    return ALIASES.get(word, word), rest.strip()


def _listed(language: Language, message: Message) -> list[Words]:
    return [words for x in language.say(message).split(",") if (words := tuple(words_of(x)))]


def _opening(line: str, phrases: Collection[Words]) -> _Opening | None:
    """The longest of the phrases that the line starts with, and the rest as it was typed."""
    ends = [found.end() for found in re.finditer(r"\S+", line)][: max(map(len, phrases))]
    starts = (_Opening(tuple(words_of(line[:end])), line[end:].strip()) for end in reversed(ends))
    return next((each for each in starts if each.phrase in phrases), None)
