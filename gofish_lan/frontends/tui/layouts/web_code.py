"""The page's address and its QR code, as large as the window allows."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.art.qr_code import place_qr, qr_size
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Page, Window
from gofish_lan.host.api.session import Session


class WebCodePage(Page):
    covers_page = True

    def __init__(self, window: Window, session: Session) -> None:
        self._window = window
        self._session = session

    def draw(self, canvas: Canvas) -> None:
        canvas.header(_("To play in a browser"))
        for address in self._session.snapshot.room.web_addresses[:1]:
            room = Box(0, 1, canvas.width, canvas.height - 2)
            if size := qr_size(canvas, address, room.width, room.height):
                place_qr(canvas, code := room.centred(*size), address)
                canvas.centre(code.bottom, address, "accent")
            else:
                y = canvas.centred_paragraph(room.middle[1] - 1, address, "accent")
                advice = _("Make the window larger, or its letters smaller, to see the QR code.")
                canvas.centred_paragraph(y + 1, advice, "dim")

    def keys(self) -> list[Key]:
        return [Key("escape", _("back"), self._window.close), Key("q", "", self._window.close)]
