"""Keep text from being read as a formula, a number, a date or a truth value in a CSV file.

A CSV cell has no type, and what a spreadsheet makes of it depends on the reader's language.
"""

import unicodedata
from functools import cache, lru_cache

import regex
from babel import Locale

_LANGUAGES = """af ar bg ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id is it ja ko
    lt lv ms nb nl pl pt ro ru sk sl sq sr sr_Latn sv sw th tr uk vi zh"""
_SHORTENED_FREELY = ("en", "de", "fr", "es", "nl")
"""Here any beginning of a month counts, as in `Sept 5`. Everywhere, it would catch many names."""
_TRUTH_VALUES = """true false wahr falsch vrai faux verdadero falso waar onwaar vero verdadeiro
    prawda fałsz pravda nepravda sant falskt sann usann sand falsk tosi epätosi igaz hamis doğru
    yanliş yanlış истина ложь істина хибність αληθές ψευδές adevărat fals cert"""
_CURRENCIES = """eur usd gbp chf sfr fr kr sek nok dkk pln zł kč czk ft huf lei ron kn km din лв р
    руб грн tl rs rp rm 円 元 원"""
_PARTS_OF_DATES = "am pm de del mrz 年 月 日 時 时 分 秒 년 월 일 시 분 г"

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
    """An apostrophe goes in front of it, but only if it needs one."""
    # Where `;` separates cells, a spreadsheet starts a new one in the middle of a name.
    text = _FORMULA_AFTER_SEMICOLON.sub("'", text)
    return f"'{text}" if _would_be_converted(_folded(text)) else text


def as_text_or_sum(text: str) -> str:
    """A whole number reads the same as a number, and no spreadsheet works out a bare sum."""
    return text if regex.fullmatch(r"0|[1-9][0-9]{0,9}( ?[×÷+] ?[0-9]+)*", text) else as_text(text)


def _would_be_converted(text: str) -> bool:
    if text[:1] in "=+-@'" or text in _folded(_TRUTH_VALUES).split():
        return True
    words = _WORD.findall(_LETTERS_IN_NUMBERS.sub("", text))
    if not words or _ERROR_VALUE.fullmatch(text):
        return True
    return any(map(str.isdigit, text)) and _words_beside_numbers().issuperset(words)


@cache
def _words_beside_numbers() -> frozenset[str]:
    words = set(_folded(f"{_CURRENCIES} {_PARTS_OF_DATES}").split())
    for language in _LANGUAGES.split():
        locale = Locale.parse(language)
        for context in ("format", "stand-alone"):
            for length in ("wide", "abbreviated"):
                months = " ".join(locale.months[context][length].values())
                for month in _WORD.findall(_folded(months)):
                    words.add(month)
                    if language in _SHORTENED_FREELY:
                        words.update(month[:end] for end in range(3, len(month)))
    # Catalan's d'abril would leave a d, and the class 4D is no date.
    return frozenset(word for word in words if len(word) > 1 or not word.isascii())


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()
