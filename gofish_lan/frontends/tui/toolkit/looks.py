"""This is the app's one stylesheet: it says how each ink looks, in every look and colour depth.

Layouts draw with inks, which are named for their purpose. An ink's recipe names two colours, a look
gives those their values, and a palette turns them into a pen for one kind of terminal.
"""

from functools import cache
from typing import NamedTuple

from rich.color import Color

from gofish_lan.common.messages import pgettext
from gofish_lan.frontends.tui.terminal.abilities import Depth
from gofish_lan.frontends.tui.toolkit.pens import Pen, pen_with

Ink = str
"""An ink is one of `INKS` or a colour, perhaps put `on` a ground other than the sea."""


class Recipe(NamedTuple):
    """A recipe names the colours of an ink's letters and of its background."""

    front: str
    back: str = "sea"
    is_bold: bool = False


INKS = {
    "text": Recipe("text"),
    "dim": Recipe("dim"),
    "strong": Recipe("text", is_bold=True),
    "water": Recipe("water"),
    "title": Recipe("water", is_bold=True),
    "chat": Recipe("good"),
    "good": Recipe("good", is_bold=True),
    "bad": Recipe("bad", is_bold=True),
    # Yellow is kept for what the player must do now.
    "accent": Recipe("accent", is_bold=True),
    "due": Recipe("on accent", "accent"),
    "bar": Recipe("on bar", "bar"),
    "key": Recipe("key", "bar", is_bold=True),
    "select": Recipe("on selection", "selection", is_bold=True),
    "tab": Recipe("text", "tab"),
    "chosen": Recipe("spade", "picked"),
    "notice": Recipe("spade", "shade"),
    "correction": Recipe("white", "dark red", is_bold=True),
    "first side": Recipe("black", "orange", is_bold=True),
    "second side": Recipe("black", "turquoise", is_bold=True),
    "card": Recipe("spade", "paper"),
    "qr light": Recipe("black", "white"),
    "qr dark": Recipe("white", "black"),
}
_REVERSED_WITHOUT_COLOUR = (
    "accent",
    "bar",
    "selection",
    "paper",
    "shade",
    "picked",
    "white",
    "dark red",
)


class Colour(NamedTuple):
    full: str
    """This is one of the 256 colours that most terminals have."""
    basic: str
    """This stands in for it among the sixteen that all have."""


_PAINTS = {
    "black": Colour("#000000", "black"),
    "white": Colour("#ffffff", "bright_white"),
    "grey": Colour("#8787af", "bright_black"),
    "silver": Colour("#d0d0d0", "white"),
    "red": Colour("#ff5f5f", "bright_red"),
    "dark red": Colour("#af0000", "red"),
    "coral": Colour("#d75f5f", "red"),
    "orange": Colour("#ff8700", "yellow"),
    "dark orange": Colour("#d75f00", "red"),
    "yellow": Colour("#ffd75f", "bright_yellow"),
    "green": Colour("#5faf5f", "green"),
    "dark green": Colour("#008700", "green"),
    "light green": Colour("#afd75f", "bright_green"),
    "blue": Colour("#0087d7", "bright_blue"),
    "pond": Colour("#005f87", "blue"),
    "light blue": Colour("#87d7ff", "cyan"),
    "turquoise": Colour("#00d7af", "bright_cyan"),
    "purple": Colour("#af5fff", "magenta"),
    "dark purple": Colour("#8700af", "magenta"),
    "pink": Colour("#ff87d7", "bright_magenta"),
    "brown": Colour("#af5f00", "red"),
    "cream": Colour("#ffd7af", "white"),
    "sand": Colour("#af875f", "yellow"),
}
# No two players share a colour, and each can be read on its look's ground.
_PLAYERS_ON_DARK = {
    "fish": Colour("#ff8700", "yellow"),
    "crab": Colour("#ff5f5f", "bright_red"),
    "whale": Colour("#0087ff", "bright_blue"),
    "octopus": Colour("#af5fff", "magenta"),
    "turtle": Colour("#afd75f", "bright_green"),
    "starfish": Colour("#ffd700", "bright_yellow"),
    "shark": Colour("#8787af", "bright_black"),
    "snail": Colour("#d7afff", "blue"),
    "seahorse": Colour("#5fd7d7", "bright_cyan"),
    "jellyfish": Colour("#ff87d7", "bright_magenta"),
    "squid": Colour("#ffd7af", "white"),
    "eel": Colour("#00af5f", "green"),
    "puffer": Colour("#af875f", "red"),
}
_PLAYERS_ON_LIGHT = {
    "fish": Colour("#d75f00", "bright_red"),
    "crab": Colour("#d70000", "red"),
    "whale": Colour("#005fd7", "bright_blue"),
    "octopus": Colour("#8700d7", "magenta"),
    "turtle": Colour("#5f8700", "green"),
    "starfish": Colour("#878700", "yellow"),
    "shark": Colour("#5f5f87", "bright_black"),
    "snail": Colour("#000087", "blue"),
    "seahorse": Colour("#008787", "cyan"),
    "jellyfish": Colour("#d700af", "bright_magenta"),
    "squid": Colour("#87005f", "black"),
    "eel": Colour("#005f00", "green"),
    "puffer": Colour("#875f00", "yellow"),
}
_SEA = (
    _PAINTS
    | _PLAYERS_ON_DARK
    | {
        "sea": Colour("#1c1c1c", "black"),
        "panel": Colour("#303030", "black"),
        "rule": Colour("#585858", "bright_black"),
        "text": Colour("#dadada", "bright_white"),
        "dim": Colour("#a8a8a8", "white"),
        "water": Colour("#87d7ff", "bright_cyan"),
        "good": Colour("#87d787", "bright_green"),
        "bad": Colour("#ffaf87", "bright_red"),
        "accent": Colour("#ffd75f", "bright_yellow"),
        "on accent": Colour("#000000", "black"),
        "tab": Colour("#444444", "bright_black"),
        "bar": Colour("#005f87", "blue"),
        "on bar": Colour("#eeeeee", "bright_white"),
        "key": Colour("#afffff", "bright_cyan"),
        "selection": Colour("#005faf", "blue"),
        "on selection": Colour("#ffffff", "bright_white"),
        "paper": Colour("#eeeeee", "bright_white"),
        "shade": Colour("#d0d0d0", "white"),
        "picked": Colour("#ffffaf", "bright_yellow"),
        "spade": Colour("#000000", "black"),
        "club": Colour("#000000", "black"),
        "heart": Colour("#af0000", "red"),
        "diamond": Colour("#af0000", "red"),
    }
)
LOOKS = {
    "sea": _SEA,
    "light": _SEA
    | _PLAYERS_ON_LIGHT
    | {
        "yellow": Colour("#d7af00", "yellow"),
        "picked": Colour("#ffafff", "bright_yellow"),
        "sea": Colour("#e4e4e4", "white"),
        "panel": Colour("#eeeeee", "white"),
        "paper": Colour("#ffffff", "bright_white"),
        "shade": Colour("#d0d0d0", "bright_white"),
        "rule": Colour("#a8a8a8", "bright_black"),
        "text": Colour("#1c1c1c", "black"),
        "dim": Colour("#585858", "black"),
        "water": Colour("#005faf", "blue"),
        "good": Colour("#005f00", "blue"),
        "bad": Colour("#af0000", "red"),
        "accent": Colour("#870087", "magenta"),
        "on accent": Colour("#ffffff", "bright_white"),
        "tab": Colour("#c6c6c6", "bright_white"),
        "bar": Colour("#afd7ff", "cyan"),
        "on bar": Colour("#1c1c1c", "black"),
        "key": Colour("#0000af", "blue"),
        "selection": Colour("#005faf", "blue"),
    },
    "high contrast": _SEA
    | {
        "sea": Colour("#000000", "black"),
        "panel": Colour("#000000", "black"),
        "paper": Colour("#ffffff", "bright_white"),
        "text": Colour("#ffffff", "bright_white"),
        "dim": Colour("#ffffff", "bright_white"),
        "accent": Colour("#ffff00", "bright_yellow"),
        "water": Colour("#00ffff", "bright_cyan"),
        "good": Colour("#00ff00", "bright_green"),
        "bar": Colour("#ffffff", "white"),
        "on bar": Colour("#000000", "black"),
        "key": Colour("#0000af", "blue"),
        "selection": Colour("#0000d7", "blue"),
        "picked": Colour("#ffff00", "bright_yellow"),
    },
    "four-colour suits": _SEA
    | {"club": Colour("#005f00", "green"), "diamond": Colour("#0000ff", "blue")},
}
LOOK_NAMES = {
    "sea": pgettext("look", "sea"),
    "light": pgettext("look", "light"),
    "high contrast": pgettext("look", "high contrast"),
    "four-colour suits": pgettext("look", "four-colour suits"),
}


