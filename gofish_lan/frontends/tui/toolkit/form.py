"""A column of settings: up and down choose one, left and right change it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from gofish_lan.common.messages import Text, _
from gofish_lan.engine.rules import CHOICES, PRESETS, Rules
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.page import Key, left_and_right, up_and_down
from gofish_lan.language.rule_text import (
    PRESET_LINES,
    RULE_LABELS,
    preset_name,
    rule_line,
    value_word,
)

T = TypeVar("T")

_LABEL_COLUMNS = 19
_HAND_SIZES = (None, *range(1, 16))


class Field(NamedTuple):
    label: Text
    value: Text
    meaning: Text
    change: Callable[[int], object]


def neighbour(choices: Sequence[T], current: object, step: int) -> T:
    """The choice before or after the current one, going round."""
    index = next((at + step for at, each in enumerate(choices) if each == current), 0)
    return choices[index % len(choices)]


def choice_field(
    label: Text, choices: Mapping[T, Text], current: T, meaning: Text, choose: Callable[[T], object]
) -> Field:
    return Field(
        label,
        choices.get(current, str(current)),
        meaning,
        lambda step: choose(neighbour(list(choices), current, step)),
    )


def rule_fields(rules: Rules, players: int, choose: Callable[[Rules], object]) -> list[Field]:
    def change(key: str, step: int) -> None:
        options = [rules.with_options({key: each}) for each in CHOICES.get(key, _HAND_SIZES)]
        dealable = [each for each in options if key != "hand_size" or each.most_seats >= players]
        choose(neighbour(dealable, rules, step))

    preset = Field(
        _("Game"),
        preset_name(rules) if rules.preset else _("your own"),
        PRESET_LINES.get(rules.preset or "", _("Your own mix of the rules below.")),
        lambda step: choose(neighbour(list(PRESETS.values()), rules, step)),
    )
    return [preset] + [
        Field(RULE_LABELS[key], value_word(value), rule_line(key, value), partial(change, key))
        for key, value in rules.options().items()
    ]


class Form:
    def __init__(self, fields: Callable[[], list[Field]]) -> None:
        self._fields = fields
        self._selected = 0

    def draw(self, canvas: Canvas, x: int, y: int, columns: int, editable: bool = True) -> Text:
        """Returns what the selected setting means."""
        fields = self._fields()
        for index, field in enumerate(fields):
            row, selected = y + index, index == self._selected
            canvas.put(x, row, f"{'►' if selected else ' '} {canvas.say(field.label)}", "text")
            value = canvas.padded(field.value)
            value = f"◄{value}►" if selected and editable else f" {value} "
            left = x + _LABEL_COLUMNS
            canvas.fit(
                left, row, value, columns - _LABEL_COLUMNS, "select" if selected else "water"
            )
            canvas.zone(x, row, columns, 1, partial(self._click, index, 0))
            if editable:
                canvas.zone(left, row, columns - _LABEL_COLUMNS, 1, partial(self._click, index, 1))
                canvas.zone(left, row, 2, 1, partial(self._click, index, -1))
        return fields[self._selected].meaning

    def keys(self, editable: bool = True) -> list[Key]:
        changing = left_and_right(_("change") if editable else "", self._change)
        return up_and_down(_("rule"), self._step) + changing

    def _step(self, step: int) -> None:
        self._selected = (self._selected + step) % len(self._fields())

    def _change(self, step: int) -> None:
        self._fields()[self._selected].change(step)

    def _click(self, index: int, step: int) -> None:
        self._selected = index
        if step:
            self._change(step)
