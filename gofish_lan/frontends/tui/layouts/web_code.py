"""This layout shows the page's address and its QR code, as large as the window allows."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.web_code import WebCodeScreen
from gofish_lan.frontends.tui.art.qr_code import place_qr, qr_size
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for


@layout_for.register(WebCodeScreen)
class WebCodeLayout(Layout[WebCodeScreen]):
    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title)
        if address := self.screen.address:
            room = Box(0, 1, canvas.width, canvas.height - 2)
            if size := qr_size(canvas, address, room.width, room.height):
                place_qr(canvas, code := room.centred(*size), address)
                canvas.centre(code.bottom, address, "accent")
            else:
                y = canvas.centred_paragraph(room.middle[1] - 1, address, "accent")
                advice = _("Make the window larger, or its letters smaller, to see the QR code.")
                canvas.centred_paragraph(y + 1, advice, "dim")
