"""A guest is a screen that the console shows in its own place: a seat, the projector, the ranks."""

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.prompts import leave
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.console.web_page import PAGE_KEY
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.screens.standings import StandingsScreen, has_standings
from gofish_lan.frontends.screens.web_code import WebCodeScreen
from gofish_lan.frontends.tui.window import Window
from gofish_lan.host.api.session import Session

_SOMEBODY_WAITS = _("Somebody asks to be let in. Press Ctrl+C to answer.")


def take_seat(console: Console) -> None:
    if console.seat is None or console.seat.navigator.ended:
        console.seat = Window(_OwnSeat(console), console.terminal, way_out="console")
    console.show(console.seat)


def show_projector(console: Console) -> None:
    console.hide()
    _Onlooker(console, console.admin.watch())


def show_ranks(console: Console) -> None:
    if not has_standings(console.room):
        raise Refusal("This class has no ladder. To turn it on, press g and then l.")
    session = console.admin.watch()
    session.start_in(["en"])
    _Onlooker(console, session).show_only(StandingsScreen)


def show_web_code(console: Console) -> None:
    if not console.room.web_addresses:
        tip = f" Press {PAGE_KEY} to turn it on." if console.overview.can_turn_page_on else ""
        raise Refusal(f"This host serves no page for browsers, so there is no QR code.{tip}")
    console.hide()
    _Onlooker(console, console.admin.watch()).show_only(WebCodeScreen)


class _OwnSeat(StageNavigator):
    """This navigator is the host's own seat, as a player."""

    def __init__(self, console: Console) -> None:
        super().__init__(console.admin.take_seat())
        self._console = console

    @property
    def notice(self) -> Text:
        """Tell of anybody who asks to be let in, or the host would learn it only after the game."""
        is_asked = self._console.admin.is_asked_to_let_in()
        return super().notice or (_SOMEBODY_WAITS if is_asked else "")

    def interrupt(self) -> None:
        """Go back to the console, and keep a seat at a table.

        Away from a table the host goes offline, so as not to be seated with the class.
        """
        if self.snapshot.table and self.snapshot.table.has_seat:
            self._console.put_guest_aside()
        else:
            super().interrupt()


class _Onlooker(StageNavigator):
    """An onlooker has a session of its own, so it cannot show what only the console may see."""

    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(session)
        self._console = console
        self._only: Screen | None = None
        console.show(Window(self, console.terminal, "stop" if console.stops_host else "leave"))

    def show_only(self, kind: type[SessionScreen]) -> None:
        """Show one dialog, whose closing leads back to the console."""
        self._only = kind(self)
        self.open(self._only)

    def shared_actions(self) -> list[Action]:
        return [on_key("escape", "back", self.end), *super().shared_actions()]

    def close(self) -> None:
        if self.dialog is self._only:
            self.end()
        super().close()

    def interrupt(self) -> None:
        self.end()
        leave(self._console)
