"""The key bar shows the keys of the moment in the bottom row, where each can be clicked."""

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
_SPARED_FIRST = (
    *("log up", "start", "end", "interrupt"),
    *("copy", "skip", "put_out", "chat", "swap", "watch"),
    # These are also named on the screen, or in a notice.
    *("accept", "birthday", "without", "split", "level"),
)
"""These actions are left out, in this order, where the keys do not all fit."""


class _Key(NamedTuple):
    action_id: str
    key: str
    brief: Text


class _Cap(NamedTuple):
    """A cap is a key at its place in the bar. Of keys that share a label, only the last has it."""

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
    """A key bar is laid out again only when the actions or the window have changed."""

    def __init__(self) -> None:
        self._bars = Memo[_Bar]()

    def place(self, canvas: Canvas, actions: list[Action]) -> None:
        """Draw the bar, and take its rows off the canvas's height."""

        def make() -> _Bar:
            shown = [_Key(x.id, x.keys[0], x.brief) for x in actions if x.offered and x.brief]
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
def _bar(keys: tuple[_Key, ...], size: tuple[int, int], lettering: Lettering) -> _Bar:
    columns, window_rows = size
    language = lettering.language
    least = 1 if columns >= _COLUMNS_FOR_ONE_ROW else _MOST_ROWS
    caps = _most_that_fit(keys, columns, language, least)
    rows = max(least, caps[-1].row + 1 if caps else 1)
    return _Bar(
        Box(0, window_rows - rows, columns, rows), _picture(columns, rows, lettering, caps), caps
    )


def _most_that_fit(
    keys: tuple[_Key, ...], columns: int, language: Language, rows: int
) -> tuple[_Cap, ...]:
    """Lay out as many keys as fit. A second row is taken only if leaving keys out does not help."""
    for most_rows in range(rows, _MOST_ROWS + 1):
        for count in range(len(_SPARED_FIRST) + 1):
            kept = tuple(key for key in keys if key.action_id not in _SPARED_FIRST[:count])
            caps = _lay_out(kept, columns, language, rows)
            if not caps or caps[-1].row < most_rows:
                return caps
    return caps


@picture(kept=256)
def _picture(sheet: Canvas, caps: tuple[_Cap, ...]) -> None:
    for y in range(sheet.height):
        sheet.band(y, "bar")
    for _key, row, x, name, label in caps:
        sheet.put(sheet.put(x, row, name, "key"), row, label, "bar")


def _lay_out(
    keys: tuple[_Key, ...], columns: int, language: Language, rows: int
) -> tuple[_Cap, ...]:
    """Place the keys from left to right. The margin is given up only if that makes them fit."""
    tried = []
    for gap, margin in ((3, 1), (2, 1), (2, 0)):
        caps, row, x = [], 0, margin
        for label, group in groupby(keys, key=lambda key: language.say(key.brief)):
            names = {each.key: language.say(key_name(each.key)) for each in group}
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
