"""This dialog shows the page's address as a QR code, as large as the screen allows."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.session_screen import SessionScreen


class WebCodeScreen(SessionScreen):
    title = _("To play in a browser")

    @property
    def address(self) -> str:
        return next(iter(self.snapshot.room.web_addresses), "")

    def actions(self) -> list[Action]:
        return [closing(self.navigator, "q")]
