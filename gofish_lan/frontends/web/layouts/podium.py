"""The end of a tournament, as a player sees it."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.web.boards import podium, standings_list
from gofish_lan.frontends.web.parts import button, panel, screen
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Page

_LEADERS = 10


class PodiumPage(Page):
    def draw(self) -> Element:
        now = self.snapshot
        standings, status = now.standings, now.room.tournament
        assert standings is not None and status is not None
        is_shown = not status.places_hidden(self.window.session.now())
        rest = panel(
            _("Standings"),
            standings_list(standings, _LEADERS, with_wins=True) if is_shown else None,
            button(_("See all"), "standings", "r"),
        )
        body = el("div.column", podium(self.window, standings.rows, status), rest)
        leave = button(_("Go on"), "leave", "enter escape", "tool.go")
        return screen("finale", now, _("Podium"), body, leave=leave)
