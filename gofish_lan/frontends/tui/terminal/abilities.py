"""What a player's terminal can show is judged from the environment that their client sent."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Depth = Literal["true", "256", "16", "none"]
Glyphs = Literal["unicode", "plain", "ascii"]

_TRUE_COLOUR_TERMS = ("direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot")
_OLD_TERMS = ("vt52", "vt100", "vt102", "vt220", "vt320", "ansi")
_MODEST_TERMS = ("linux", "cygwin", "putty")
"""The fonts of these terminals may lack round corners."""


class Terminal(NamedTuple):
    """A terminal is described by its colours, its characters and its locale."""

    depth: Depth
    glyphs: Glyphs
    locale: str = ""
    """This is the locale for messages, which may differ from the one for characters."""
    has_title: bool = False
    """A terminal without one may print the codes for the title or the clipboard as text."""

    @classmethod
    def described_by(cls, environment: Mapping[str, str]) -> "Terminal":
        term = environment.get("TERM", "").lower()
        locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        has_title = not term.startswith((*_OLD_TERMS, "linux", "cygwin"))
        return cls(_depth(term, environment), _glyphs(term, environment), locale, has_title)


def _depth(term: str, environment: Mapping[str, str]) -> Depth:
    if environment.get("NO_COLOR") or term.startswith("vt") or term.endswith(("-mono", "-m")):
        return "none"
    if term == "linux":
        return "16"
    claimed = environment.get("COLORTERM", "").lower() in ("truecolor", "24bit")
    if claimed or any(name in term for name in _TRUE_COLOUR_TERMS):
        return "true"
    return "256" if "256" in term else "16"


def _glyphs(term: str, environment: Mapping[str, str]) -> Glyphs:
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if term.startswith(_OLD_TERMS) or (locale and "utf8" not in locale.lower().replace("-", "")):
        return "ascii"
    # Plain ssh sends no locale, so its absence says nothing.
    return "plain" if term.startswith(_MODEST_TERMS) else "unicode"
