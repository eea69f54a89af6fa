"""Pick the family of the card that is being asked with."""

from collections.abc import Callable

from gofish_lan.engine.cards import Card, Rank
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.web.cards import card_picture
from gofish_lan.frontends.web.layouts.dialogs import Sheet
from gofish_lan.frontends.web.parts import button
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Press, Window, index
from gofish_lan.host.api.commands import AskWith
from gofish_lan.host.api.snapshots import Snapshot


class PracticeSheet(Sheet):
    is_a_move = True

    def __init__(self, window: Window, card: Card, pick: Callable[[Rank], object]) -> None:
        super().__init__(window)
        table = self.snapshot.table
        assert table is not None and table.view is not None
        self._faces, self._card, self._pick = table.faces, card, pick
        self._options = practice.options(table, table.view, card)
        self._step = table.view.step

    def update(self, before: Snapshot) -> None:
        table = self.snapshot.table
        if not (
            self.snapshot.allows(AskWith) and table and table.view and table.view.step == self._step
        ):
            self.window.close()

    def draw(self) -> Element:
        options = (
            button(self._faces.name(rank), f"family {at}", "abcd"[at], "big", translate="no")
            for at, rank in enumerate(self._options)
        )
        return self.framed(
            practice.question(self._faces, self._card),
            card_picture(self._faces, self._card),
            el("div.rows", *options),
            kind="quiz",
        )

    def on_family(self, press: Press) -> None:
        self._pick(self._options[index(press.about, len(self._options))])
        self.window.close()
