"""The keys of the moment, in the bottom line. Each can be clicked."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.page import Key

_SHOWN_AS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    " ": "Space",
    "escape": "Esc",
    "ctrl+c": "^C",
    "pageup": "PgUp",
    "pagedown": "/PgDn",
}


class _Cap(NamedTuple):
    row: int
    x: int
    name: str
    label: str


def rows_needed(keys: list[Key], columns: int) -> int:
    caps = _lay_out(tuple([key[:2] for key in keys]), columns)
    return caps[-1].row + 1 if caps else 1


def draw_key_bar(canvas: Canvas, keys: list[Key]) -> None:
    """`keys` holds only those that have a label."""
    for y in range(canvas.height, len(canvas.rows)):
        canvas.band(y, "bar")
    caps = _lay_out(tuple([key[:2] for key in keys]), canvas.width)
    for key, (row, x, name, label) in zip(keys, caps, strict=True):
        y = canvas.height + row
        end = canvas.put(canvas.put(x, y, name, "key"), y, label, "bar")
        canvas.zone(x, y, end - x, 1, key.action)


@lru_cache(maxsize=256)
def _lay_out(keys: tuple[tuple[str, str], ...], columns: int) -> list[_Cap]:
    for gap in (3, 2):
        caps, row, x = [], 0, 1
        for label, group in groupby(keys, key=lambda key: key[1]):
            names = [_shown(name) for name, _ in group]
            if x + len("".join(names)) + 1 + len(label) > columns:
                row, x = row + 1, 1
            for index, name in enumerate(names, 1):
                caps.append(_Cap(row, x, name, f" {label}" if index == len(names) else ""))
                x += len(name)
            x += 1 + len(label) + gap
        if not row:
            break
    return caps


def _shown(name: str) -> str:
    return _SHOWN_AS.get(name) or (name if len(name) == 1 else name.title())
