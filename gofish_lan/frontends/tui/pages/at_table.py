"""What the three pages of a table share."""

import math
import time

from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.page import Page, Stage
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.language.rule_text import goal_words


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
