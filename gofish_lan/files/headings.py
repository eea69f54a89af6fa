"""Look up what a heading means. The words are in `headings.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

_TABLE = tomllib.loads((files(__package__) / "headings.toml").read_text(encoding="utf-8"))
_SOMEBODY = {"person", "pupil"}
_ORDERS = {
    ("given", "family"): "given-first",
    ("given", "name"): "given-first",
    ("name", "family"): "given-first",
    ("family", "given"): "family-first",
    ("name", "given"): "family-first",
    ("family", "name"): "family-first",
}


def plain_words(text: str) -> list[str]:
    """Split a text into words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return re.findall(r"[^\W_]+", "".join(x for x in letters if not unicodedata.combining(x)))


def _telling_words(text: str) -> list[str]:
    return [word for word in plain_words(text) if word not in _FILLERS]


_FILLERS = set(plain_words(" ".join(_TABLE["filler"].values())))
_MEANINGS: dict[str, set[str]] = {}
for _meaning, _languages in _TABLE.items():
    for _phrase in ",".join(_languages.values()).split(","):
        _MEANINGS.setdefault("".join(_telling_words(_phrase)), set()).add(_meaning)


@lru_cache(maxsize=4096)
def meanings_in(text: str) -> set[str]:
    """Gather the meanings of a text and of each word in it. `dateOfBirth` is three words."""
    words = plain_words(re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", text[:80]))
    return meanings_of(text).union(*(_MEANINGS.get(word, ()) for word in words))


@lru_cache(maxsize=4096)
def meanings_of(heading: str) -> set[str]:
    """Say what a whole heading means. One that is unknown, such as `User name`, means nothing."""
    words = _telling_words(heading[:80])
    rest = "".join(word for word in words if not _known(word) & _SOMEBODY)
    if not rest:
        return _known(words[0]) if words else set()
    if found := _known(rest):
        return found
    for at in range(1, len(rest)):
        left, right = _known(rest[:at]), _known(rest[at:])
        found = {order for (x, y), order in _ORDERS.items() if x in left and y in right}
        if found := found or (right if left & _SOMEBODY else found):
            return found
    return set()


def are_one_language(names: Sequence[str]) -> bool:
    """Tell whether these all name the same language, as `Spanish` and `Español` do."""
    words = {word for name in names for word in plain_words(name)}
    return any(words <= set(plain_words(known)) for known in _TABLE["language"].values())


def _known(word: str) -> set[str]:
    forms = (word.removesuffix(ending) for ending in ("", "s", "n", "es"))
    return next((_MEANINGS[form] for form in forms if form and form in _MEANINGS), set())
