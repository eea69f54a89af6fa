"""A language with no Latin letter and three plural forms, made from the source's messages."""

import re
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import gofish_lan
from gofish_lan.frontends.screens.selection import HINT_KEY

CODE = "xx"
PACKAGE = Path(gofish_lan.__file__).parent
PLURAL_MARKS = "¹²³"
"""What ends the forms for 1, for 2 to 4, and for 5 or more."""

KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_LETTERS = "абцдефгхийклмнопярстувшжыз"
_RESPELLING = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())


def respelled(english):
    return re.sub(r"(\{.*?\})|[^{]+", lambda x: x[1] or x[0].translate(_RESPELLING), english)


@cache
def extracted():
    """Every message in the source, as Babel finds it."""
    return list(extract_from_dir(PACKAGE, keywords=KEYWORDS))


@cache
def catalogue():
    made_up = Catalog(locale="ru", fuzzy=False)  # For its plural rule.
    for _file, _line, english, _notes, context in extracted():
        if (english, context) == (HINT_KEY.text, HINT_KEY.context):
            words = english
        elif isinstance(english, str):
            words = respelled(english)
        else:
            one, many = map(respelled, english)
            words = tuple(map(str.__add__, (one, many, many), PLURAL_MARKS))
        made_up.add(english, words, context=context)
    return made_up


def write_into(folder):
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue())
