"""This is the console's state, apart from its widgets: what it knows, hides and has in front."""

import asyncio
from pathlib import Path

from gofish_lan.common.messages import Text
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.screens.dialogs import Confirm
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.window import Window
from gofish_lan.host.api.orders import Order
from gofish_lan.host.api.session import AdminSession
from gofish_lan.host.api.snapshots import Room

REVEAL_SECONDS = 90


async def let_players_in() -> None:
    """Pause between the steps of a refresh, so that nobody's key waits for the whole of it."""
    await asyncio.sleep(0.001)


class Console(Desk, SessionNavigator):
    """The console is the navigator of whoever runs the host.

    Its screen may be on a projector, so what is private stays hidden until it is revealed, and then
    shows only for a while.
    """

    notice_seconds = 15

    def __init__(self, admin: AdminSession, terminal: Terminal, folder: Path | None) -> None:
        """Only a console on the host's own computer is given the data folder."""
        super().__init__(admin)
        self.admin = admin
        self.terminal = terminal
        self.folder = folder
        self.last_browsed = Path()
        self.new_deck: str | None = None
        """This deck has just been added, so the next lesson is probably for it."""
        self.seat: Window | None = None
        """This is the host's own seat, which stays at its table while the console is shown."""
        self.wants_front_door = self.stops_host
        self._guest: Window | None = None
        self._revealed_until = 0.0
        self.overview = admin.overview()

    def start(self) -> None:
        # The app decides when to look, since looking costs time with hundreds of tables.
        self.admin.on_change = lambda: self.on_change()

    async def look_again(self) -> None:
        self.catch_up()
        await let_players_in()
        self.overview = self.admin.overview()
        await let_players_in()

    @property
    def room(self) -> Room:
        return self.session.snapshot.room

    @property
    def stops_host(self) -> bool:
        return self.folder is not None

    @property
    def tournament_runs(self) -> bool:
        return self.room.event is not None and not self.room.event.over

    @property
    def lesson_runs(self) -> bool:
        return self.tournament_runs and bool(self.room.event and self.room.event.is_lesson)

    @property
    def group(self) -> str:
        """Return the group's name, or nothing for those who have never made a group."""
        groups = self.overview.groups
        return "" if groups == ("main",) else groups[0]

    @property
    def has_front_door(self) -> bool:
        """Return whether the console may show its front door, a simple screen for playing.

        Somebody who hosts for friends need not meet what is there for teachers.
        """
        overview = self.overview
        has_class = self.group or overview.has_class_list or overview.newcomers != "open"
        return not (has_class or self.tournament_runs)

    @property
    def is_at_front_door(self) -> bool:
        return self.wants_front_door and self.has_front_door

    @property
    def play_label(self) -> str:
        if self.seat is None or self.seat.navigator.ended:
            return "play"
        is_due = self.seat.navigator.window_title != GAME_NAME
        return "take your turn!" if is_due else "back to your table"

    def give(self, order: Order) -> None:
        self.say(self.admin.order(order))

    # The line that says what came of the last key

    def say(self, text: Text, at_least: float = 0, at_most: float | None = None) -> None:
        super().say(str(text), at_least, at_most)

    # What is not for the projector

    @property
    def revealed_for(self) -> float:
        """Return the seconds for which private things still show, or 0 if they are hidden."""
        return max(0.0, self._revealed_until - self.now())

    def reveal(self) -> None:
        """Show what is private for a while.

        With a class list this asks first, since one stray key must not put full names on the
        projector.
        """
        if self.admin.overview().has_class_list:
            text = "Full names, answers and chat will show. Is the projector off?"
            self.open(Confirm(self, "Show what is hidden?", text, self._reveal))
        else:
            self._reveal()

    def _reveal(self) -> None:
        self._revealed_until = self.now() + REVEAL_SECONDS

    def hide(self) -> None:
        self._revealed_until = 0

    # Painted pages, shown in the console's place

    @property
    def guest(self) -> Window | None:
        return self._guest if self._guest and not self._guest.navigator.ended else None

    def show(self, guest: Window) -> None:
        """Show a painted window in the console's place, until it ends."""
        self._guest = guest
        guest.navigator.on_change = lambda: self.on_change()

    def put_guest_aside(self) -> None:
        self._guest = None
        self.on_change()

    def end(self) -> None:
        for window in filter(None, (self._guest, self.seat)):
            window.navigator.end()
        super().end()
