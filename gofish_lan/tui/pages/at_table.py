"""What the three pages of a table share."""

import math
import time

from gofish_lan.host.handle import Handle
from gofish_lan.host.sight import Sight
from gofish_lan.narration.rule_text import goal_words
from gofish_lan.tui.canvas import Canvas
from gofish_lan.tui.page import Page, Stage


class PageAtTable(Page):
    def __init__(self, stage: Stage, handle: Handle, sight: Sight) -> None:
        self.sight = sight
        """Kept fresh by the flow."""
        self._stage = stage
        self._handle = handle

    def _draw_header(self, canvas: Canvas, right: str = "") -> None:
        sight = self.sight
        about = goal_words(sight.settings.rules)
        if sight.round:
            about += " · " + self._handle.host.director.status().rstrip(".").lower()
            canvas.redraw_in(1)
        canvas.header(f"table {sight.code} · {about}", right)

    def _seconds_left(self, canvas: Canvas) -> int | None:
        if self.sight.deadline is None:
            return None
        left = max(0, self.sight.deadline - time.monotonic())
        canvas.redraw_in(left % 1 + 0.01 if left else 1)
        return math.ceil(left)
