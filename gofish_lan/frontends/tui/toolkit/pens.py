"""Pens and plots write text at places on a terminal, in as few bytes as possible."""

from dataclasses import dataclass
from functools import cache

from gofish_lan.common.safe_text import is_simple


@dataclass(frozen=True, slots=True, eq=False)
class Pen:
    """A pen has an ink's colours as they stand in an escape code, or empty where there are none.

    `pen_with` makes only one of each, so that pens are quick to compare.
    """

    front: str = ""
    back: str = ""
    bold: bool = False
    reverse: bool = False

    def blanks_like(self, other: "Pen") -> bool:
        """Return whether a blank looks the same in both pens."""
        return self.back == other.back and self.reverse == other.reverse


Plotted = tuple[tuple[Pen, str], ...]

pen_with = cache(Pen)
_NO_PEN = Pen()


class Plot:
    """A plot collects a frame's text and sends it pen by pen: a jump is shorter than a new colour.

    That changes the order of the texts, so they must not overlap.
    """

    def __init__(self) -> None:
        self._by_pen: dict[Pen, list[str]] = {}
        self._pen = _NO_PEN
        self._cursor: tuple[int, int] | None = None

    def add(self, y: int, start: int, end: int, text: str, pen: Pen) -> None:
        """Add text for some columns of a row. It needs no jump if it follows on from the last."""
        same_pen = pen is self._pen or (text.isspace() and pen.blanks_like(self._pen))
        if same_pen and self._cursor == (y, start):
            self._by_pen[self._pen].append(text)
        else:
            self._pen = pen
            self._by_pen.setdefault(pen, []).append(f"\x1b[{y + 1};{start + 1}H{text}")
        # Terminals disagree on the width of emoji, and of the scripts of India.
        self._cursor = (y, end) if is_simple(text) else None

    def plotted(self) -> Plotted:
        """Return the contents in a form that can be cached, for another plot to `take`."""
        return tuple([(pen, "".join(texts)) for pen, texts in self._by_pen.items()])

    def take(self, plotted: Plotted) -> None:
        self._cursor = None
        for pen, text in plotted:
            self._by_pen.setdefault(pen, []).append(text)

    def codes(self, first: str = "", first_pen: Pen = _NO_PEN) -> str:
        """Return the plot's escape codes. `first` goes before all else, in `first_pen`."""
        output, held = [], _NO_PEN
        if first:
            output, held = [_switch(_NO_PEN, first_pen), first], first_pen
        for pen, texts in self._by_pen.items():
            if pen is not held:
                output.append(_switch(held, pen))
            output += texts
            held = pen
        return "".join(output) + "\x1b[m" if output else ""


@cache
def _switch(held: Pen, wanted: Pen) -> str:
    """Return the shortest code that changes from one pen to another."""
    if wanted.back:
        weight = "1" if wanted.bold else "22"
        codes = [
            "" if held.bold == wanted.bold else weight,
            "" if held.front == wanted.front else wanted.front,
            "" if held.back == wanted.back else wanted.back,
        ]
    else:
        # The terminals without colour include those too old to turn off one attribute.
        codes = ["0", "1" if wanted.bold else "", "7" if wanted.reverse else ""]
    return f"\x1b[{';'.join(filter(None, codes))}m"
