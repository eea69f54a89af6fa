"""The keys of the moment, in the bottom line. Each can be clicked."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gofish_lan.common.messages import Text, pgettext
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.language.catalogues import Language

_MOST_ROWS = 2
_COLUMNS_FOR_ONE_ROW = 72
_SPARED_FIRST = ("pageup", "home", "end", "ctrl+c", "/", "w")
"""Left out, in this order, where the keys do not all fit. The help has them."""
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

_Labels = tuple[tuple[str, Text], ...]


class _Cap(NamedTuple):
    key: str
    row: int
    x: int
    name: str
    label: str


class KeyBar:
    _last: tuple[object, tuple[Box, Picture, tuple[_Cap, ...]]] | None = None

    def place(self, canvas: Canvas, keys: list[Key]) -> None:
        """It takes its rows from the page's."""
        if not self._last or self._last[0] != (keys, canvas.size, canvas.lettering):
            labels = tuple([key[:2] for key in keys if key[1]])
            self._last = (
                (keys, canvas.size, canvas.lettering),
                _bar(labels, canvas.size, canvas.lettering),
            )
        box, drawn, caps = self._last[1]
        canvas.tiles[box], canvas.height = drawn, box.y
        for cap in caps if canvas.takes_clicks else ():
            action = next(key.action for key in keys if key.name == cap.key)
            canvas.zone(cap.x, box.y + cap.row, width(cap.name + cap.label), 1, action)


@lru_cache(maxsize=256)
def _bar(
    keys: _Labels, size: tuple[int, int], lettering: Lettering
) -> tuple[Box, Picture, tuple[_Cap, ...]]:
    columns, language = size[0], lettering.language
    least = 1 if columns >= _COLUMNS_FOR_ONE_ROW else _MOST_ROWS
    caps = _lay_out(keys, columns, language, least)
    for spared in _SPARED_FIRST:
        if caps and caps[-1].row >= (least if spared == "pageup" else _MOST_ROWS):
            keys = tuple(key for key in keys if key[0] != spared)
            caps = _lay_out(keys, columns, language, least)
    rows = max(least, caps[-1].row + 1 if caps else 1)
    return Box(0, size[1] - rows, columns, rows), _picture(columns, rows, lettering, caps), caps


@picture(kept=256)
def _picture(sheet: Canvas, caps: tuple[_Cap, ...]) -> None:
    for y in range(sheet.height):
        sheet.band(y, "bar")
    for _key, row, x, name, label in caps:
        sheet.put(sheet.put(x, row, name, "key"), row, label, "bar")


def _lay_out(keys: _Labels, columns: int, language: Language, rows: int) -> tuple[_Cap, ...]:
    for gap in (3, 2):
        caps, row, x = [], 0, 1
        for label, group in groupby(keys, key=lambda key: language.say(key[1])):
            names = {key: language.say(_shown(key)) for key, _label in group}
            if x + width("".join(names.values())) + 1 + width(label) > columns:
                row, x = row + 1, 1
            for index, (key, name) in enumerate(names.items(), 1):
                caps.append(_Cap(key, row, x, name, f" {label}" if index == len(names) else ""))
                x += width(name)
            x += 1 + width(label) + gap
        if row < rows:
            break
    return tuple(caps)


def _shown(name: str) -> Text:
    return _SHOWN_AS.get(name) or (name if len(name) == 1 else name.title())
