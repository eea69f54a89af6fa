"""A field is a setting as a form shows it: a label, the options, and what the chosen one means."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from gofish_lan.common.messages import Text, _
from gofish_lan.engine.rules import CHOICES, PRESETS, Rules, RuleValue
from gofish_lan.narration.rule_text import (
    PRESET_LINES,
    PRESET_TITLES,
    RULE_LABELS,
    rule_line,
    value_word,
)

T = TypeVar("T")

GAMES_UP_FRONT = ("classic", "most-sets", "teams")
GAMES_WITHOUT_TEAMS = tuple(name for name, rules in PRESETS.items() if not rules.teams)
_HAND_SIZES = (None, *range(1, 16))


class Field(NamedTuple):
    label: Text
    value: Text
    meaning: Text
    options: tuple[Text, ...]
    chosen: int | None
    """This is an index into `options`, or None if the value is not among them."""
    choose: Callable[[int], object]

    def change(self, step: int) -> None:
        self.choose(neighbour(range(len(self.options)), self.chosen, step))


def neighbour(choices: Sequence[T], current: object, step: int) -> T:
    """Return the choice before or after the current one, going round at the ends.

    If the current value is not among the choices, return the first.
    """
    index = next((at + step for at, each in enumerate(choices) if each == current), 0)
    return choices[index % len(choices)]


def choice_field(
    label: Text,
    choices: Mapping[T, Text],
    current: T,
    meaning: Text,
    choose: Callable[[T], object],
    otherwise: Text | None = None,
) -> Field:
    """Make a field from values and their names. `otherwise` names any other value."""
    values = list(choices)
    return Field(
        label,
        choices.get(current, otherwise or str(current)),
        meaning,
        tuple(choices.values()),
        values.index(current) if current in values else None,
        lambda index: choose(values[index]),
    )


def more_field(label: Text, meaning: Text, unfold: Callable[[], object]) -> Field:
    """Make the row behind which the rarer settings stay."""
    return Field(label, "…", meaning, ("…",), 0, lambda index: unfold())


def rule_fields(
    rules: Rules,
    players: int,
    choose: Callable[[Rules], object],
    games: Collection[str] = PRESETS,
) -> list[Field]:
    """Make a field for the preset, and then one for each rule.

    `games` names the presets that are on offer, beside the one that is chosen.
    """
    presets: dict[Rules, Text] = {
        PRESETS[name]: title
        for name, title in PRESET_TITLES.items()
        if name in games or name == rules.preset
    }
    meaning = PRESET_LINES.get(rules.preset or "", _("Your own mix of the rules below."))
    fields = [choice_field(_("Game"), presets, rules, meaning, choose, _("your own"))]
    for key, value in rules.options().items():
        if key == "teams" and key not in games:
            continue
        options = {_changed(rules, key, x): value_word(x) for x in CHOICES.get(key, _HAND_SIZES)}
        if key in ("hand_size", "ranks"):
            options = {x: word for x, word in options.items() if x.most_seats >= players}
        label, meaning = RULE_LABELS[key], rule_line(key, value)
        fields.append(choice_field(label, options, rules, meaning, choose, value_word(value)))
    return fields


def _changed(rules: Rules, key: str, value: RuleValue) -> Rules:
    """Return the rules with one of them changed.

    Teams play for the most sets, so a change to `teams` or `goal` may change the other.
    """
    if key == "teams" and value:
        return rules.with_options({key: value, "goal": "most-sets"})
    if key == "goal" and value == "first-out":
        return rules.with_options({key: value, "teams": False})
    return rules.with_options({key: value})
