"""What every screen is: something to show, and the actions that are on offer.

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
    """A line to fill in. The front end keeps `text` up to date, and starts afresh at a new box."""

    label: Text
    limit: int
    text: str = ""
    """It starts as a suggestion, which typing replaces."""


class Screen:
    title: Text = ""
    text_box: TextBox | None = None
    """The action `submit` reads it."""
    is_panel = False
    """Of a dialog: it is small, and the screen beneath it still shows."""

    def actions(self) -> list[Action]:
        return []

    def targets(self) -> Iterable[Action]:
        """What can be tapped or clicked besides: rows, cards and seats."""
        return ()

    def update(self, before: Snapshot) -> None:
        """There is a new snapshot."""

    def shown(self) -> None:
        """It has gone to the player's screen as it is now."""

    def replaced(self) -> None:
        """Another screen has taken its place."""

    @property
    def prompt_id(self) -> Hashable:
        """It changes whenever the screen goes on to ask something else."""
        return None

    def takes_answer(self) -> bool:
        """False while a press was probably meant for the prompt before this one."""
        return True

    def next_change(self) -> float | None:
        """When it will look different with no news, as a countdown does."""
        return None
