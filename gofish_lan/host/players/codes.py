"""Rejoin codes: making them, and finding them in whatever is typed."""

import re
import secrets
import unicodedata
from itertools import product

LENGTH = 8
MISSES_A_SECOND = {LENGTH: 25, 6: 5}
"""How fast a code of each length may be guessed. Those on older slips have six signs."""
_SHORTEST = min(MISSES_A_SECOND)
_ALPHABET = "CDFHJKMNPQRTVWX2346789"
"""No vowels, so that no code is a word, and no two signs that look alike."""
_ANY_SIGN = "BCDFGHJKMNPQRSTVWXZ2-9"
"""Codes that are already on slips may have these too."""
_PAIRS = ("S5", "Z2", "B8", "G6")
_LOOK_ALIKES = str.maketrans("SZBG", "5286")
# What a Cyrillic or a Greek keyboard has for some of our letters.
_TWINS = str.maketrans("ВКМНРСТХΒΖΗΚΜΝΡΤΧ", "BKMHPCTXBZHKMNPTX")
_LEAD_IN = re.compile(r"^(?:--)?(?:(?:REJOIN|(?:MY|CODE|IS)\b)\W*)+")
_STRETCH = re.compile(rf"(?=([{_ANY_SIGN}]{{{_SHORTEST}}}))")
_CODE = re.compile("|".join(f"[{_ANY_SIGN}]{{{length}}}" for length in MISSES_A_SECOND))
_DIGIT_THEN_LETTER = re.compile(r"\d[A-Z]")
_WORD = re.compile(r"(?=.*[AEIOUY])[A-Z]{3,}")
_WORD_AND_NUMBER = re.compile(r"(?=[A-Z]*[AEIOUY])[A-Z]{2,}\d+[A-Z]?")
_WRITTEN_AS_NAME = re.compile(r"([A-Z][a-z]+){2,}|[A-Za-z]+\.?([ .-]+[A-Za-z]+\.?)*( \d+)?")


def new_rejoin_code() -> str:
    """A letter follows a digit somewhere, so that no code reads like a name and a number."""
    while True:
        code = "".join(secrets.SystemRandom().choices(_ALPHABET, k=LENGTH))
        if _DIGIT_THEN_LETTER.search(code):
            return code


def as_read(code: str) -> str:
    """The same for all spellings that look alike."""
    return code.translate(_LOOK_ALIKES)


def guess_in(typed: str) -> str | None:
    """The one code that a line stands for. A whole word comes before a part of one."""
    words = _words(typed)
    line = "".join(words)
    whole = next(filter(_CODE.fullmatch, (line, *words)), None)
    part = _CODE.search(line)
    return whole or (part[0] if part else None)


def gives_away(typed: str, code: str) -> bool:
    """Whether a text holds this code, in any spelling that would sign somebody in."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_TWINS)
    return as_read(code) in as_read(re.sub(r"[\W_]", "", text))


def spellings_of(code: str) -> list[str]:
    """Those that look like it."""
    choices = (next((pair for pair in _PAIRS if sign in pair), sign) for sign in code)
    return ["".join(signs) for signs in product(*choices)]


def resembles_code(typed: str) -> bool:
    """A code, one with a sign missing, wrong or too many, or text around one. None may be a name.

    Its shape alone decides, since any other answer would tell a guesser that they are close.
    """
    text = _without_lead_in(typed).strip()
    words = _words(typed)
    if any(map(_DIGIT_THEN_LETTER.search, _STRETCH.findall("".join(words)))):
        return True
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
    if not (_SHORTEST - 1 <= len(word) <= LENGTH + 2 and word.isascii()):
        return False
    strangers = len(re.sub(f"[{_ANY_SIGN}]", "", word))
    if strangers == 1 and _DIGIT_THEN_LETTER.search(word):
        return not _WORD_AND_NUMBER.fullmatch(word)
    return not strangers
