"""The painted pages that the console shows in its own place: a seat, the projector, the ranks."""

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.prompts import leave
from gofish_lan.frontends.tui.flows.player import PlayerFlow
from gofish_lan.frontends.tui.flows.watcher import WatcherFlow
from gofish_lan.frontends.tui.layouts.standings import StandingsPage
from gofish_lan.frontends.tui.layouts.web_code import WebCodePage
from gofish_lan.frontends.tui.toolkit.layout import Key


def take_seat(flow: ConsoleFlow) -> None:
    seat = PlayerFlow(flow.terminal, flow.admin.take_seat())
    seat.leave_label = "console"
    flow.show(seat)


def show_projector(flow: ConsoleFlow) -> None:
    flow.hide()
    flow.show(_Onlooker(flow))


def show_ranks(flow: ConsoleFlow) -> None:
    ranks = _Onlooker(flow, in_english=True)
    flow.show(ranks)
    ranks.open(StandingsPage(ranks, ranks.session))


def show_web_code(flow: ConsoleFlow) -> None:
    if not flow.room.web_addresses:
        raise Refusal("This host serves no page for browsers, so there is no QR code.")
    flow.hide()
    code = _Onlooker(flow)
    flow.show(code)
    code.open(WebCodePage(code, code.session))


class _Onlooker(WatcherFlow):
    """It has a session of its own, so it cannot show what only the console may see."""

    def __init__(self, console: ConsoleFlow, in_english: bool = False) -> None:
        self._console = console
        self.leave_label = "stop" if console.stops_host else "leave"
        session = console.admin.watch()
        if in_english:
            session.start_in(["en"])
        super().__init__(console.terminal, session)

    def shared_keys(self) -> list[Key]:
        return [Key("escape", "back", self.end), *super().shared_keys()]

    def close(self) -> None:
        self.end()

    def interrupt(self) -> None:
        self.end()
        leave(self._console)
