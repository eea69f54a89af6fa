"""Draw a part of a page again only when what it shows has changed."""

from collections.abc import Callable
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Stroke, Zone

P = ParamSpec("P")
R = TypeVar("R")


class _Drawn(NamedTuple):
    inputs: object
    rows: list[tuple[int, list[Stroke]]]
    zones: list[Zone]
    result: Any


class Parts:
    """A cache: a page looks the same with it and without."""

    def __init__(self) -> None:
        self._drawn: dict[object, _Drawn] = {}

    def draw(
        self,
        canvas: Canvas,
        part: Callable[Concatenate[Canvas, P], R],
        *args: P.args,
        **named: P.kwargs,
    ) -> R:
        """`part` must depend on its arguments alone, and neither scroll nor move by itself."""
        inputs = (canvas.width, canvas.height, canvas.glyphs, canvas.language, args, named)
        drawn = self._drawn.get(part)
        if drawn is None or drawn.inputs != inputs:
            sheet = canvas.blank()
            result = part(sheet, *args, **named)
            rows = [(y, strokes) for y, strokes in enumerate(sheet.rows) if strokes]
            drawn = self._drawn[part] = _Drawn(inputs, rows, sheet.zones, result)
        for y, strokes in drawn.rows:
            canvas.rows[y] += strokes
        canvas.zones += drawn.zones

        return cast(R, drawn.result)
