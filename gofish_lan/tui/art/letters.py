"""Letters three rows high."""

from gofish_lan.tui.canvas import Canvas
from gofish_lan.tui.looks import Ink

_LETTERS = {
    "0": "╔═╗|║ ║|╚═╝", "1": " ╗ | ║ | ╩ ", "2": "══╗|╔═╝|╚══", "3": "══╗| ═╣|══╝",
    "4": "╦ ╦|╚═╣|  ╩", "5": "╔══|╚═╗|══╝", "6": "╔══|╠═╗|╚═╝", "7": "══╗|  ║|  ╩",
    "8": "╔═╗|╠═╣|╚═╝", "9": "╔═╗|╚═╣|══╝", ".": " | |■", "-": "  |══|  ", " ": "  |  |  ",
    "s": "╔═╗|╚═╗|╚═╝", "h": "╦  |╠═╗|╩ ╩", "p": "╔═╗|╠═╝|╩  ", "!": "║|║|■",
    "E": "╔══|╠═ |╚══", "F": "╔══|╠═ |╩  ", "G": "╔══|║ ╗|╚═╝", "H": "╦ ╦|╠═╣|╩ ╩",
    "I": "╦|║|╩", "O": "╔═╗|║ ║|╚═╝", "S": "╔═╗|╚═╗|╚═╝", "T": "═╦═| ║ | ╩ ",
}  # fmt: skip


def draw_large(canvas: Canvas, y: int, text: str, ink: Ink, x: int = 0, columns: int = 0) -> None:
    """Centred. Text that cannot be drawn large is drawn small, in the middle row."""
    if canvas.glyphs != "ascii" and all(letter in _LETTERS for letter in text):
        letters = [_LETTERS[letter].split("|") for letter in text]
        rows = ["".join(parts) for parts in zip(*letters, strict=True)]
        if len(rows[0]) <= (columns or canvas.width):
            for row, line in enumerate(rows, y):
                canvas.centre(row, line, ink, x, columns)
            return
    canvas.centre(y + 1, text, ink, x, columns)
