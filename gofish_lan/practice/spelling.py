"""These are the ways in which one answer can be written, from the strictest to the loosest."""

import re
import unicodedata

_ACCENTS = {
    "\u0301": "'",
    "\u0300": "`",
    "\u0302": "^",
    "\u0308": '"',
    "\u030b": '"',
    "\u0303": "~",
    "\u0327": ",",
    "\u0328": ",",
    "\u0326": ",",
    "\u0307": "*",
    "\u030a": "*",
    "\u030c": "<",
    "\u0306": "<",
    "\u0304": "_",
}
# Unicode does not take these letters apart.
_LETTERS = {"ß": "s/", "ł": "l/", "ø": "o/", "đ": "d/", "œ": "oe", "æ": "ae", "\u0131": "i/"}
_CAPITALS = {"ẞ": "S/", "Ł": "L/", "Ø": "O/", "Đ": "D/", "Œ": "Oe", "Æ": "Ae"}
_SIGNS = {"\u2044": "/", "\u2212": "-", "\u2013": "-", "\u2010": "-", "¿": "?", "¡": "!"}
_KEYS = str.maketrans(_ACCENTS | _LETTERS | _CAPITALS | _SIGNS | dict.fromkeys("„“”«»", '"'))
_APOSTROPHE = re.compile("[\u2018\u2019\u02bc\u00b4\u2032]")
_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_POWER = re.compile("[⁰¹²³⁴-⁹⁻ⁿ]+")
_MIXED_NUMBER = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_TIMES = re.compile(r"(?<=\d) ?[\u00d7*·x] ?(?=\d)")
_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_SENTENCE_MARKS = re.compile(r"[.!?](?!\d)")
_ARTICLE = re.compile(
    r"^(?:(?:the|an?|to|les?|la|une?|du|de la|des|der|die|das|de[mn]|eine?[mnr]?"
    r"|el|los|las|una|un[ao]s|de|het|een) |(?:de )?l' ?)"
)
_SMALL_MARKS = re.compile(
    r"""(?<=[^\W\d])['`"~,^](?![\d-])|(?<=[lodi])/|(?<=[aeuz])\*|(?<=[cdegnrstz])<"""
    r"|(?<=[aeiou])_|(?<=[^\W\d]{2})-(?=[^\W\d])"
)
_WORD = re.compile(r"[^\W\d]{2}")
_BETWEEN = r"(?:{})(?![^(]*\))"
_REMARK = re.compile(r"(?:^| )\([^()]*\)|\((?:[nlt]?e|e?s|se|n|r|in|a)\)")


def in_keys(text: str) -> str:
    """Return the text as it is typed on a US keyboard, with its capitals and spaces."""
    text = _MIXED_NUMBER.sub(" ", _POWER.sub(r"^\g<0>", _APOSTROPHE.sub("'", text)))
    keys = unicodedata.normalize("NFKD", text).translate(_KEYS)
    return _TIMES.sub("x", " ".join(keys.split()))


def exact(text: str) -> str:
    """Return the strictest form. It tells `essen` from `Essen`, and a question from its answer."""
    keys = in_keys(text)
    return keys.rstrip(".! ") or keys


def spelling(text: str) -> str:
    """Return the text without capitals, punctuation or spaces, but keep 1 1/2 apart from 11/2."""
    keys = in_keys(text).casefold()
    return _SPACE.sub("", _SENTENCE_MARKS.sub("", keys)) or keys


def spellings(text: str) -> set[str]:
    """Return the text's spelling, and those that people use when a key is missing."""
    lower = text.lower()
    usual = {lower, lower.translate(_GERMAN), lower.replace("ß", "ss")}
    usual |= {re.sub("['’]", "`", each) for each in usual}
    # Typed commas are kept, since they also stand for the tails of ç and ę.
    usual |= {re.sub(r"(?<!\d), ", " ", each) for each in usual}
    return set(map(spelling, usual))


def bare(text: str) -> set[str]:
    """Return the text without accents, both with and without its article.

    Numbers keep all their signs.
    """
    keys = in_keys(text.casefold()).strip("?! ")
    forms = (keys, _ARTICLE.sub("", keys))
    return {spelling(_SMALL_MARKS.sub("", form)) for form in forms} - {""}


def alternatives(text: str) -> list[str]:
    """Return the parts of `big, large` or `le vélo / la bicyclette`.

    A sentence or a sum has only one.
    """
    if re.search(r"[\d=+]", text) or not _WORD.search(text):
        return [text]
    parts = re.split(_BETWEEN.format(" / |; "), text)
    parts = [word for part in parts for listed in _at_commas(part) for word in _at_slashes(listed)]
    # In `der Hund, -e`, the ending is no answer.
    return [part for part in parts if part and not part.startswith("-")] or [text]


def forms(text: str) -> set[str]:
    """Return a cell and its alternatives, each with and without what it has in brackets."""
    whole = {text, *alternatives(text)}
    remarked = [each for each in whole if _REMARK.search(each) and not re.search(r"[\d=+]", each)]
    short = {_REMARK.sub("", each).strip() for each in remarked}
    long = {re.sub("[()]", "", each) for each in remarked}
    return (whole | short | long) - {""}


def _at_commas(text: str) -> list[str]:
    parts = re.split(_BETWEEN.format(", "), text)
    goes_on = text[:1].isupper() and any(part[:1].islower() for part in parts)
    return [text] if goes_on or text.endswith((".", "?", "!")) else parts


def _at_slashes(text: str) -> list[str]:
    """Split a text at its slashes, but leave the likes of `km/h` and `der/die Deutsche` whole."""
    parts = re.split(_BETWEEN.format("/"), text)
    are_alike = len({len(part.split()) for part in parts}) == 1
    return parts if are_alike and all(map(_WORD.search, parts)) else [text]
