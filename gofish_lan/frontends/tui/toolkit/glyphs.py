"""Layouts draw in Unicode, and this module turns their text into cells that a terminal can show."""

import re
import unicodedata
from functools import lru_cache

from gofish_lan.common.safe_text import characters, is_simple, width
from gofish_lan.frontends.tui.terminal.abilities import Glyphs

Cells = tuple[str, ...]
"""There is a string for each column. Those after the first of a wide character are empty."""

_PLAIN = str.maketrans("╭╮╰╯…★×●♛", "┌┐└┘~*x•^")
_ASCII = str.maketrans(
    "╭╮╰╯─│…★×♠♥♣♦←→↑↓►◄▲▼░█■▄▀·°▌♛",
    "++++-|~*xSHCD<>^v><^v###_'-o|^",
)
# These have no accent to drop. Each stand-in must be as wide as what it stands for.
_ASCII |= str.maketrans("łŁßẞøØđĐıæÆœŒ¡¿“”„«»‘’‚–—÷", 'lLsSoOdDiaAoO!?"""""\'\'\'--/')
_TIMES_DOT = re.compile(r"(?:(?<=\d)|(?<=\d\s))·(?=\s?\d)")
"""This finds a dot between digits. Others become a dash, which here would read as a minus."""
_TABLES = {"unicode": {}, "plain": _PLAIN, "ascii": _ASCII}


@lru_cache(maxsize=4096)
def cells_of(text: str, glyphs: Glyphs) -> Cells:
    if text.isascii() or (glyphs == "unicode" and is_simple(text)):
        return tuple(text)
    if glyphs == "ascii":
        text = _TIMES_DOT.sub("*", text)
    cells: list[str] = []
    for character in characters(text.translate(_TABLES[glyphs])):
        columns = width(character)
        if glyphs == "ascii" and not character.isascii():
            base = unicodedata.normalize("NFKD", character)[0]
            cells += (base if base.isascii() else "?") * columns
        elif columns:
            cells += [character] + [""] * (columns - 1)
    return tuple(cells)
