"""The app's one stylesheet: what each ink looks like, in every look and colour depth."""

from functools import cache
from typing import Literal, get_args

from rich.color import Color, ColorSystem
from rich.style import Style

from gofish_lan.common.messages import pgettext
from gofish_lan.frontends.tui.terminal.abilities import Depth
from gofish_lan.frontends.tui.toolkit.pens import Pen, pen_with

Ink = Literal[
    "text", "dim", "strong", "accent", "water", "chat",
    "bar", "key", "good", "bad", "notice", "select", "back",
    "card", "spade", "heart", "club", "diamond",
    "picked", "picked spade", "picked heart", "picked club", "picked diamond",
    "crown", "picked crown", "shore", "shallows", "pond", "goldfish", "on sand", "sand",
    "blue", "green", "purple", "orange",
    "picked blue", "picked green", "picked purple", "picked orange",
    "qr light", "qr dark",
    "badge 0", "badge 1", "badge 2", "badge 3", "badge 4", "badge 5", "badge 6", "badge 7",
]  # fmt: skip
BADGE_INKS: tuple[Ink, ...] = tuple(ink for ink in get_args(Ink) if ink.startswith("badge"))

# Each ink's foreground, background and weight; then what marks it out where there is no colour.
_INKS: dict[Ink, tuple[str, str, bool, str]] = {
    "text": ("text", "sea", False, ""),
    "dim": ("dim", "sea", False, ""),
    "strong": ("text", "sea", True, "bold"),
    "accent": ("accent", "sea", True, "bold"),
    "water": ("water", "sea", False, ""),
    "chat": ("good", "sea", False, ""),
    "bar": ("on bar", "bar", False, "reverse"),
    "key": ("key", "bar", True, "bold reverse"),
    "good": ("on banner", "good", False, "bold reverse"),
    "bad": ("on banner", "bad", False, "bold reverse"),
    "notice": ("on banner", "accent", False, "bold reverse"),
    "select": ("on banner", "water", False, "reverse"),
    "back": ("on back", "back", False, ""),
    "card": ("spade", "paper", False, ""),
    "spade": ("spade", "paper", False, ""),
    "heart": ("heart", "paper", False, ""),
    "club": ("club", "paper", False, ""),
    "diamond": ("diamond", "paper", False, ""),
    "picked": ("spade", "picked", False, "reverse"),
    "picked spade": ("spade", "picked", False, "reverse"),
    "picked heart": ("heart", "picked", False, "reverse"),
    "picked club": ("club", "picked", False, "reverse"),
    "picked diamond": ("diamond", "picked", False, "reverse"),
    "crown": ("gold", "paper", False, ""),
    "picked crown": ("gold", "picked", False, "reverse"),
    "blue": ("blue", "paper", False, ""),
    "picked blue": ("blue", "picked", False, "reverse"),
    "green": ("green", "paper", False, ""),
    "picked green": ("green", "picked", False, "reverse"),
    "purple": ("purple", "paper", False, ""),
    "picked purple": ("purple", "picked", False, "reverse"),
    "orange": ("orange", "paper", False, ""),
    "picked orange": ("orange", "picked", False, "reverse"),
    "shore": ("sand", "sea", False, ""),
    "shallows": ("sand", "pond", False, ""),
    "sand": ("gold", "sand", False, ""),
    "on sand": ("spade", "sand", False, ""),
    "pond": ("ripple", "pond", False, ""),
    "goldfish": ("goldfish", "pond", False, ""),
    "qr light": ("black", "white", False, "reverse"),
    "qr dark": ("white", "black", False, ""),
    **{ink: (ink, "sea", False, "") for ink in BADGE_INKS},
}

