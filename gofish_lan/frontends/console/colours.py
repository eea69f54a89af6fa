"""The console is drawn in full colour and Unicode, then cut down to what a terminal can show."""

from functools import lru_cache
from math import dist
from typing import Literal

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as Background
from textual.filter import LineFilter

from gofish_lan.frontends.tui.terminal.abilities import Depth, Terminal
from gofish_lan.frontends.tui.toolkit.glyphs import cells_of
from gofish_lan.frontends.tui.toolkit.looks import LOOKS, at_depth

Tone = Literal["", "dim", "strong", "accent", "water", "good", "bad", "key", "due", "select"]

_ROLES = (
    *("sea", "text", "dim", "rule", "water", "good", "bad"),
    *("accent", "on accent", "bar", "on bar", "selection", "on selection"),
)
_FULL = {role: LOOKS["sea"][role].full for role in _ROLES}
_SCROLL_BAR_ENDS = str.maketrans("▁▂▃▅▆▇", "      ")

CSS_VARIABLES = {f"ink-{role.replace(' ', '-')}": colour for role, colour in _FULL.items()}
TONES: dict[Tone, Style] = {
    "": Style(),
    "dim": Style(color=_FULL["dim"]),
    "strong": Style(bold=True),
    "accent": Style(color=_FULL["accent"], bold=True),
    "water": Style(color=_FULL["water"]),
    "good": Style(color=_FULL["good"]),
    "bad": Style(color=_FULL["bad"]),
    "key": Style(color=_FULL["water"], bold=True),
    "due": Style(color=_FULL["on accent"], bgcolor=_FULL["accent"]),
    "select": Style(color=_FULL["on selection"], bgcolor=_FULL["selection"]),
}


class TerminalFilter(LineFilter):
    """This filter cuts each line down to the terminal's colours and characters.

    It makes new styles, because a Rich style keeps the first escape code that it gives.
    """

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(enabled=terminal[:2] != ("true", "unicode"))
        self._terminal = terminal

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        depth = self._terminal.depth
        return [
            Segment(self._spelled(text), style and _cut_down(style, depth))
            for text, style, _ in segments
        ]

    def _spelled(self, text: str) -> str:
        glyphs = self._terminal.glyphs
        if glyphs == "unicode" or text.isascii():
            return text
        return "".join(cells_of(text.translate(_SCROLL_BAR_ENDS), glyphs))


@lru_cache(maxsize=4096)
def _cut_down(style: Style, depth: Depth) -> Style:
    if depth == "true":
        return style
    back = _nearest_role(style.bgcolor) if style.bgcolor else "sea"
    # Among sixteen colours, bold black is grey.
    greyed = depth == "16" and back not in ("sea", "bar", "selection")
    return Style(
        color=_colour(style.color, depth),
        bgcolor=_colour(style.bgcolor, depth),
        bold=style.bold and not greyed,
        reverse=style.reverse or (depth == "none" and back != "sea"),
        meta=style.meta or None,
    )


def _colour(colour: Color | None, depth: Depth) -> Color | None:
    if colour is None or depth == "none":
        return None
    return at_depth(LOOKS["sea"][_nearest_role(colour)], depth)


@lru_cache(maxsize=256)
def _nearest_role(colour: Color) -> str:
    wanted = colour.get_truecolor()
    return min(_ROLES, key=lambda role: dist(Color.parse(_FULL[role]).get_truecolor(), wanted))
