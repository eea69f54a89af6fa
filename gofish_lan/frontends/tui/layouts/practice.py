"""Practice: the question before an ask, and the list of misses after a game."""

from collections.abc import Callable, Sequence
from functools import partial

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.tui.art.deck_cards import draw_lone, lone_columns
from gofish_lan.frontends.tui.layouts.at_table import PageAtTable
from gofish_lan.frontends.tui.layouts.dialogs import draw_panel
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Page, Window, left_and_right, up_and_down
from gofish_lan.host.api.commands import AskWith
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot

_PICTURE_ROWS = 5


class FamilyQuestion(PageAtTable):
    """Nothing is selected at first, so a doubled Enter answers nothing."""

    def __init__(
        self, window: Window, session: Session, card: Card, pick: Callable[[Rank], object]
    ) -> None:
        super().__init__(window, session)
        table = self._table
        assert table.view is not None
        self._card, self._pick, self._faces = card, pick, table.faces
        self._options = practice.options(table, table.view, card)
        self._moment = table.game, table.view.step
        self._selected: int | None = None

    def update(self, snapshot: Snapshot) -> None:
        super().update(snapshot)
        table = snapshot.table
        moment = table and table.view and (table.game, table.view.step)
        if moment != self._moment or not snapshot.allows(AskWith):
            self._window.close()

    def draw(self, canvas: Canvas) -> None:
        question, rows = practice.question(self._faces, self._card), len(self._options) + 1
        x, top, columns = draw_panel(canvas, _("Your turn"), question, rows)
        if self._faces.creatures:
            rank = rank_of(self._card)
            card = Box(x, top, lone_columns(canvas.language, rank, None), _PICTURE_ROWS)
            draw_lone(canvas, card, rank, None)
            x, columns = card.right + 2, columns - card.width - 2
        for at, rank in enumerate(self._options):
            y, is_selected = top + 1 + at, at == self._selected
            canvas.put(x, y, "►" if is_selected else "", "accent")
            start = canvas.put(x + 2, y, f" {at + 1} ", "notice") + 1
            name = canvas.padded(self._faces.name(rank))
            canvas.fit(start, y, name, x + columns - start, "select" if is_selected else "strong")
            canvas.zone(x, y, columns, 1, partial(self._answer, at))

    def keys(self) -> list[Key]:
        return [
            *(Key(str(x + 1), "", partial(self._answer, x)) for x in range(len(self._options))),
            *up_and_down(_("choose"), self._step),
            *left_and_right("", self._step),
            Key("enter", _("answer"), self._answer_selected).shown_if(self._selected is not None),
            Key("escape", _("back"), self._window.close),
        ]

    def _step(self, step: int) -> None:
        start = min(0, step) if self._selected is None else self._selected + step
        self._selected = start % len(self._options)

    def _answer_selected(self) -> None:
        if self._selected is None:
            self._window.say(_("Press a number, or choose with ↑↓ first."))
        else:
            self._answer(self._selected)

    def _answer(self, at: int) -> None:
        self._window.close()
        self._pick(self._options[at])


class MissesPage(Page):
    covers_page = True

    def __init__(self, window: Window, summary: Sequence[Text]) -> None:
        self._window = window
        self._summary = summary
        self._scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        canvas.header(_("Practice"))
        canvas.furthest_scroll = draw_summary(canvas, canvas.body, self._summary, self._scrolled)

    def shown(self, canvas: Canvas) -> None:
        self._scrolled = min(self._scrolled, canvas.furthest_scroll)

    def keys(self) -> list[Key]:
        back = Key("escape", _("back"), self._window.close)
        return [back, Key("enter", "", back.action), *up_and_down(_("scroll"), self._scroll)]

    def _scroll(self, step: int) -> None:
        self._scrolled = max(0, self._scrolled + 3 * step)


def draw_summary(canvas: Canvas, box: Box, summary: Sequence[Text], scrolled: int = 0) -> int:
    """The score, and under it the misses. Returns how many rows have no room."""
    score, *misses = summary
    if not box.height:
        return len(summary)
    canvas.heading(box.x, box.y, score, box.width)
    lines = [line for miss in misses for line in wrap(canvas.say(miss), box.width - 2, "   ")]
    hidden = max(0, len(lines) - box.height + 1)
    first = min(scrolled, hidden)
    for y, line in zip(range(box.y + 1, box.bottom), lines[first:], strict=False):
        canvas.put(box.x, y, line)
    if first < hidden:
        canvas.right(box.bottom - 1, "▼", "accent", box.right)
    return hidden
