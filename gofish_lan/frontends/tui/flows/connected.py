"""What the flows that have a session with the host share."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from gofish_lan.frontends.tui.pages.at_table import PageAtTable
from gofish_lan.frontends.tui.pages.result import ResultPage
from gofish_lan.frontends.tui.pages.table import TablePage
from gofish_lan.frontends.tui.pages.waiting import WaitingPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.frontends.tui.toolkit.page import Page
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Phase, Sight

_NOTICE_SECONDS = 5
_PAGES: dict[Phase, type[PageAtTable]] = {
    Phase.WAITING: WaitingPage,
    Phase.PLAYING: TablePage,
    Phase.OVER: ResultPage,
}


class ConnectedFlow(Flow):
    def __init__(self, terminal: Terminal, handle: Handle) -> None:
        super().__init__(terminal)
        self.handle = handle
        self._current: tuple[object, Page] | None = None
        handle.on_change = self._changed

    def acting(self) -> AbstractAsyncContextManager[None]:
        self.handle.touch()
        return self.handle.acting()

    @property
    def ended(self) -> bool:
        return self.handle.farewell is not None

    def end(self) -> None:
        self.handle.dismiss("Goodbye!")

    def _changed(self) -> None:
        if self.handle.notices:
            self.say(self.handle.notices[-1], _NOTICE_SECONDS)
            self.handle.notices.clear()
        self.on_change()

    def _keep(self, identity: object, make: Callable[[], Page]) -> Page:
        """The page that is showing, if it is still the right one, and otherwise a new one."""
        if self._current is None or self._current[0] != identity:
            self._current = identity, make()
        return self._current[1]

    def _page_for(self, sight: Sight) -> Page:
        kind = _PAGES[sight.phase]
        page = self._keep((kind, sight.code, sight.game), lambda: kind(self, self.handle, sight))
        assert isinstance(page, PageAtTable)
        page.sight = sight
        return page
