"""Decide whether a line of chat, a name or a code has a rude word in it.

The filter works in two steps. The `Finder` of `disguises.py` first lists every place where a rude
word might be hiding. `_Check` then asks two things of each place. Is the word really spelled there,
or is this a number, a longer word or two neighbours? If it is, does anything excuse it, such as
being somebody's name, an everyday word of the line's language, or a part of an innocent word like
Scunthorpe?

The lists behind these questions are in `word_lists.toml`, whose first lines explain them. The host
can add to them: no excuse holds for a word that it blocks, and nothing is caught inside a word that
it allows.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Literal

from gofish_lan.word_filter.disguises import STARS, Finder, Reading, plain
from gofish_lan.word_filter.word_lists import languages, listed, rude_words

Kind = Literal["chat", "name", "code"]

_CONTEXT = 24
"""The filter looks only this far on each side of a word, so that a long text is not slow."""
_LONG_ENOUGH_INSIDE = 5
_FIRST_UNSPACED_SCRIPT = "\u0e00"
_STRETCHED = re.compile(r"(.)\1\1")
_LETTER = r"[^\W\d_]"
_SPELLED_BEFORE = re.compile(rf"(?:(?<![\w']){_LETTER}[ ._-])+$")
_SPELLED_AFTER = re.compile(rf"(?:[ ._-]{_LETTER}(?![\w']))+")


def _any_of(key: str) -> str:
    """Make a pattern for any word of a list that all languages share, longest first."""
    return f"(?:{'|'.join(sorted(listed('all', key), key=lambda word: (-len(word), word)))})"


def _in_every_language(key: str) -> set[str]:
    return {word for language in languages() for word in listed(language, key)}


def _joined(phrase: str) -> str:
    return re.sub(r"[ '-]", "", plain(phrase))


def _lower(text: str) -> str:
    """Return the text in a lower case that does not depend on a letter's place in its word."""
    return text.lower().replace("ς", "σ")


class _Vocabulary:
    """A vocabulary holds the built-in words of every language, and those that the host blocks."""

    def __init__(self, blocked: frozenset[str]) -> None:
        shared = {word for language in languages() for word in rude_words(language)}
        words = shared | _in_every_language("local")
        self.blocked = {_joined(word) for word in blocked} - {""}
        self.shared = set(map(_joined, shared))
        self.own = {
            each: set(map(_joined, rude_words(each) | listed(each, "local")))
            for each in languages()
        }
        # To a Dutch player Lul is no name, but to an English one Dick is.
        self.own["en"] -= listed("all", "names")
        # English runs other words together with these. Doing so for every language would find the
        # Dutch kont in the German Konter.
        self.joinable = {*map(_joined, rude_words("en")), *self.blocked}
        self.phrases = {_joined(word) for word in words if " " in word or "-" in word}
        self.inside = set(map(_joined, _in_every_language("inside")))
        self.inside |= {
            word
            for word in self.blocked
            if len(word) >= _LONG_ENOUGH_INSIDE or word[0] >= _FIRST_UNSPACED_SCRIPT
        }
        self.harmless = _in_every_language("harmless")
        self.finder = Finder()
        for word in {*map(_joined, words), *self.blocked}:
            self.finder.add(word, word in self.inside)
        innocent = re.sub(r"[$^]", r"\\b", _any_of("innocent"))
        self.innocent = re.compile(f"(?=({innocent}))")
        before = f"(?:(?<![a-z]){_any_of('before')}{{1,3}}|{_any_of('leads')})"
        self.before = re.compile(f"(?=({before}))")
        self.after = re.compile(f"{_any_of('after')}{{1,2}}(?![a-z])")
        self.insult = re.compile(rf"(?:\b{_any_of('before')}|\ban?|{_any_of('leads')})\W*$")


_vocabulary = lru_cache(maxsize=8)(_Vocabulary)


