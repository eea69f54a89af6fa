"""The whole ladder, or a tournament's standings."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.captions import BOARD_TITLES
from gofish_lan.frontends.web.boards import standings_list
from gofish_lan.frontends.web.layouts.dialogs import Sheet
from gofish_lan.frontends.web.parts import actions, button, line
from gofish_lan.frontends.web.tree import Element
from gofish_lan.frontends.web.window import Press, Window, direction
from gofish_lan.host.api.commands import ListStandings
from gofish_lan.host.api.snapshots import Snapshot


class StandingsSheet(Sheet):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._asked = ListStandings("tournament" if self.snapshot.room.tournament else "ladder")
        self._standings = self.do(self._asked)

    def update(self, before: Snapshot) -> None:
        self._fetch(self._asked)

    def draw(self) -> Element:
        standings, status = self._standings, self.snapshot.room.tournament
        is_ladder = standings.board == "ladder"
        has_seasons = is_ladder and standings.seasons > 1
        season = _("season {season} of {last}", season=standings.season, last=standings.seasons)
        has_more = standings.rows and standings.first + len(standings.rows) < standings.total
        is_hidden = status and not is_ladder and status.places_hidden(self.window.ticking())
        return self.framed(
            BOARD_TITLES[standings.board],
            line(
                _("Games against bots alone do not count")
                if is_ladder
                else status and status.line(),
                "dim",
            ),
            actions(
                button(BOARD_TITLES["tournament" if is_ladder else "ladder"], "board")
                if status
                else None,
                button(_("Earlier"), "season back", "left") if has_seasons else None,
                line(season) if has_seasons else None,
                button(_("Later"), "season on", "right") if has_seasons else None,
            ),
            None if is_hidden else standings_list(standings, len(standings.rows), with_wins=True),
            actions(
                button(_("Top"), "page top") if standings.first else None,
                button(_("More"), "page on") if has_more else None,
            ),
        )

    def on_board(self, press: Press) -> None:
        self._fetch(ListStandings("tournament" if self._standings.board == "ladder" else "ladder"))

    def on_season(self, press: Press) -> None:
        season = max(1, self._standings.season + direction(press))
        self._fetch(
            ListStandings("ladder", 0, season if season < self._standings.seasons else None)
        )

    def on_page(self, press: Press) -> None:
        first = 0 if press.about == "top" else self._standings.first + len(self._standings.rows)
        self._fetch(ListStandings(self._standings.board, first, self._asked.season))

    def _fetch(self, asked: ListStandings) -> None:
        self._standings, self._asked = self.do(asked), asked
