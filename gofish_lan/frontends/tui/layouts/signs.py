"""A sign is a screen that only says why there is nothing to do just now."""

from gofish_lan.frontends.screens.signs import SignScreen
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for


@layout_for.register(SignScreen)
class SignLayout(Layout[SignScreen]):
    def draw(self, canvas: Canvas) -> None:
        rows = 7 if canvas.height >= 30 else 3
        y = (canvas.height - rows) // 2 - 3
        draw_large(canvas, Box(0, y, canvas.width, rows), self.screen.title, "accent")
        y = canvas.centred_paragraph(y + rows + 1, self.screen.headline, "strong")
        y = canvas.centred_paragraph(y + 1, self.screen.advice, "dim")
        place_seabed(canvas, y + 2)
