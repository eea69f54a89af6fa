"""Keep text from being read as a formula, a number, a date or a truth value in a CSV file.

A CSV cell has no type, and what a spreadsheet makes of it depends on the reader's language. So the
rules here err on the safe side: `Maria 2` gets an apostrophe, because it begins as March does.
"""

import unicodedata
from functools import lru_cache

import regex

_TRUTH_VALUES = """true false wahr falsch vrai faux verdadero falso waar onwaar vero verdadeiro
    prawda fałsz pravda nepravda sant falskt sann usann sand falsk tosi epätosi igaz hamis doğru
    yanliş yanlış истина ложь істина хибність αληθές ψευδές adevărat fals cert"""
_WORD_BESIDE_A_NUMBER = regex.compile(
    r"""(?x) (jan|feb|m[aä]r|apr|ma[yij]|ju[nil]|aug|sep|o[ck]t|nov|de[czs]).*  # English and others
    | (mrz|mrt|mei|fév|avr|aoû|déc|ene|abr|ago|dic).*  # German, Dutch, French and Spanish
    | (sty|lut|kwi|cze|lip|sie|wrz|paź|lis|gru).*      # Polish
    | \P{Latin}+ | am|pm|de|del
    | eur|usd|gbp|chf|s?fr|kr|sek|nok|dkk|pln|zł|kč|czk|ft|huf|lei|ron|kn|km|din|tl|rs|rp|rm
    """
)
_DAY_AND_MONTH = regex.compile(r"\d\d?[ ./-]+\p{L}{3,}[\d ./-]*")
"""A number before a single word may be a date in any language."""

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_LETTERS_IN_NUMBERS = regex.compile(
    r"""(?x) (?<=\d[.,]?) e (?=[+-]?\d)  # 1e5
    | (?<=\d[ ]) [ap] (\.m\.?)? $        # 5 p.m.
    | (?<=\d) t (?=\d\d:) | (?<=:\d\d) z # 2026-01-01T10:00Z
    | ^[a-z]{1,2}\$ | ^r(?=[ ]?\d)       # US$5, R5
    """
)
_ERROR_VALUE = regex.compile(r"#(.*[!?]|n[/.]?[a-z]|saknas|puuttuu|brak|yok|н/д)")
_FORMULA_AFTER_SEMICOLON = regex.compile(r'(?<=;)(?=[\s"]*[=+\-@])')


@lru_cache(maxsize=16_384)
def as_text(text: str) -> str:
    """Put an apostrophe in front of the text, but only if it needs one."""
    # Where `;` separates cells, a spreadsheet starts a new one in the middle of a name.
    text = _FORMULA_AFTER_SEMICOLON.sub("'", text)
    return f"'{text}" if _would_be_converted(_folded(text)) else text


@lru_cache(maxsize=16_384)
def as_text_or_sum(text: str) -> str:
    """Do as `as_text` does, but leave a whole number or a bare sum, which read the same anyway."""
    return text if regex.fullmatch(r"0|[1-9][0-9]{0,9}( ?[×÷+] ?[0-9]+)*", text) else as_text(text)


def _would_be_converted(text: str) -> bool:
    if text[:1] in "=+-@'" or text in _folded(_TRUTH_VALUES).split():
        return True
    words = _WORD.findall(_LETTERS_IN_NUMBERS.sub("", text))
    if not words or _ERROR_VALUE.fullmatch(text) or _DAY_AND_MONTH.fullmatch(text):
        return True
    return any(map(str.isdigit, text)) and all(map(_WORD_BESIDE_A_NUMBER.fullmatch, words))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()
