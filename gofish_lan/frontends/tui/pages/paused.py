"""What covers a pupil's screen while the host has paused."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.moments import FISH
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.page import Page


class PausedPage(Page):
    def draw(self, canvas: Canvas) -> None:
        y = canvas.height // 2 - 5
        draw_large(canvas, y, _("PAUSED"), "accent")
        canvas.centre(y + 4, f"{FISH} ° ° °", "water")
        canvas.centre(y + 6, _("The host has paused all games."), "strong")
        canvas.centre(y + 8, _("Look up and listen. Nothing is lost."), "dim")
