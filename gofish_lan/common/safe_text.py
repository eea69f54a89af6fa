"""Make what people type harmless to show on somebody else's terminal."""

import re
import unicodedata
from collections.abc import Sequence

import regex
from rich.cells import cell_len

_ESCAPE_CODE = regex.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# The two joiners stay, because Persian and the scripts of India are spelled with them.
_INVISIBLE = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Cn}\p{Default_Ignorable_Code_Point}\u2800]--[\u200c\u200d]]"
)
_STRAY_JOINER = regex.compile(r"(?<![\p{L}\p{M}])[\u200c\u200d]+|[\u200c\u200d]+(?![\p{L}])")
_STRAY_MARKS = regex.compile(r"(?<=^| )\p{M}+|(?<=[\p{M}\u200c\u200d]{4})[\p{M}\u200c\u200d]+")
# Here the joiner, the selector and the tags that are otherwise removed are a part of the picture.
_EMOJI = regex.compile(
    r"(\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f|[0-9#*]\ufe0f\u20e3"
    r"|\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?"
    r"(?:\u200d\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?){0,3})"
)
_ACCENT = re.compile(r"[\u0300-\u036f]")
_CHARACTER = regex.compile(r"\X")
_NOT_SIMPLE = re.compile(r"[^ -~\xa0-\xac\xae-\u024f…←-↓≈─-◄★♠-♦]")
_MOST_CODE_POINTS = 2000


def clean(text: str) -> str:
    """Make one line with no escape code, control code, direction override or heap of accents."""
    text = _ESCAPE_CODE.sub("", text[:_MOST_CODE_POINTS])
    # The split leaves the emoji at the odd places, where they are kept as they are.
    pieces = _EMOJI.split(" ".join(text.split()))
    pieces[::2] = [
        _STRAY_JOINER.sub("", unicodedata.normalize("NFC", _INVISIBLE.sub("", piece)))
        for piece in pieces[::2]
    ]
    text = "".join(pieces)
    return " ".join(_STRAY_MARKS.sub("", text).split())


def without_accents(text: str) -> str:
    """Turn `Zoë` into `Zoe`, and `²` into a plain 2.

    `ł` stays, as do the marks of Indic scripts.
    """
    letters = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", letters)


def is_simple(text: str) -> bool:
    """Return whether it is plain to see that each code point is one character, one column wide."""
    return text.isascii() or not _NOT_SIMPLE.search(text)


def width(text: str) -> int:
    """Return how many columns the text takes."""
    return len(text) if text.isascii() or not _NOT_SIMPLE.search(text) else cell_len(text)


def characters(text: str) -> list[str]:
    """Split the text as a reader would, so that a letter keeps its accents."""
    return list(text) if is_simple(text) else _CHARACTER.findall(text)


def clip(text: str, columns: int, ellipsis: str = "") -> str:
    """Cut the text to fit the columns, and end it with `ellipsis` if anything is cut."""
    if width(text) <= columns:
        return text
    kept, room = "", columns - width(ellipsis)
    if is_simple(text) and room >= 0:
        return text[:room] + ellipsis
    for character in characters(text):
        room -= width(character)
        if room < 0:
            break
        kept += character
    return kept + ellipsis if columns > 0 else ""


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Lay out a table in plain text, with each column as wide as its widest cell."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(padded, row, widths)).rstrip() for row in rows)
    return "\n".join(lines)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def wrap(text: str, columns: int, indent: str = "") -> list[str]:
    """Break the text into lines at spaces, or else hyphens. Later lines start with `indent`."""
    lines = []
    while width(text) > columns:
        head = clip(text, columns + 1)
        cut = head.rfind(" ", len(indent) + 1)
        if cut < 0:
            fitting = clip(text, columns)
            after_hyphen = fitting.rfind("-", len(indent) + 1) + 1
            cut = max(after_hyphen or len(fitting), len(indent) + 1)
        lines.append(text[:cut])
        text = indent + text[cut:].lstrip()
    return [*lines, text]
