"""The whole ladder, or a tournament's standings and its podium."""

from gofish_lan.frontends.tui.art.standings import PODIUM_ROWS, draw_podium
from gofish_lan.frontends.tui.toolkit.canvas import Action, Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Page, up_and_down
from gofish_lan.host.host import Host
from gofish_lan.language.words import counted


class StandingsPage(Page):
    covers_page = True

    def __init__(self, host: Host, me: str | None, leave: Action) -> None:
        self._host = host
        self._me = me
        self._leave = leave
        self._has_tournament = bool(host.director.running or host.director.podium)
        self._shows_tournament = self._has_tournament
        self._first = 0

    def draw(self, canvas: Canvas) -> None:
        director, y = self._host.director, 2
        if self._shows_tournament:
            standings = director.standings()
            canvas.header("Podium" if director.podium else "Standings", director.status(False))
            if director.podium:
                draw_podium(canvas, y, standings)
                y += PODIUM_ROWS + 1
        else:
            standings = self._host.league.ladder()
            canvas.header("Ladder", "Games against bots alone do not count")
        rows, x = canvas.height - y - 1, (canvas.width - 56) // 2
        self._first = max(0, min(self._first, len(standings) - rows))
        for row, line in enumerate(standings[self._first : self._first + rows], y):
            ink: Ink = "accent" if line.id == self._me else "text"
            canvas.put(
                x, row, f"{'►' if line.id == self._me else ' '}{line.place:>4} {line.name}", ink
            )
            record = f"{counted(line.wins, 'win')} in {counted(line.games, 'game')}"
            canvas.put(x + 24, row, f"{line.points:>5}   {record}", ink)
        if not standings:
            canvas.centre(y + 2, "Nobody is here yet. Finish a game with a friend!", "dim")

    def keys(self) -> list[Key]:
        other = "ladder" if self._shows_tournament else "tournament"
        return [
            Key("enter", "go on", self._leave),
            Key("escape", "", self._leave),
            *up_and_down("scroll", self._scroll),
            *[Key("tab", other, self._switch)] * self._has_tournament,
        ]

    def _scroll(self, step: int) -> None:
        self._first += 3 * step

    def _switch(self) -> None:
        self._shows_tournament, self._first = not self._shows_tournament, 0
