"""Tell people's names from other words, by two lists.

`given_names.txt` is short, so that it also tells a given name from a family name.
`known_names.txt` has both kinds from many countries, but none that is an ordinary English word.
"""

from functools import cache
from importlib.resources import files

from gofish_lan.files.headings import plain_words

_GIVEN_NAMES = set(plain_words((files(__package__) / "given_names.txt").read_text("utf-8")))


def starts_with_common_name(text: str) -> bool:
    return not _GIVEN_NAMES.isdisjoint(plain_words(text)[:1])


def has_known_name(text: str) -> bool:
    return starts_with_common_name(text) or not _known_names().isdisjoint(plain_words(text))


@cache
def _known_names() -> frozenset[str]:
    """Read the long list only once a file needs it. Its names are already plain words."""
    lines = (files(__package__) / "known_names.txt").read_text("utf-8").splitlines()
    return frozenset(name for line in lines if not line.startswith("#") for name in line.split())
