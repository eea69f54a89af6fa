"""Catch rude words in what one player types for others to read."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Literal

from gofish_lan.word_filter.disguises import STARS, Finder, Reading, plain
from gofish_lan.word_filter.word_lists import languages, listed, rude_words

Kind = Literal["chat", "name", "code"]

_CONTEXT = 24
"""How far to look on each side of a word, which keeps a long text from being slow."""
_LONG_ENOUGH_INSIDE = 5
_FIRST_UNSPACED_SCRIPT = "\u0e00"
_STRETCHED = re.compile(r"(.)\1\1")
_LETTER = r"[^\W\d_]"
_SPELLED_BEFORE = re.compile(rf"(?:(?<![\w']){_LETTER}[ ._-])+$")
_SPELLED_AFTER = re.compile(rf"(?:[ ._-]{_LETTER}(?![\w']))+")


def _any_of(key: str) -> str:
    return f"(?:{'|'.join(sorted(listed('all', key), key=lambda word: (-len(word), word)))})"


def _in_every_language(key: str) -> set[str]:
    return {word for language in languages() for word in listed(language, key)}


def _joined(phrase: str) -> str:
    return re.sub(r"[ '-]", "", plain(phrase))


def _lower(text: str) -> str:
    """Lower case that does not depend on a letter's place in its word."""
    return text.lower().replace("ς", "σ")


class _Vocabulary:
    """The built-in words of every language, with the host's own."""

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
        # English joins words to these. On other languages' words, that makes Konter of kont.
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
    """Checks every language at once, since anybody in the room may be reading."""

    def __init__(self, blocked: Iterable[str] = (), allowed: Iterable[str] = ()) -> None:
        self._words = _vocabulary(frozenset(blocked))
        self._allowed = {_lower(word.strip()) for word in allowed} - {""}

    def catch(self, text: str, kind: Kind = "chat", language: str = "en") -> str | None:
        """The first rude piece of the text, as typed but in lower case.

        It is made of whole words, so allowing `Fuckner` does not allow what is inside it.
        The writer's `language` only ever adds words, so nothing is gained by changing it.
        """
        # This is the one letter whose lower case is longer, which would shift every index.
        text = text.replace("İ", "I\u0307")
        check = _Check(self._words, Reading(text), kind, re.split("[-_]", language.lower())[0])
        first, last = 0, 0
        for start, end in sorted(self._not_allowed(text, check.rude_spans())):
            if not last:
                first = start
            elif start >= last:
                break
            last = max(last, end)
        return text[first:last].lower() or None

    def _not_allowed(self, text: str, spans: set[tuple[int, int]]) -> set[tuple[int, int]]:
        lower = _lower(text)
        for word in self._allowed if spans else ():
            at = -1
            while (at := lower.find(word, at + 1)) >= 0:
                spans = {(x, y) for x, y in spans if x < at or y > at + len(word)}
        return spans


class _Check:
    """Decides which of the words found in one text were meant."""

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
            if found[1].endswith("an"):  # Or the n is the next word's: VICISANOOB.
                self._starts.add(found.end(1) - 1)

    def rude_spans(self) -> set[tuple[int, int]]:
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
        """Whether this is the word, and not a number, a longer word or two neighbours."""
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
            return False  # *but* is emphasis.
        return whole or (inside and not set(STARS) & set(piece))

    def _is_whole(self, word: str, start: int, end: int) -> bool:
        ends = self._reading.may_end(end)
        if word not in self._words.joinable:
            return ends and start in self._plain_starts
        return start in self._starts and (ends or bool(self._words.after.match(self._letters, end)))

    def _is_respelled(self, word: str, start: int, end: int, whole: bool) -> bool:
        """Letters alone disguise little: Bonner and Shiite merely have a double one."""
        piece, inside = self._letters[start:end], word in self._words.inside
        if _STRETCHED.search(piece):
            return whole or inside
        return whole and (inside or word in self._words.blocked)

    def _is_spaced_out(self, word: str, start: int, end: int) -> bool:
        letters, words = self._letters, self._words
        piece = letters[start:end]
        parts = re.findall(r"[^\s.,_-]+", piece)
        if letters[start - 1 : start] == "'" or sum(map(str.isdigit, piece)) * 2 > len(word):
            return False  # "Let's hit", and cards such as "A 5 5".
        strong = word in words.inside or word in words.blocked
        if any(len(part) > 1 for part in parts):
            fits = (strong or word in words.phrases) and self._reading.may_end(end)
            return fits and (word in words.blocked or not any(map(str.isdigit, parts)))
        # Spelled out letter by letter, "c l a s s" is still one word.
        before = _SPELLED_BEFORE.search(letters, max(0, start - _CONTEXT), start)
        after = _SPELLED_AFTER.match(letters, end, end + _CONTEXT)
        left, right = (re.sub(r"[\W_]", "", x[0]) if x else "" for x in (before, after))
        return strong or (
            bool(set(left) <= set("aiur") or words.insult.search(left))
            and bool(right in ("", "i", "u") or words.after.fullmatch(right))
        )

    def _is_excused(self, word: str, start: int, end: int) -> bool:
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
        """Whether the line is in a language where this is harmless: "ein Ass", not "you ass"."""
        homes = [each for each in languages() if typed in listed(each, "everyday")]
        if not homes or self._words.insult.search(self._letters, max(0, start - _CONTEXT), start):
            return False
        return any(
            self._line & (own := listed(home, "common"))
            and not self._line & (listed("en", "common") - own)
            for home in homes
        )

    @cached_property
    def _line(self) -> set[str]:
        return set(re.findall(f"{_LETTER}+", self._letters))

    def _innocents(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        return (found.span(1) for found in self._words.innocent.finditer(self._letters, start, end))

    def _whole_words(self, start: int, end: int) -> tuple[int, int]:
        letters = self._letters
        while start and letters[start - 1].isalnum():
            start -= 1
        while end < len(letters) and letters[end].isalnum():
            end += 1
        return start, end

    def _as_typed(self, start: int, end: int) -> tuple[int, int]:
        return self._reading.origins[start], self._reading.origins[end - 1] + 1
