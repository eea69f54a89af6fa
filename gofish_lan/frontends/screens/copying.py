"""This dialog shows a result as a few lines to paste into a chat."""

from collections.abc import Sequence

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import Navigator
from gofish_lan.frontends.screens.screen import Screen


class CopyScreen(Screen):
    title = _("Copy the result")

    def __init__(self, navigator: Navigator, lines: Sequence[Text]) -> None:
        self.navigator = navigator
        self.lines = lines
        self.advice = navigator.worded(
            _("Paste this into a chat. If your terminal has not copied it, select it first."),
            taps=_("Select these lines, and copy them into a chat."),
        )

    def actions(self) -> list[Action]:
        return [closing(self.navigator, "enter")]
