"""Step through recorded games."""

from collections.abc import Sequence
from functools import partial

from gofish_lan.common.safe_text import clean, clip
from gofish_lan.engine.record import Record
from gofish_lan.frontends.tui.pages.review import ReviewPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.flow import Flow
from gofish_lan.host.api.snapshots import NAME_COLUMNS
from gofish_lan.language.coach import Review, review


class ReplayFlow(Flow):
    def __init__(self, terminal: Terminal, records: Sequence[Record]) -> None:
        super().__init__(terminal)
        self.page = ReviewPage([partial(_reviewed, each) for each in records], self.end)


def _reviewed(record: Record) -> Review:
    names = [clip(clean(name), NAME_COLUMNS) for name in record.players]
    return review(record, [name or f"Seat {seat}" for seat, name in enumerate(names)])