@cache
def on(ink: Ink, ground: str) -> Ink:
    """Return this ink on another background. An ink that has a ground of its own keeps it."""
    has_ground = "/" in ink or (ink in INKS and INKS[ink].back != "sea")
    return ink if has_ground or ground == "sea" else f"{ink}/{ground}"


def recipe_of(ink: Ink) -> Recipe:
    name, _slash, ground = ink.partition("/")
    recipe = INKS.get(name) or Recipe(name)
    return recipe._replace(back=ground) if ground else recipe


class _Pens(dict[Ink, Pen]):
    """Each pen is made when it is first asked for, since any ink can be put on any ground."""

    def __init__(self, colours: dict[str, Colour], depth: Depth) -> None:
        self._colours = colours
        self._depth = depth

    def __missing__(self, ink: Ink) -> Pen:
        return self.setdefault(ink, _pen(self._colours, self._depth, ink))


class Palette:
    """A palette has the pen for each ink, in one look and at one depth of colour."""

    def __init__(self, look: str, depth: Depth) -> None:
        self.pens = _Pens(LOOKS[look], depth)


palette = cache(Palette)


def at_depth(colour: Colour, depth: Depth) -> Color:
    if depth == "16":
        return Color.parse(colour.basic)
    full = Color.parse(colour.full)
    return full if depth == "true" else _numbered()[full.get_truecolor()]


@cache
def _numbered() -> dict[tuple[int, int, int], Color]:
    """Map colours to their numbers, without the first sixteen, which people set to their taste."""
    return {colour.get_truecolor(): colour for colour in map(Color.from_ansi, range(16, 256))}


def _pen(colours: dict[str, Colour], depth: Depth, ink: Ink) -> Pen:
    front, back, is_bold = recipe_of(ink)
    if depth == "none":
        is_bold = is_bold or back in ("accent", "picked")
        return pen_with("", "", is_bold, back in _REVERSED_WITHOUT_COLOUR)
    # Terminals such as xterm show bold as the bright shade, which for black is grey.
    is_bold = is_bold and not (depth == "16" and colours[front].basic == "black")
    front_codes = at_depth(colours[front], depth).get_ansi_codes()
    back_codes = at_depth(colours[back], depth).get_ansi_codes(foreground=False)
    return pen_with(";".join(front_codes), ";".join(back_codes), is_bold, False)
