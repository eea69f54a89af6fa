"""Practice: the list of misses after a game."""

from collections.abc import Sequence

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import wrap
from gofish_lan.frontends.screens.result import MissesScreen
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import ScrollingLayout, layout_for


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