# Each colour in full, and as one of the sixteen that every terminal has. The full ones are from
# the 256-colour cube or near it, so that they survive being rounded to it.
_SEA = {
    "sea": ("#0a1f33", "black"),
    "text": ("#e4eef4", "bright_white"),
    "dim": ("#8fa8b8", "white"),
    "accent": ("#ffd75f", "yellow"),
    "water": ("#5fd7ff", "cyan"),
    "good": ("#87d787", "green"),
    "bad": ("#ffaf87", "white"),
    "bar": ("#005f87", "blue"),
    "on bar": ("#d7ffff", "bright_white"),
    "key": ("#ffd75f", "bright_yellow"),
    "on banner": ("#080808", "black"),
    "paper": ("#ffffff", "white"),
    "picked": ("#ffff87", "cyan"),
    "spade": ("#080808", "black"),
    "club": ("#080808", "black"),
    "heart": ("#d70000", "red"),
    "diamond": ("#d70000", "red"),
    "gold": ("#d78700", "magenta"),
    "blue": ("#005fd7", "blue"),
    "green": ("#008700", "black"),
    "purple": ("#8700af", "magenta"),
    "orange": ("#af5f00", "red"),
    "back": ("#af2f4f", "red"),
    "on back": ("#ffd7af", "bright_white"),
    "sand": ("#d7af5f", "yellow"),
    "pond": ("#0f6fa7", "blue"),
    "ripple": ("#5fafd7", "cyan"),
    "goldfish": ("#ffaf5f", "bright_yellow"),
    # For QR codes, and so the same in every look.
    "black": ("#000000", "black"),
    "white": ("#ffffff", "bright_white"),
    "badge 0": ("#ffaf5f", "yellow"),
    "badge 1": ("#ff8787", "bright_red"),
    "badge 2": ("#d7afff", "magenta"),
    "badge 3": ("#ffff87", "bright_yellow"),
    "badge 4": ("#ff87d7", "bright_magenta"),
    "badge 5": ("#87d7ff", "bright_cyan"),
    "badge 6": ("#5fd7af", "cyan"),
    "badge 7": ("#afd75f", "bright_green"),
}
LOOKS = {
    "sea": _SEA,
    "light": _SEA
    | {
        "sea": ("#eef4f6", "white"),
        "text": ("#12202b", "black"),
        "dim": ("#4e5f6b", "black"),
        "accent": ("#875f00", "magenta"),
        "water": ("#005faf", "blue"),
        "good": ("#005f00", "blue"),
        "bad": ("#af0000", "red"),
        "on banner": ("#ffffff", "bright_white"),
        "badge 0": ("#af5f00", "red"),
        "badge 1": ("#d70000", "red"),
        "badge 2": ("#5f00af", "magenta"),
        "badge 3": ("#5f5f00", "black"),
        "badge 4": ("#af0087", "magenta"),
        "badge 5": ("#005faf", "blue"),
        "badge 6": ("#00875f", "blue"),
        "badge 7": ("#008700", "black"),
    },
    "high contrast": _SEA
    | {
        "sea": ("#000000", "black"),
        "text": ("#ffffff", "bright_white"),
        "dim": ("#ffffff", "bright_white"),
        "accent": ("#ffff00", "yellow"),
        "water": ("#00ffff", "cyan"),
        "good": ("#00ff00", "green"),
        "bad": ("#ffffff", "white"),
        "bar": ("#ffffff", "white"),
        "on bar": ("#000000", "black"),
        "key": ("#0000af", "blue"),
        "picked": ("#ffff00", "cyan"),
        "heart": ("#af0000", "red"),
        "diamond": ("#af0000", "red"),
    },
    "four-colour suits": _SEA | {"club": ("#008700", "green"), "diamond": ("#0000ff", "blue")},
}
LOOK_NAMES = {
    "sea": pgettext("look", "sea"),
    "light": pgettext("look", "light"),
    "high contrast": pgettext("look", "high contrast"),
    "four-colour suits": pgettext("look", "four-colour suits"),
}


class Palette:
    """Colours are cut down to the depth here, because a Rich style keeps its first escape code."""

    def __init__(self, look: str, depth: Depth) -> None:
        self.styles = {ink: _style(LOOKS[look], depth, *recipe) for ink, recipe in _INKS.items()}
        self.pens = {ink: _pen(style) for ink, style in self.styles.items()}


palette = cache(Palette)


def _style(
    colours: dict[str, tuple[str, str]], depth: Depth, front: str, back: str, bold: bool, mono: str
) -> Style:
    if depth == "none":
        return Style(bold="bold" in mono or None, reverse="reverse" in mono or None)
    system = ColorSystem.TRUECOLOR if depth == "true" else ColorSystem.EIGHT_BIT
    foreground, background = (
        Color.parse(colours[role][depth == "16"]).downgrade(system) for role in (front, back)
    )
    return Style(color=foreground, bgcolor=background, bold=bold or None)


def _pen(style: Style) -> Pen:
    return pen_with(
        ";".join(style.color.get_ansi_codes()) if style.color else "",
        ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else "",
        bool(style.bold),
        bool(style.reverse),
    )
