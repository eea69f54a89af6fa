"""The keys of the moment, in the bottom line. Each can be clicked."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gofish_lan.common.memo import Memo
from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.actions import Action, key_name, with_key
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.language.catalogues import Language

_MOST_ROWS = 2
_COLUMNS_FOR_ONE_ROW = 72
_SPARED_FIRST = ("pageup", "home", "end", "ctrl+c", "/", "w")
"""Left out, in this order, where the keys do not all fit. The help has them."""

_Labels = tuple[tuple[str, Text], ...]


class _Cap(NamedTuple):
    key: str
    row: int
    x: int
    name: str
    label: str


class _Bar(NamedTuple):
    box: Box
    picture: Picture
    caps: tuple[_Cap, ...]


class KeyBar:
    def __init__(self) -> None:
        self._bars = Memo[_Bar]()

    def place(self, canvas: Canvas, actions: list[Action]) -> None:
        """It takes its rows from the screen's."""

        def make() -> _Bar:
            shown = [(each.keys[0], each.brief) for each in actions if each.offered and each.brief]
            return _bar(tuple(shown), canvas.size, canvas.lettering)

        bar = self._bars.get((actions, canvas.size, canvas.lettering), make)
        canvas.tiles[bar.box] = bar.picture
        canvas.height = bar.box.y
        for cap in bar.caps if canvas.takes_clicks else ():
            if action := with_key(actions, cap.key):
                canvas.zone(
                    Box(cap.x, bar.box.y + cap.row, width(cap.name + cap.label), 1), action.id
                )


@lru_cache(maxsize=256)
def _bar(keys: _Labels, size: tuple[int, int], lettering: Lettering) -> _Bar:
    columns, window_rows = size
    language = lettering.language
    least = 1 if columns >= _COLUMNS_FOR_ONE_ROW else _MOST_ROWS
    caps = _lay_out(keys, columns, language, least)
    for spared in _SPARED_FIRST:
        if caps and caps[-1].row >= (least if spared == "pageup" else _MOST_ROWS):
            keys = tuple(key for key in keys if key[0] != spared)
            caps = _lay_out(keys, columns, language, least)
    if caps and caps[-1].row >= least and "escape" in dict(keys):
        # Esc is a way out too, so a second row is not worth taking for Ctrl+C.
        fewer = tuple(key for key in keys if key[0] != "ctrl+c")
        if (shorter := _lay_out(fewer, columns, language, least))[-1].row < least:
            caps = shorter
    rows = max(least, caps[-1].row + 1 if caps else 1)
    return _Bar(
        Box(0, window_rows - rows, columns, rows), _picture(columns, rows, lettering, caps), caps
    )


@picture(kept=256)
def _picture(sheet: Canvas, caps: tuple[_Cap, ...]) -> None:
    for y in range(sheet.height):
        sheet.band(y, "bar")
    for _key, row, x, name, label in caps:
        sheet.put(sheet.put(x, row, name, "key"), row, label, "bar")


def _lay_out(keys: _Labels, columns: int, language: Language, rows: int) -> tuple[_Cap, ...]:
    """The margin is given up only if that makes the keys fit."""
    tried = []
    for gap, margin in ((3, 1), (2, 1), (2, 0)):
        caps, row, x = [], 0, margin
        for label, group in groupby(keys, key=lambda key: language.say(key[1])):
            names = {key: language.say(key_name(key)) for key, _label in group}
            if x + width("".join(names.values())) + 1 + width(label) > columns:
                row, x = row + 1, margin
            for index, (key, name) in enumerate(names.items(), 1):
                caps.append(_Cap(key, row, x, name, f" {label}" if index == len(names) else ""))
                x += width(name)
            x += 1 + width(label) + gap
        tried.append(tuple(caps))
        if row < rows:
            return tried[-1]
    return tried[1]
