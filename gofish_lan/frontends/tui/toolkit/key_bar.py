"""The keys of the moment, in the bottom line. Each can be clicked."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gofish_lan.common.messages import Text, pgettext
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.page import Key
from gofish_lan.language.catalogues import Language

_SHOWN_AS: dict[str, Text] = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "ctrl+c": "^C",
    " ": pgettext("key", "Space"),
    "enter": pgettext("key", "Enter"),
    "escape": pgettext("key", "Esc"),
    "tab": pgettext("key", "Tab"),
    "home": pgettext("key", "Home"),
    "end": pgettext("key", "End"),
    "pageup": pgettext("key", "PgUp"),
}


class _Cap(NamedTuple):
    row: int
    x: int
    name: str
    label: str


def key_bar_rows(canvas: Canvas, keys: list[Key]) -> int:
    caps = _caps(canvas, keys)
    return caps[-1].row + 1 if caps else 1


def draw_key_bar(canvas: Canvas, keys: list[Key]) -> None:
    """`keys` holds only those that have a label."""
    for y in range(canvas.height, len(canvas.rows)):
        canvas.band(y, "bar")
    for key, (row, x, name, label) in zip(keys, _caps(canvas, keys), strict=True):
        y = canvas.height + row
        end = canvas.put(canvas.put(x, y, name, "key"), y, label, "bar")
        canvas.zone(x, y, end - x, 1, key.action)


def _caps(canvas: Canvas, keys: list[Key]) -> list[_Cap]:
    return _lay_out(tuple([key[:2] for key in keys]), canvas.width, canvas.language)


@lru_cache(maxsize=256)
def _lay_out(keys: tuple[tuple[str, Text], ...], columns: int, language: Language) -> list[_Cap]:
    for gap in (3, 2):
        caps, row, x = [], 0, 1
        for label, group in groupby(keys, key=lambda key: language.say(key[1])):
            names = [language.say(_shown(key[0])) for key in group]
            if x + width("".join(names)) + 1 + width(label) > columns:
                row, x = row + 1, 1
            for index, name in enumerate(names, 1):
                caps.append(_Cap(row, x, name, f" {label}" if index == len(names) else ""))
                x += width(name)
            x += 1 + width(label) + gap
        if not row:
            break
    return caps


def _shown(name: str) -> Text:
    return _SHOWN_AS.get(name) or (name if len(name) == 1 else name.title())
