"""Whoever runs the host: the console, and a seat of their own when they want one."""

from gofish_lan.frontends.console.page import ConsolePage
from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.flows.player import PlayerFlow
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.host.api.admin import AdminSession
from gofish_lan.host.api.snapshots import Stage


class ConsoleFlow(ConnectedFlow):
    def __init__(self, terminal: Terminal, admin: AdminSession, stops_host: bool) -> None:
        self.leave_label = "stop" if stops_host else "leave"
        self._admin = admin
        self._stops_host = stops_host
        self._playing: PlayerFlow | None = None
        self._stopping: Confirm | None = None
        super().__init__(terminal, admin)

    @property
    def active(self) -> Flow:
        return self._playing if self._playing and not self._playing.ended else self

    def page_for(self, stage: Stage) -> ConnectedPage:
        return ConsolePage(self, self._admin, self._take_seat)

    def interrupt(self) -> None:
        playing = self._admin.overview().attended_games
        if not (self._stops_host and playing) or (self.dialog and self.dialog is self._stopping):
            self.end()
            return
        text = "Games are being played. They are kept, and go on when you start the host again."
        self._stopping = Confirm(self, "Stop the host?", text, self.end)
        self.open(self._stopping)

    def end(self) -> None:
        if self._playing:
            self._playing.end()
        super().end()

    def _take_seat(self) -> None:
        self._playing = PlayerFlow(self.terminal, self._admin.take_seat())
        self._playing.leave_label = "console"
        self._playing.on_change = lambda: self.on_change()
