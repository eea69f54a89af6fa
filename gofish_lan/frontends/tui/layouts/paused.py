"""What covers a pupil's screen while the host has paused."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.sea import FISH, place_seabed
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Page


class PausedPage(Page):
    def draw(self, canvas: Canvas) -> None:
        rows = 7 if canvas.height >= 30 else 3
        y = (canvas.height - rows) // 2 - 3
        draw_large(canvas, Box(0, y, canvas.width, rows), _("PAUSED"), "accent")
        canvas.centre(y + rows, f"{FISH} ° ° °", "water")
        y = canvas.centred_paragraph(y + rows + 2, _("The host has paused all games."), "strong")
        y = canvas.centred_paragraph(y + 1, _("Look up and listen. Nothing is lost."), "dim")
        place_seabed(canvas, y + 2)
