"""The console's state, apart from its widgets: what it knows, what it hides and what is on top."""

import asyncio
from collections.abc import Callable

from textual.screen import Screen

from gofish_lan.common.messages import Text
from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.window import Flow
from gofish_lan.host.api.orders import Order
from gofish_lan.host.api.session import AdminSession
from gofish_lan.host.api.snapshots import Room, Stage

REVEAL_SECONDS = 90
_NOTICE_SECONDS = 15


async def let_players_in() -> None:
    """Between the steps of a refresh, so that nobody's key waits for the whole of it."""
    await asyncio.sleep(0.001)


class ConsoleFlow(ConnectedFlow):
    def __init__(self, terminal: Terminal, admin: AdminSession, stops_host: bool) -> None:
        self.admin = admin
        self.stops_host = stops_host
        self.modal: Screen[None] | None = None
        """The app puts it on screen before it reads the next key."""
        self.on_click: Callable[[Action], None] = lambda action: None
        """Widgets hand their clicks to the app, which takes them in turn with the keys."""
        self._guest: Flow | None = None
        self._revealed_until = 0.0
        self._said = ("", 0.0)
        super().__init__(terminal, admin)
        self.overview = admin.overview()
        # The app decides when to look, since looking costs time with hundreds of tables.
        admin.on_change = lambda: self.on_change()

    def page_for(self, stage: Stage) -> ConnectedPage:
        """Never drawn: the console's own screen is made of widgets."""
        return ConnectedPage(self, self.session)

    async def look_again(self) -> None:
        self.before_input()
        await let_players_in()
        self.overview = self.admin.overview()
        await let_players_in()

    @property
    def room(self) -> Room:
        return self.session.snapshot.room

    @property
    def tournament_runs(self) -> bool:
        return self.room.tournament is not None and not self.room.tournament.over

    @property
    def group(self) -> str:
        """Empty for those who have never made one."""
        groups = self.overview.groups
        return "" if groups == ("main",) else groups[0]

    def give(self, order: Order) -> None:
        self.say(self.admin.order(order))

    def ask(self, modal: Screen[None] | None) -> None:
        self.modal = modal

    # The line that says what came of the last key

    def say(self, notice: Text, at_least: float = 0, at_most: float | None = None) -> None:
        self._said = str(notice), self.now() + (at_most or _NOTICE_SECONDS)

    def drop_passing_notice(self) -> None:
        self.say("")

    @property
    def notice(self) -> str:
        text, until = self._said
        return text if self.now() < until else ""

    # What is not for the projector

    @property
    def revealed_for(self) -> float:
        """The seconds left, which is 0 while all is hidden."""
        return max(0.0, self._revealed_until - self.now())

    def reveal(self) -> None:
        self._revealed_until = self.now() + REVEAL_SECONDS

    def hide(self) -> None:
        self._revealed_until = 0

    # Painted pages, shown in the console's place

    @property
    def active(self) -> Flow:
        return self._guest if self._guest and not self._guest.ended else self

    def show(self, guest: Flow) -> None:
        """Until it ends."""
        self._guest = guest
        guest.on_change = lambda: self.on_change()

    def end(self) -> None:
        if self._guest:
            self._guest.end()
        super().end()
