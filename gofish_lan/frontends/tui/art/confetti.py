"""Confetti is a short celebration. It is drawn first, so that it falls behind the words."""

from random import Random

from gofish_lan.frontends.tui.toolkit.canvas import FRAME_SECONDS, Canvas

_COLOURS = ("red", "yellow", "light blue", "green", "pink")
_SECONDS = 2.0
_MOST_PIECES = 70


def draw_confetti(canvas: Canvas, since: float | None, rows: int) -> None:
    """Draw the confetti that was thrown at the time `since`, in the top rows of the canvas."""
    age = None if since is None else canvas.now - since
    if age is None or not 0 <= age < _SECONDS:
        return
    canvas.next_frame_in(1.5 * FRAME_SECONDS)
    random = Random(1)
    for number in range(min(_MOST_PIECES, canvas.width // 4)):
        across = random.uniform(-0.5, 0.5)
        up = random.uniform(1.2, 2)
        flown = (age - random.uniform(0, 0.4)) / (_SECONDS - 0.4)
        # Each piece is thrown up from the middle of the last row, and falls back in an arc.
        x = round(canvas.width * (0.5 + across * min(1, 2 * flown)))
        y = round(rows * (1 - 2 * up * flown * (1 - flown)))
        if 0 < flown < 1 and 0 < y < rows:
            canvas.put(x, y, "▄▀*"[number % 3], _COLOURS[number % len(_COLOURS)])
