"""The whole ladder, or a tournament's standings and its podium."""

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.captions import BOARD_TITLES
from gofish_lan.frontends.tui.art.sea import draw_badge, place_seabed
from gofish_lan.frontends.tui.art.standings import draw_podium
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Window, left_and_right, up_and_down
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api.badges import badge_of
from gofish_lan.host.api.commands import Leave, ListStandings
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import WITHHELD, Board, Snapshot
from gofish_lan.narration.words import wins_in


class StandingsPage(ConnectedPage):
    covers_page = True

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._furthest = 0
        self._moves = window.may_move()
        self._season: int | None = None
        """None follows the current one."""
        self._fetch("tournament", 0)

    def update(self, snapshot: Snapshot) -> None:
        super().update(snapshot)
        if self._season is None:
            self._fetch(self._standings.board, self._standings.first)

    def draw(self, canvas: Canvas) -> None:
        standings, status, body = self._standings, self.snapshot.room.tournament, canvas.body
        if status and standings.board == "tournament":
            aside = status.line() if canvas.width >= 60 or not status.over else ""
            canvas.header(_("Podium") if status.over else BOARD_TITLES["tournament"], aside)
            if status.over:
                rows = max(7, min(body.height // 2, body.height - standings.total - 1))
                draw_podium(canvas, body.row(0, rows), self._top, status, self._moves)
                body = body.below(rows + (body.height > 18))
                if status.places_hidden(canvas.now):
                    return
        else:
            season = _("season {season} of {last}", season=standings.season, last=standings.seasons)
            title = canvas.labels(BOARD_TITLES["ladder"], season if standings.seasons > 1 else "")
            aside = _("Games against bots alone do not count")
            fits = max(76, width(canvas.labels(_("Go Fish"), title, aside))) <= canvas.width
            canvas.header(title, aside if fits else "")
        box = body.centred(60, body.height)
        canvas.furthest_scroll = max(0, standings.total - box.height)
        for y, line in enumerate(standings.rows[: box.height], box.y):
            mine = line == standings.own
            ink: Ink = "accent" if mine else "text"
            x = canvas.put(box.x, y, f"{'►' if mine else ' '}{line.place:>3} ", ink)
            x = draw_badge(canvas, x, y, badge_of(line.id)) if box.width >= 56 else x
            canvas.put(x, y, line.name, ink)
            end = canvas.put(x + 16, y, f"{line.points:>5}", ink) + 2
            canvas.fit(end, y, wins_in(line.wins, line.games), box.right - end, ink)
        if not standings.rows:
            nobody = _("Nobody is here yet. Finish a game with a friend!")
            canvas.centred_paragraph(box.y + 2, WITHHELD if standings.withheld else nobody, "dim")
        place_seabed(canvas, box.y + max(5, len(standings.rows) + 1))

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
