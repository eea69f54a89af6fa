"""Letters three rows high, each row showing two rows of dots."""

from functools import lru_cache

from gofish_lan.common.messages import Text
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink

LARGE_ROWS = 3

_DOTS = {
    "0": "### #.# #.# #.# ###", "1": "## .# .# .# .#", "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", ".": ". . . . #", "-": ".. .. ## .. ..", " ": ". . . . .",
    "s": "... .## ##. ..# ##.", "h": "#.. #.. ### #.# #.#", "p": "... ### #.# ### #.. #..",
    "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..", "G": "### #.. #.# #.# ###",
    "H": "#.# #.# ### #.# #.#", "I": "# # # # #", "O": "### #.# #.# #.# ###",
    "P": "### #.# ### #.. #..", "A": "### #.# ### #.# #.#", "U": "#.# #.# #.# #.# ###",
    "D": "##. #.# #.# #.# ##.",
    "S": "### #.. ### ..# ###", "T": "### .#. .#. .#. .#.", "!": "# # # . #",
}  # fmt: skip
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def fits_large(canvas: Canvas, text: str, columns: int = 0) -> bool:
    rows = large_rows(text) if canvas.glyphs != "ascii" else []
    return bool(rows) and len(rows[0]) <= (columns or canvas.width)


def draw_large(canvas: Canvas, y: int, text: Text, ink: Ink, x: int = 0, columns: int = 0) -> None:
    """Centred. Text that cannot be drawn large is drawn small, in the middle row."""
    text = canvas.say(text)
    if fits_large(canvas, text, columns):
        for row, line in enumerate(large_rows(text), y):
            canvas.centre(row, line, ink, x, columns)
    else:
        canvas.centre(y + 1, text, ink, x, columns)


@lru_cache(maxsize=16)
def large_rows(text: str) -> list[str]:
    """Empty if a letter is missing."""
    if not _DOTS.keys() >= set(text):
        return []
    return [" ".join(parts) for parts in zip(*map(_letter, text), strict=True)]


def _letter(letter: str) -> list[str]:
    dots = _DOTS[letter].split()
    dots += ["." * len(dots[0])] * (2 * LARGE_ROWS - len(dots))
    return [
        "".join(_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
