"""Make rejoin codes, and find them in whatever is typed.

A rejoin code is all that it takes to become a player, and it is typed at the same prompt as a name.
It is copied from a slip, so it may come in any case, with spaces, after words such as "my code is",
or with a 5 for an S.

`resembles_code` decides whether a line is a guess at a code or a name. It is generous, because a
mistyped code that became a name would be shown to the whole room. It looks only at the shape of the
line, and never at the codes that exist, so its answer tells a guesser nothing.

`guess_in` then takes at most one code from the line, so a long line is still one guess. That guess
waits for its turn in a `Throttle`, and only then is it looked up, in all of its `spellings_of`.
Shorter codes are easier to hit, so each length has its own throttle and rate.
"""

import re
import secrets
import unicodedata
from itertools import product

LENGTH = 8
MISSES_A_SECOND = {LENGTH: 25, 6: 5}
"""A code of each length may be guessed this fast. Those on older slips have six signs."""
_SHORTEST = min(MISSES_A_SECOND)
_ALPHABET = "CDFHJKMNPQRTVWX2346789"
"""The alphabet has no vowels, so that no code is a word, and no two signs that look alike."""
_ANY_SIGN = "BCDFGHJKMNPQRSTVWXZ2-9"
"""Codes that are already on slips may have any of these signs."""
_PAIRS = ("S5", "Z2", "B8", "G6")
_LOOK_ALIKES = str.maketrans("SZBG", "5286")
# A Cyrillic or a Greek keyboard has these twins of some of our letters.
_TWINS = str.maketrans("ВКМНРСТХΒΖΗΚΜΝΡΤΧ", "BKMHPCTXBZHKMNPTX")
_LEAD_IN = re.compile(r"^(?:--)?(?:(?:REJOIN|(?:MY|CODE|IS)\b)\W*)+")
# This finds every run of signs that is as long as the shortest code, even runs that overlap.
_STRETCH = re.compile(rf"(?=([{_ANY_SIGN}]{{{_SHORTEST}}}))")
_CODE = re.compile("|".join(f"[{_ANY_SIGN}]{{{length}}}" for length in MISSES_A_SECOND))
_DIGIT_THEN_LETTER = re.compile(r"\d[A-Z]")
_WORD = re.compile(r"(?=.*[AEIOUY])[A-Z]{3,}")
_WORD_AND_NUMBER = re.compile(r"(?=[A-Z]*[AEIOUY])[A-Z]{2,}\d+[A-Z]?")
_WRITTEN_AS_NAME = re.compile(r"([A-Z][a-z]+){2,}|[A-Za-z]+\.?([ .-]+[A-Za-z]+\.?)*( \d+)?")


def new_rejoin_code() -> str:
    """Return a random code in which a letter follows a digit, unlike in a name and a number."""
    while True:
        code = "".join(secrets.SystemRandom().choices(_ALPHABET, k=LENGTH))
        if _DIGIT_THEN_LETTER.search(code):
            return code


def as_read(code: str) -> str:
    """Return a form of the code that is the same for all spellings that look alike."""
    return code.translate(_LOOK_ALIKES)


def guess_in(typed: str) -> str | None:
    """Return the one code that a line stands for. A whole word comes before a part of one."""
    words = _words(typed)
    line = "".join(words)
    whole = next(filter(_CODE.fullmatch, (line, *words)), None)
    part = _CODE.search(line)
    return whole or (part[0] if part else None)


def gives_away(typed: str, code: str) -> bool:
    """Return whether a text holds this code, in any spelling that would sign somebody in."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_TWINS)
    return as_read(code) in as_read(re.sub(r"[\W_]", "", text))


def spellings_of(code: str) -> list[str]:
    """Return every code that looks like this one, including itself."""
    pair_of = {sign: pair for pair in _PAIRS for sign in pair}
    choices = (pair_of.get(sign, sign) for sign in code)
    return ["".join(signs) for signs in product(*choices)]


def resembles_code(typed: str) -> bool:
    """Return whether a line is too like a code to be a name.

    That goes for a code, for one with a sign missing, wrong or too many, and for text around one.
    The shape alone decides, since any other answer would tell a guesser that they are close.
    """
    text = _without_lead_in(typed).strip()
    words = _words(typed)
    stretches = _STRETCH.findall("".join(words))
    if any(map(_DIGIT_THEN_LETTER.search, stretches)):
        return True
    is_one_word = len(words) == 1 and not re.search("[a-z][A-Z][a-z]", text)
    if not is_one_word and _WRITTEN_AS_NAME.fullmatch(text):
        return False
    # Unless one of the words is a real word, they may be one code that was typed with spaces.
    parts = words if any(map(_WORD.fullmatch, words)) else ["".join(words), *words]
    return any(map(_is_near, parts))


def _without_lead_in(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed[:100])
    return text[found.end() :] if (found := _LEAD_IN.match(text.upper())) else text


def _words(typed: str) -> list[str]:
    """Return a line's words in capitals. If it has a digit, foreign twins become our letters."""
    text = _without_lead_in(typed).upper()
    latin = text.translate(_TWINS) if re.search(r"\d", text) else text
    return re.findall(r"[^\W_]+", latin)


def _is_near(word: str) -> bool:
    """Return whether a word is about as long as a code, and has at most one sign that none has."""
    if not (_SHORTEST - 1 <= len(word) <= LENGTH + 2 and word.isascii()):
        return False
    strangers = len(re.sub(f"[{_ANY_SIGN}]", "", word))
    if strangers == 1 and _DIGIT_THEN_LETTER.search(word):
        return not _WORD_AND_NUMBER.fullmatch(word)
    return not strangers
