"""Step through recorded games."""

from collections.abc import Sequence
from functools import partial

from gofish_lan.engine.record import Record
from gofish_lan.frontends.screens.records import reviewed
from gofish_lan.frontends.tui.layouts.review import ReviewPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.window import Flow


class ReplayFlow(Flow):
    def __init__(self, terminal: Terminal, records: Sequence[Record]) -> None:
        super().__init__(terminal)
        self.page = ReviewPage([partial(reviewed, each) for each in records], self.end)
