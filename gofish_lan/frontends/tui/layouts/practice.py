"""Practice: the question before an ask, and the list of misses after a game."""

from collections.abc import Sequence

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.cards import rank_of
from gofish_lan.frontends.screens.practice_question import PracticeQuestion
from gofish_lan.frontends.screens.result import MissesScreen
from gofish_lan.frontends.tui.art.deck_cards import draw_lone, lone_size
from gofish_lan.frontends.tui.layouts.dialogs import draw_panel
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor
from gofish_lan.frontends.tui.toolkit.layout import Layout, ScrollingLayout, layout_for

_PICTURE_ROWS = 5


@layout_for.register(PracticeQuestion)
class PracticeQuestionLayout(Layout[PracticeQuestion]):
    def draw(self, canvas: Canvas) -> None:
        screen = self.screen
        x, top, columns = draw_panel(canvas, screen.title, screen.question, len(screen.options) + 1)
        if screen.faces.creatures:
            rank = rank_of(screen.card)
            card = Box(x, top, lone_size(canvas.language, rank, None).width, _PICTURE_ROWS)
            draw_lone(canvas, card, rank, None)
            x = card.right + 2
            columns -= card.width + 2
        for at, rank in enumerate(screen.options):
            y = top + 1 + at
            is_selected = at == screen.selected
            canvas.put(x, y, cursor(is_selected), "accent")
            start = canvas.put(x + 2, y, f" {at + 1} ", "title") + 1
            name = canvas.padded(screen.faces.name(rank))
            canvas.fit(start, y, name, x + columns - start, "select" if is_selected else "strong")
            canvas.zone(Box(x, y, columns, 1), f"family {at}")


@layout_for.register(MissesScreen)
class MissesLayout(ScrollingLayout[MissesScreen]):
    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title)
        canvas.furthest_scroll = draw_summary(canvas, canvas.body, self.screen.lines, self.scrolled)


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
