"""Rejoin codes: making them, and reading them however they are typed."""

import re
import secrets
import unicodedata

# No vowels, so that no code is a word, and nothing that could be read as 0 or 1.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE = re.compile(rf"(?=.*\d)[{_LETTERS}]{{6}}")
_LEAD_IN = re.compile(r"^(?:--)?(?:(?:REJOIN|(?:MY|CODE|IS)\b)\W*)+")
_WORD = re.compile(r"(?=.*[AEIOUY])[A-Z]{3,}")
_WORD_AND_NUMBER = re.compile(r"\d*[01]\d*|(?=[A-Z]*[AEIOUY])[A-Z]{2,}\d+[A-Z]?")
# What a Cyrillic or a Greek keyboard has for some of our letters.
_TWINS = str.maketrans("ВКМНРСТХΒΖΗΚΜΝΡΤΧ", "BKMHPCTXBZHKMNPTX")


def new_rejoin_code() -> str:
    while not _CODE.fullmatch(code := "".join(secrets.SystemRandom().choices(_LETTERS, k=6))):
        pass
    return code


def as_rejoin_code(typed: str) -> str | None:
    """With any case, spaces or dashes, and with or without words around it."""
    words = _words(typed)
    runs = (words[start : start + size] for size in range(1, 7) for start in range(len(words)))
    return next(filter(_CODE.fullmatch, map("".join, runs)), None)


def resembles_code(typed: str) -> bool:
    """A code, or one with a letter missing, wrong or too many. Its shape alone decides."""
    words = _words(typed)
    parts = words if any(map(_WORD.fullmatch, words)) else ["".join(words), *words]
    return bool(as_rejoin_code(typed)) or any(map(_is_near, parts))


def _words(typed: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    latin = plain.translate(_TWINS) if re.search(r"\d", plain) else plain
    return re.findall(r"[^\W_]+", _LEAD_IN.sub("", latin))


def _is_near(text: str) -> bool:
    if not (5 <= len(text) <= 8 and text.isascii()) or _WORD_AND_NUMBER.fullmatch(text):
        return False
    strangers = sum(letter not in _LETTERS for letter in text)
    return not strangers or (strangers == 1 and not text.isalpha())
