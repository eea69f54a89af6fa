"""In practice: pick the family of the card that is being asked with."""

from collections.abc import Callable
from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import Card, Rank
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.actions import Action, left_and_right, up_and_down
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.host.api.commands import AskWith
from gofish_lan.host.api.snapshots import Snapshot


class PracticeQuestion(ScreenAtTable):
    """Nothing is selected at first, so a doubled Enter answers nothing."""

    title = _("Your turn")
    is_panel = True

    def __init__(
        self, navigator: SessionNavigator, card: Card, pick: Callable[[Rank], object]
    ) -> None:
        super().__init__(navigator)
        table = self.table
        assert table.view is not None
        self.card = card
        self.faces = table.faces
        self.question = practice.question(table.faces, card)
        self.options = practice.options(table, table.view, card)
        self.selected: int | None = None
        self._pick = pick
        self._asked_at = table.game, table.view.step

    def actions(self) -> list[Action]:
        options = [
            Action(
                f"family {at}",
                partial(self._answer, at),
                (str(at + 1), "abcd"[at]),
                self.faces.name(rank),
            )
            for at, rank in enumerate(self.options)
        ]
        return [
            *options,
            *up_and_down(self._step, _("choose")),
            *left_and_right(self._step, ""),
            Action(
                "answer",
                self._answer_selected,
                ("enter",),
                brief=_("answer"),
                offered=self.selected is not None,
            ),
            closing(self.navigator),
        ]

    def update(self, before: Snapshot) -> None:
        table = self.snapshot.table
        moment = table and table.view and (table.game, table.view.step)
        if moment != self._asked_at or not self.snapshot.allows(AskWith):
            self.navigator.dialogs.remove(self)

    def next_change(self) -> None:
        return None

    def _step(self, step: int) -> None:
        start = min(0, step) if self.selected is None else self.selected + step
        self.selected = start % len(self.options)

    def _answer_selected(self) -> None:
        if self.selected is None:
            raise Refusal(_("Press a number, or choose with ↑↓ first."))
        self._answer(self.selected)

    def _answer(self, at: int) -> None:
        self.navigator.close()
        self._pick(self.options[at])
