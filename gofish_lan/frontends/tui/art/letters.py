"""Large letters are three rows high, with two rows of dots in each. They can also be doubled."""

from functools import lru_cache

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import without_accents
from gofish_lan.frontends.tui.art.pixels import draw_pixels
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink, on, recipe_of

LARGE_ROWS = 3

_DOTS = {
    "0": "### #.# #.# #.# ###", "1": ".# ## .# .# .#", "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", ".": ". . . . #", "-": ".. .. ## .. ..", " ": ". . . . .",
    ":": ". # . # .", "!": "# # # . #", "¡": "# . # # #", "'": "# # . . .", ",": ". . . . # #",
    "s": "... .## ##. ..# ##.", "h": "#.. #.. ### #.# #.#", "p": "... ### #.# ### #.. #..",
    "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.", "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.", "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .###", "H": "#.# #.# ### #.# #.#", "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.", "K": "#..# #.#. ##.. #.#. #..#", "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#", "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.", "P": "##. #.# ##. #.. #..", "Q": ".##. #..# #..# #.## .###",
    "R": "##. #.# ##. #.# #.#", "S": ".## #.. .#. ..# ##.", "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###", "V": "#.# #.# #.# #.# .#.", "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#", "Y": "#.# #.# .#. .#. .#.", "Z": "### ..# .#. #.. ###",
    "Ł": ".#.. .##. ##.. .#.. .###",
}  # fmt: skip
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_UPPER_HALVES = str.maketrans({"█": "██", "▀": "██", "▄": "  ", " ": "  "})
_LOWER_HALVES = str.maketrans({"█": "██", "▀": "  ", "▄": "██", " ": "  "})


def lettered(canvas: Canvas, text: str, columns: int, rows: int) -> list[str]:
    """Return the rows of a text in the largest letters that fit, or no rows if none do."""
    large = large_rows(text) if canvas.glyphs != "ascii" else []
    if not large or len(large[0]) > columns or rows < LARGE_ROWS:
        return []
    huge = doubled(large)
    return huge if len(huge[0]) <= columns and len(huge) <= rows else large


def draw_large(canvas: Canvas, box: Box, text: Text, ink: Ink) -> bool:
    """Draw text in large capitals in the middle of a box, or else small. Return whether large."""
    words = canvas.say(text)
    rows = lettered(canvas, capitals(words), box.width, box.height)
    draw_lettered(canvas, box, rows, ink)
    if not rows:
        canvas.centre(box.y + (box.height - 1) // 2, words, ink, box.x, box.width)
    return bool(rows)


def draw_lettered(canvas: Canvas, box: Box, rows: list[str], ink: Ink) -> None:
    """Draw rows from `lettered`. In colour they are pixels, as many fonts leave gaps in blocks."""
    colour, ground, _is_bold = recipe_of(on(ink, canvas.ground))
    for y, row in enumerate(rows, box.y + (box.height - len(rows)) // 2):
        x = box.x + (box.width - len(row)) // 2
        if canvas.has_pictures:
            upper = [colour if cell in "█▀" else "" for cell in row]
            lower = [colour if cell in "█▄" else "" for cell in row]
            draw_pixels(canvas, x, y, [upper, lower], ground)
        else:
            canvas.put(x, y, row, ink)


def capitals(text: str) -> str:
    """Return text in capitals and without accents, for which large letters have no room."""
    return without_accents(text.upper())


@lru_cache(maxsize=64)
def large_rows(text: str) -> list[str]:
    """Return the rows of a text in large letters, or no rows if one of its letters is missing."""
    if not _DOTS.keys() >= set(text):
        return []
    return [" ".join(parts) for parts in zip(*map(_letter, text), strict=True)]


def doubled(rows: list[str]) -> list[str]:
    halves = [row.translate(half) for row in rows for half in (_UPPER_HALVES, _LOWER_HALVES)]
    return halves if halves[-1].strip() else halves[:-1]


def _letter(letter: str) -> list[str]:
    dots = _DOTS[letter].split()
    dots += ["." * len(dots[0])] * (2 * LARGE_ROWS - len(dots))
    return [
        "".join(_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]
