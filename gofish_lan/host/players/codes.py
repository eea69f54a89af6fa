"""Rejoin codes: making them, and finding them in whatever is typed."""

import re
import secrets
import unicodedata
from itertools import product

LENGTH = 6
_ALPHABET = "CDFHJKMNPQRTVWX2346789"
"""No vowels, so that no code is a word, and no two signs that look alike."""
_ANY_SIGN = "BCDFGHJKMNPQRSTVWXZ2-9"
"""Codes that are already on slips may have these too."""
_PAIRS = ("S5", "Z2", "B8", "G6")
_LOOK_ALIKES = str.maketrans("SZBG", "5286")
# What a Cyrillic or a Greek keyboard has for some of our letters.
_TWINS = str.maketrans("ВКМНРСТХΒΖΗΚΜΝΡΤΧ", "BKMHPCTXBZHKMNPTX")
_LEAD_IN = re.compile(r"^(?:--)?(?:(?:REJOIN|(?:MY|CODE|IS)\b)\W*)+")
_STRETCH = re.compile(rf"(?=([{_ANY_SIGN}]{{{LENGTH}}}))")
_DIGIT_THEN_LETTER = re.compile(r"\d[A-Z]")
_WORD = re.compile(r"(?=.*[AEIOUY])[A-Z]{3,}")
_WORD_AND_NUMBER = re.compile(r"(?=[A-Z]*[AEIOUY])[A-Z]{2,}\d+[A-Z]?")
_WRITTEN_AS_NAME = re.compile(r"([A-Z][a-z]+){2,}|[A-Za-z]+\.?([ .-]+[A-Za-z]+\.?)*( \d+)?")
_MOST_STRETCHES = 8
"""Each is a guess, so one line may not hold many."""


def new_rejoin_code() -> str:
    """A letter follows a digit somewhere, so that no code reads like a name and a number."""
    while True:
        code = "".join(secrets.SystemRandom().choices(_ALPHABET, k=LENGTH))
        if _DIGIT_THEN_LETTER.search(code):
            return code


def as_read(code: str) -> str:
    """The same for all spellings that look alike."""
    return code.translate(_LOOK_ALIKES)


def possible_codes(typed: str) -> list[str]:
    """Every stretch of a text that could be a code, in any case and across spaces or dashes."""
    found = _STRETCH.findall("".join(_words(typed)))
    return [stretch for stretch in dict.fromkeys(found) if not as_read(stretch).isalpha()]


def guesses_in(typed: str) -> list[str]:
    return possible_codes(typed)[:_MOST_STRETCHES]


def spellings_of(code: str) -> list[str]:
    """Those that look like it."""
    choices = (next((pair for pair in _PAIRS if sign in pair), sign) for sign in code)
    return ["".join(signs) for signs in product(*choices)]


def resembles_code(typed: str) -> bool:
    """A code, or one with a sign missing, wrong or too many, which must not become a name.

    Its shape alone decides, since any other answer would tell a guesser that they are close.
    """
    text = _without_lead_in(typed).strip()
    words = _words(typed)
    is_one_word = len(words) == 1 and not re.search("[a-z][A-Z][a-z]", text)
    if not is_one_word and _WRITTEN_AS_NAME.fullmatch(text):
        return False
    parts = words if any(map(_WORD.fullmatch, words)) else ["".join(words), *words]
    return any(map(_is_near, parts))


def _without_lead_in(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed[:100])
    return text[found.end() :] if (found := _LEAD_IN.match(text.upper())) else text


def _words(typed: str) -> list[str]:
    text = _without_lead_in(typed).upper()
    latin = text.translate(_TWINS) if re.search(r"\d", text) else text
    return re.findall(r"[^\W_]+", latin)


def _is_near(word: str) -> bool:
    if not (LENGTH - 1 <= len(word) <= LENGTH + 2 and word.isascii()):
        return False
    strangers = len(re.sub(f"[{_ANY_SIGN}]", "", word))
    if strangers == 1 and _DIGIT_THEN_LETTER.search(word):
        return not _WORD_AND_NUMBER.fullmatch(word)
    return not strangers
