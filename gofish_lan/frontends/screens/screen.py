"""A screen is something to show, together with the actions that are on offer.

A screen draws nothing, and does not know which front end shows it. Its properties give the words
and figures, and each front end has a layout that arranges them. `actions` lists what has a key or a
button, and `targets` what else can be tapped. Both are asked for again and again, so they may
follow the state of the game. A dialog is a screen too.

The navigator calls the other methods. It calls `update` for each new snapshot while the screen
lasts, `shown` when the player has been sent the screen, and `replaced` at its end. It uses
`prompt_id` and `takes_answer` to drop a press that was meant for an earlier prompt.

A screen's state changes only in its actions, in `update` and in `shown`. Laying it out changes
nothing.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.host.api.snapshots import Snapshot

GAME_NAME = _("Go Fish")


@dataclass(eq=False)
class TextBox:
    """A text box is a line to fill in.

    The front end keeps `text` up to date, and starts afresh when the screen has a new box.
    """

    label: Text
    limit: int
    text: str = ""
    """The text starts as a suggestion, which typing replaces."""


class Screen:
    """This is the base of every screen and dialog. By itself it shows and does nothing."""

    title: Text = ""
    text_box: TextBox | None = None
    """A screen with a box reads it in its action `submit`."""
    is_panel = False
    """A panel is a small dialog, beneath which the screen still shows."""

    def actions(self) -> list[Action]:
        """List what can be done with a key or a button."""
        return []

    def targets(self) -> Iterable[Action]:
        """List what else can be tapped or clicked, such as rows, cards and seats."""
        return ()

    def update(self, before: Snapshot) -> None:
        """Take note of a new snapshot. `before` is the one that it follows."""

    def shown(self) -> None:
        """Note that the player has been sent the screen as it is now."""

    def replaced(self) -> None:
        """Tidy up, since another screen takes this one's place."""

    @property
    def prompt_id(self) -> Hashable:
        """Return a value that changes whenever the screen goes on to ask something else."""
        return None

    def takes_answer(self) -> bool:
        """Return False while a press was probably meant for the prompt before this one."""
        return True

    def next_change(self) -> float | None:
        """Return when the screen will look different without any news, as a countdown does."""
        return None
