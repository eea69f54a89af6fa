"""The pictures of the sea creatures deck. They are all ASCII, and so the same on any terminal."""

from typing import NamedTuple

from gofish_lan.decks.faces import Faces
from gofish_lan.engine.cards import Rank
from gofish_lan.frontends.tui.toolkit.looks import Ink

PICTURE_COLUMNS = 7


class Drawing(NamedTuple):
    inks: tuple[Ink, Ink]
    """On a plain card, and on the picked one."""
    sign: str
    """For where there is only one row."""
    rows: tuple[str, str, str]


_BLACK: tuple[Ink, Ink] = ("spade", "picked spade")
_RED: tuple[Ink, Ink] = ("heart", "picked heart")
_ORANGE: tuple[Ink, Ink] = ("orange", "picked orange")
_BLUE: tuple[Ink, Ink] = ("blue", "picked blue")
_GREEN: tuple[Ink, Ink] = ("green", "picked green")
_PURPLE: tuple[Ink, Ink] = ("purple", "picked purple")

_DRAWINGS = {
    "fish": Drawing(_ORANGE, "><(o>", (
        r"  .-. o",
        r"><  o> ",
        r"  '-'  ")),
    "crab": Drawing(_RED, "V(oo)V", (
        r"V o o V",
        r"\(___)/",
        r" /| |\ ")),
    "whale": Drawing(_BLUE, "(o__)Y", (
        r" _Y_  v",
        r"(o  \_|",
        r"(=____/")),
    "octopus": Drawing(_PURPLE, "S(oo)S", (
        r" .---. ",
        r" (o o) ",
        r"S/|||\S")),
    "turtle": Drawing(_GREEN, "(##)o", (
        r" ___   ",
        r"/###\_o",
        r"U---U  ")),
    "starfish": Drawing(_ORANGE, "-=*=-", (
        r"__/^\__",
        r"'. * .'",
        r" /.^.\ ")),
    "shark": Drawing(_BLACK, "_/|_", (
        r"\ _/|_ ",
        r" >   o>",
        r"/ '-VVV")),
    "snail": Drawing(_GREEN, "_@_/", (
        r" .-. oo",
        r"( @ )||",
        r"=====' ")),
    "seahorse": Drawing(_RED, "=oS", (
        r" ==o)  ",
        r"  (_}} ",
        r"  @_)  ")),
    "jellyfish": Drawing(_BLUE, "(|~~~", (
        r" .~~~. ",
        r"(_____)",
        r" ) ) ) ")),
    "squid": Drawing(_RED, "<|:==", (
        r" </^\> ",
        r"  |8|  ",
        r" //|\\ ")),
    "eel": Drawing(_BLACK, "~~~~o", (
        r" _   o>",
        r"/ \  | ",
        r"'  \_/ ")),
    "puffer": Drawing(_PURPLE, "*(O)*", (
        r" \^^^/ ",
        r"<(o o)>",
        r" /vvv\ ")),
}  # fmt: skip


def drawing_of(faces: Faces, rank: Rank) -> Drawing:
    return _DRAWINGS[faces.creatures[rank].picture]
