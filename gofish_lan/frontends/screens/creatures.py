"""This dialog lets a player choose the creature that stands for them."""

from collections.abc import Iterator
from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.decks.built_in import CREATURES
from gofish_lan.frontends.screens.actions import Action, left_and_right, up_and_down
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.host.api.commands import Prefer


class CreatureScreen(SessionScreen):
    title = _("Choose your creature")
    creatures = CREATURES

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        assert self.snapshot.me is not None
        self.selected = [each.picture for each in CREATURES].index(self.snapshot.me.creature)
        self.across = 1
        """The layout sets this to how many creatures it puts in a row."""

    def actions(self) -> list[Action]:
        take = partial(self._take, self.selected)
        return [
            *left_and_right(self._step, _("choose")),
            *up_and_down(lambda rows: self._step(rows * self.across), _("choose")),
            Action("take", take, ("enter",), brief=_("OK")),
            closing(self.navigator),
        ]

    def targets(self) -> Iterator[Action]:
        for number in range(len(CREATURES)):
            yield Action(f"creature {number}", partial(self._take, number))

    def _step(self, step: int) -> None:
        self.selected = max(0, min(self.selected + step, len(CREATURES) - 1))

    def _take(self, number: int) -> None:
        self.session.do(Prefer(creature=CREATURES[number].picture))
        self.navigator.close()


def creature_action(navigator: SessionNavigator) -> Action:
    def show() -> None:
        navigator.open(CreatureScreen(navigator))

    return Action("creature", show, ("p",), _("Pick my creature"))
