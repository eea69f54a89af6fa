"""An action is something that can be done on a screen.

One list of actions gives the terminal's key bar, the page's buttons and the help.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from gofish_lan.common.messages import Text, pgettext

Effect = Callable[[], object]

_KEY_NAMES: dict[str, Text] = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "ctrl+c": "^C",
    "ctrl+l": "^L",
    " ": pgettext("key", "Space"),
    "enter": pgettext("key", "Enter"),
    "escape": pgettext("key", "Esc"),
    "tab": pgettext("key", "Tab"),
    "home": pgettext("key", "Home"),
    "end": pgettext("key", "End"),
    "pageup": pgettext("key", "PgUp"),
}


class Action(NamedTuple):
    """An action is an effect, with the keys that cause it and the words that offer it."""

    id: str
    """A tap or a click names the action by this."""
    effect: Effect
    keys: tuple[str, ...] = ()
    """Any of these keys causes it, and the first is the one that is shown."""
    label: Text = ""
    """The label is shown on its button, and in the help."""
    brief: Text = ""
    """This is shown in the key bar. Neighbours with the same words are shown together."""
    offered: bool = True
    """An action that is not offered is hidden. Its key still works, and so can say why not."""
    has_button: bool = True
    is_answer: bool = False
    """An answer belongs to one prompt, and is dropped if it was meant for an earlier one."""


def key_name(key: str) -> Text:
    """Return the name of a key as it is printed on a keyboard."""
    return _KEY_NAMES.get(key) or (key if len(key) == 1 else key.title())


def with_key(actions: Iterable[Action], key: str) -> Action | None:
    """Find the action for a key. Of two with the same key, the one that is on offer wins."""
    found = [action for action in actions if key in action.keys]
    return max(found, key=lambda action: action.offered, default=None)


def with_id(actions: Iterable[Action], action_id: str | None) -> Action | None:
    """Find the action that was tapped, or return None if it has gone meanwhile."""
    return next((action for action in actions if action.id == action_id), None)


def up_and_down(step: Callable[[int], object], brief: Text, label: Text = "") -> list[Action]:
    stepping = partial(Action, label=label, brief=brief, has_button=False)
    return [
        stepping("up", partial(step, -1), ("up", "k", "wheelup")),
        stepping("down", partial(step, 1), ("down", "j", "wheeldown")),
    ]


def left_and_right(step: Callable[[int], object], brief: Text, label: Text = "") -> list[Action]:
    stepping = partial(Action, label=label, brief=brief, has_button=False)
    return [
        stepping("left", partial(step, -1), ("left",)),
        stepping("right", partial(step, 1), ("right",)),
    ]
