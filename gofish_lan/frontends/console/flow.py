"""Whoever runs the host: the console, and a seat of their own when they want one."""

from gofish_lan.frontends.console.page import ConsolePage
from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.flows.player import PlayerFlow
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.frontends.tui.toolkit.page import Page
from gofish_lan.host.api.actions import Handle


class ConsoleFlow(ConnectedFlow):
    def __init__(self, terminal: Terminal, handle: Handle, stops_host: bool) -> None:
        super().__init__(terminal, handle)
        self.leave_label = "stop" if stops_host else "leave"
        self._stops_host = stops_host
        self._page = ConsolePage(self, handle.host, self._take_seat)
        self._playing: PlayerFlow | None = None
        self._stopping: Confirm | None = None
        handle.host.runtime.progress.readers.add(handle.refresh)

    @property
    def active(self) -> Flow:
        return self._playing if self._playing and not self._playing.ended else self

    def page(self) -> Page:
        return self._page

    def interrupt(self) -> None:
        playing = any(
            table.playing and table.attended for table in self.handle.host.lobby.tables.values()
        )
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
        self._playing = PlayerFlow(self.terminal, Handle(self.handle.host, self.handle.visitor))
        self._playing.leave_label = "console"
        self._playing.on_change = lambda: self.on_change()
