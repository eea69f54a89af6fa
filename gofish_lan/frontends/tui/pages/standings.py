"""The whole ladder, or a tournament's standings and its podium."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.art.standings import PODIUM_ROWS, TITLES, draw_podium
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Window, left_and_right, up_and_down
from gofish_lan.host.api.commands import Leave, ListStandings
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Board, Snapshot
from gofish_lan.language.words import wins_in


class StandingsPage(ConnectedPage):
    covers_page = True

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._furthest = 0
        self._season: int | None = None
        """None follows the current one."""
        self._fetch("tournament", 0)

    def update(self, snapshot: Snapshot) -> None:
        super().update(snapshot)
        if self._season is None:
            self._fetch(self._standings.board, self._standings.first)

    def draw(self, canvas: Canvas) -> None:
        standings, status, y = self._standings, self.snapshot.room.tournament, 2
        if status and standings.board == "tournament":
            canvas.header(_("Podium") if status.over else TITLES["tournament"], status.line())
            if status.over:
                draw_podium(canvas, y, self._top)
                y += PODIUM_ROWS + 1
        else:
            season = _("season {season} of {last}", season=standings.season, last=standings.seasons)
            title = canvas.labels(TITLES["ladder"], season if standings.seasons > 1 else "")
            canvas.header(title, _("Games against bots alone do not count"))
        rows, x = canvas.height - y - 1, (canvas.width - 56) // 2
        canvas.furthest_scroll = max(0, standings.total - rows)
        for row, line in enumerate(standings.rows[:rows], y):
            mine = line == standings.own
            ink: Ink = "accent" if mine else "text"
            canvas.put(x, row, f"{'►' if mine else ' '}{line.place:>4} {line.name}", ink)
            canvas.put(x + 24, row, f"{line.points:>5}", ink)
            canvas.put(x + 32, row, wins_in(line.wins, line.games), ink)
        if not standings.total:
            canvas.centre(y + 2, _("Nobody is here yet. Finish a game with a friend!"), "dim")

    def shown(self, canvas: Canvas) -> None:
        self._furthest = canvas.furthest_scroll

    def keys(self) -> list[Key]:
        keys = [
            Key("enter", _("go on"), self._leave),
            Key("escape", "", self._leave),
            *up_and_down(_("scroll"), self._scroll),
        ]
        if self._standings.board == "tournament":
            keys.append(Key("tab", _("ladder"), lambda: self._fetch("ladder", 0)))
        elif self.snapshot.room.tournament:
            keys.append(Key("tab", _("tournament"), lambda: self._fetch("tournament", 0)))
        if self._standings.board == "ladder" and self._standings.seasons > 1:
            keys += left_and_right(_("season"), self._turn_to)
        return keys

    def _turn_to(self, step: int) -> None:
        season = max(1, self._standings.season + step)
        self._season = season if season < self._standings.seasons else None
        self._fetch("ladder", 0)

    def _leave(self) -> None:
        self._window.close()

    def _scroll(self, step: int) -> None:
        first = self._standings.first + 3 * step
        self._fetch(self._standings.board, max(0, min(first, self._furthest)))

    def _fetch(self, board: Board, first: int) -> None:
        board = board if self.snapshot.room.tournament else "ladder"
        self._standings = self._session.do(ListStandings(board, first, self._season))
        if not first:
            self._top = self._standings.rows


class PodiumPage(StandingsPage):
    def _leave(self) -> None:
        self._session.do(Leave())