class WordFilter:
    """A filter checks every language at once, since anybody in the room may be reading."""

    def __init__(self, blocked: Iterable[str] = (), allowed: Iterable[str] = ()) -> None:
        self._words = _vocabulary(frozenset(blocked))
        self._allowed = {_lower(word.strip()) for word in allowed} - {""}

    def catch(self, text: str, kind: Kind = "chat", language: str = "en") -> str | None:
        """Return the first rude piece of the text, as typed but in lower case, or None.

        The piece is made of whole words, so allowing `Fuckner` does not allow what is inside it.
        The writer's `language` only ever adds words, so nothing is gained by changing it.
        """
        # This is the one letter whose lower case is longer, which would shift every index.
        text = text.replace("İ", "I\u0307")
        without_region = re.split("[-_]", language.lower())[0]
        check = _Check(self._words, Reading(text), kind, without_region)
        # The piece is the first span, together with those that overlap it.
        first, last = 0, 0
        for start, end in sorted(self._not_allowed(text, check.rude_spans())):
            if not last:
                first = start
            elif start >= last:
                break
            last = max(last, end)
        return text[first:last].lower() or None

    def _not_allowed(self, text: str, spans: set[tuple[int, int]]) -> set[tuple[int, int]]:
        """Drop the spans that lie wholly inside a word that the host allows."""
        lower = _lower(text)
        for word in self._allowed if spans else ():
            at = -1
            while (at := lower.find(word, at + 1)) >= 0:
                spans = {(x, y) for x, y in spans if x < at or y > at + len(word)}
        return spans


