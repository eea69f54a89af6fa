"""A column of settings: up and down choose one, left and right change it."""

from collections.abc import Callable
from functools import partial

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.fields import Field, more_field
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Key, left_and_right, up_and_down

_LABEL_COLUMNS = 19


class Form:
    """The rarer settings stay behind a row called More until that is chosen."""

    def __init__(self, fields: Callable[[], tuple[list[Field], list[Field]]]) -> None:
        self._both = fields
        self._selected = 0
        self._unfolded = False

    def draw(self, canvas: Canvas, box: Box, editable: bool = True) -> Text:
        """Returns what the selected setting means."""
        fields, (x, y, columns, rows) = self._fields(), box
        shown = scrolled(len(fields), self._selected, rows)
        longest = max(width(canvas.say(field.label)) for field in fields)
        indent = max(_LABEL_COLUMNS, min(longest + 2, columns * 3 // 5))
        for row, index in enumerate(shown, y):
            field, selected = fields[index], index == self._selected
            label = f"{'►' if selected else ' '} {canvas.say(field.label)}"
            canvas.fit(x, row, label, indent)
            value = canvas.padded(field.value)
            value = f"◄{value}►" if selected and editable else f" {value} "
            left, room = x + indent, columns - indent
            canvas.fit(left, row, value, room, "select" if selected else "water")
            canvas.zone(x, row, columns, 1, partial(self._click, index, 0))
            if editable:
                canvas.zone(left, row, room, 1, partial(self._click, index, 1))
                canvas.zone(left, row, 2, 1, partial(self._click, index, -1))
        if shown.stop < len(fields):
            canvas.right(box.bottom - 1, "▼", "dim", box.right)
        return fields[self._selected].meaning

    def columns(self, canvas: Canvas) -> int:
        """Enough for every label, beside the longest value that is set."""
        fields = self._fields()
        labels = max(_LABEL_COLUMNS, *(width(canvas.say(field.label)) + 2 for field in fields))
        return labels + max(width(canvas.say(field.value)) for field in fields) + 4

    @property
    def rows(self) -> int:
        return len(self._fields())

    def keys(self, editable: bool = True) -> list[Key]:
        changing = left_and_right(_("change") if editable else "", self._change)
        return [*up_and_down(_("rule"), self._step), *changing, Key("m", "", self.unfold)]

    @property
    def is_on_more(self) -> bool:
        return not self._unfolded and self._selected == self.rows - 1

    def _fields(self) -> list[Field]:
        usual, rarer = self._both()
        more = more_field(_("More"), _("The other rules and settings."), self.unfold)
        return usual + (rarer if self._unfolded else [more])

    def unfold(self) -> None:
        self._unfolded = True

    def _step(self, step: int) -> None:
        self._selected = (self._selected + step) % len(self._fields())

    def _change(self, step: int) -> None:
        self._fields()[self._selected].change(step)

    def _click(self, index: int, step: int) -> None:
        self._selected = index
        if step or self.is_on_more:
            self._change(step)
