"""Watching without a name: one table, or the projector's view of them all."""

from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.pages.projector import ProjectorPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.page import Key, Page
from gofish_lan.host.api.actions import Handle


class WatcherFlow(ConnectedFlow):
    def __init__(self, terminal: Terminal, handle: Handle, code: str | None) -> None:
        super().__init__(terminal, handle)
        self._awaited = code
        if code and code not in handle.host.lobby.tables:
            self.say(f"There is no table {code} yet. It will show here once it opens.")

    def page(self) -> Page:
        handle, readers = self.handle, self.handle.host.runtime.progress.readers
        if self._awaited in handle.host.lobby.tables:
            handle.watch_table(self._awaited)
            self._awaited = None
            self.say("")
        if sight := handle.sight():
            readers.discard(handle.refresh)
            return self._page_for(sight)
        if not self.ended:
            readers.add(handle.refresh)
        return self._keep(ProjectorPage, lambda: ProjectorPage(handle.host))

    def shared_keys(self) -> list[Key]:
        return [Key("f3", "colours", self.next_look)]