class _Check:
    """A check decides which of the words found in one text were meant."""

    def __init__(self, words: _Vocabulary, reading: Reading, kind: Kind, language: str) -> None:
        self._own = words.own.get(language, set())
        self._words = words
        self._reading = reading
        self._kind = kind
        self._letters = letters = reading.letters
        self._plain_starts = reading.starts()
        self._starts = set(self._plain_starts)
        for found in words.before.finditer(letters):
            self._starts.add(found.end(1))
            if found[1].endswith("an"):  # The n may be the next word's, as in VICISANOOB.
                self._starts.add(found.end(1) - 1)

    def rude_spans(self) -> set[tuple[int, int]]:
        """Return the start and end, in the typed text, of each word that has a rude one in it."""
        spans: set[tuple[int, int]] = set()
        reported = (0, 0)
        for word, start, end in self._words.finder.find(self._reading, self._starts):
            if reported[0] <= start and end <= reported[1]:
                continue
            if self._is_spelled(word, start, end) and not self._is_excused(word, start, end):
                reported = self._whole_words(start, end)
                spans.add(self._as_typed(*reported))
        return spans

    def _is_spelled(self, word: str, start: int, end: int) -> bool:
        """Return whether this is the word, and not a number, a longer word or two neighbours."""
        piece, inside = self._letters[start:end], word in self._words.inside
        whole = self._is_whole(word, start, end)
        if piece == word:
            return whole or inside
        if not any(map(str.isalpha, piece)) or re.fullmatch(r"[\d\W]+s", piece.lstrip("@")):
            return word in self._words.blocked and piece.replace(" ", "") == word
        if " " in piece:
            return whole and self._is_spaced_out(word, start, end)
        if piece.isalpha():
            return self._is_respelled(word, start, end, whole)
        if piece[-1] in STARS and piece[-2] not in STARS and not inside:
            return False  # The stars of *but* are emphasis.
        return whole or (inside and not set(STARS) & set(piece))

    def _is_whole(self, word: str, start: int, end: int) -> bool:
        """Return whether the word stands alone, or is joined only to words such as "big"."""
        ends = self._reading.may_end(end)
        if word not in self._words.joinable:
            return ends and start in self._plain_starts
        return start in self._starts and (ends or bool(self._words.after.match(self._letters, end)))

    def _is_respelled(self, word: str, start: int, end: int, whole: bool) -> bool:
        """Return whether other letters than the word's own are a disguise for it.

        They seldom are: Bonner and Shiite merely have a double letter.
        """
        piece, inside = self._letters[start:end], word in self._words.inside
        if _STRETCHED.search(piece):
            return whole or inside
        return whole and (inside or word in self._words.blocked)

    def _is_spaced_out(self, word: str, start: int, end: int) -> bool:
        """Return whether a piece with spaces in it is the word, pulled apart."""
        letters, words = self._letters, self._words
        piece = letters[start:end]
        parts = re.findall(r"[^\s.,_-]+", piece)
        if letters[start - 1 : start] == "'" or sum(map(str.isdigit, piece)) * 2 > len(word):
            return False  # This lets "Let's hit" pass, and cards such as "A 5 5".
        strong = word in words.inside or word in words.blocked
        if any(len(part) > 1 for part in parts):
            fits = (strong or word in words.phrases) and self._reading.may_end(end)
            return fits and (word in words.blocked or not any(map(str.isdigit, parts)))
        # Spelled out letter by letter, "c l a s s" is still one word.
        before = _SPELLED_BEFORE.search(letters, max(0, start - _CONTEXT), start)
        after = _SPELLED_AFTER.match(letters, end, end + _CONTEXT)
        left, right = (re.sub(r"[\W_]", "", x[0]) if x else "" for x in (before, after))
        # Single letters can be words of their own, as in "u r a".
        starts_here = set(left) <= set("aiur") or words.insult.search(left)
        ends_here = right in ("", "i", "u") or words.after.fullmatch(right)
        return strong or bool(starts_here and ends_here)

    def _is_excused(self, word: str, start: int, end: int) -> bool:
        """Return whether the word is harmless here, though it is spelled like a rude one."""
        words, letters = self._words, self._letters
        if word in words.blocked:
            return False
        if word not in words.shared and word not in self._own:
            return True
        if self._kind == "code" and re.fullmatch(r"[a-z]\d+", letters) and word != "ass":
            return True  # Rooms and tables are numbered T17 and F46.
        first, last = self._as_typed(*self._whole_words(start, end))
        typed = self._reading.typed[first:last]
        if typed.lower() in words.harmless or self._is_everyday(typed.lower(), start):
            return True
        left = max(0, start - _CONTEXT)
        if typed.lower() in listed("all", "names") and word not in self._own:
            as_a_name = self._kind == "name" or (self._kind == "chat" and typed.istitle())
            return as_a_name and not words.insult.search(letters, left, start)
        if start and letters[start - 1].isalpha() and self._reading.is_hump(start):
            return False  # The capital in VicIsAShit says where the word starts.
        return any(x <= start and end <= y for x, y in self._innocents(left, end + _CONTEXT))

    def _is_everyday(self, typed: str, start: int) -> bool:
        """Return whether the line is in a language where this word is harmless.

        "Ein Ass" is German for an ace, but "you ass" is not.
        """
        homes = [each for each in languages() if typed in listed(each, "everyday")]
        if not homes or self._words.insult.search(self._letters, max(0, start - _CONTEXT), start):
            return False
        return any(map(self._is_written_in, homes))

    def _is_written_in(self, language: str) -> bool:
        """Return whether the line has a common word of this language, and none of English."""
        common = listed(language, "common")
        only_english = listed("en", "common") - common
        return bool(self._line & common) and not self._line & only_english

    @cached_property
    def _line(self) -> set[str]:
        return set(re.findall(f"{_LETTER}+", self._letters))

    def _innocents(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        return (found.span(1) for found in self._words.innocent.finditer(self._letters, start, end))

    def _whole_words(self, start: int, end: int) -> tuple[int, int]:
        """Widen a span to the ends of the words that it touches."""
        letters = self._letters
        while start and letters[start - 1].isalnum():
            start -= 1
        while end < len(letters) and letters[end].isalnum():
            end += 1
        return start, end

    def _as_typed(self, start: int, end: int) -> tuple[int, int]:
        """Turn a span of the plain letters into a span of the typed text."""
        return self._reading.origins[start], self._reading.origins[end - 1] + 1
