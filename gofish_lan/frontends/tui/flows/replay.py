"""Step through recorded games."""

from collections.abc import Sequence
from functools import partial

from gofish_lan.common.safe_text import clean, clip
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.tui.pages.review import ReviewedGame, ReviewPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.frontends.tui.toolkit.page import Page
from gofish_lan.host.players.names import NAME_COLUMNS
from gofish_lan.language.coach import review


class ReplayFlow(Flow):
    def __init__(self, terminal: Terminal, records: Sequence[Record]) -> None:
        super().__init__(terminal)
        self._page = ReviewPage([partial(_reviewed, each) for each in records], WATCHER, self.end)

    def page(self) -> Page:
        return self._page


def _reviewed(record: Record) -> ReviewedGame:
    names = [
        clip(clean(name), NAME_COLUMNS) or f"Seat {seat}"
        for seat, name in enumerate(record.players)
    ]
    return ReviewedGame(names, review(record, names))
