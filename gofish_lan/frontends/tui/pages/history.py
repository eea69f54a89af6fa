"""A player's past games, their rating over time, and their record against others."""

from functools import partial

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.pages.review import ReviewPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, Window, up_and_down
from gofish_lan.host.api.commands import GetHistory, ReviewPast
from gofish_lan.host.api.session import Session
from gofish_lan.language.words import day, games_counted, ordinal, rating_change

_RIVAL_COLUMNS = 28
_CHART_ROWS = 4
_GAMES_TOP = 4 + _CHART_ROWS


class HistoryPage(ConnectedPage):
    covers_page = True

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._history = session.do(GetHistory())
        self._games = list(self._history.games)
        self._selected = 0

    def draw(self, canvas: Canvas) -> None:
        history, columns = self._history, canvas.width - _RIVAL_COLUMNS - 6
        canvas.header(_("Your history"), games_counted(history.total))
        if not history.total:
            canvas.centre(canvas.height // 2, _("Finish a game, and it will be here."), "dim")
            return
        self._draw_rating(canvas, columns)
        self._draw_games(canvas, columns)
        x = canvas.width - _RIVAL_COLUMNS - 2
        canvas.heading(x, 2, _("Against others"), _RIVAL_COLUMNS)
        canvas.right(3, _("ahead-level-behind"), "dim", canvas.width - 2)
        for y, rival in enumerate(history.rivals[: canvas.height - 5], 4):
            canvas.put(x, y, rival.name)
            record = f"{rival.ahead}-{rival.level}-{rival.behind}"
            canvas.right(
                y, record, "chat" if rival.ahead > rival.behind else "text", canvas.width - 2
            )

    def keys(self) -> list[Key]:
        back = Key("escape", _("back"), self._window.close)
        if not self._games:
            return [back, Key("enter", "", self._window.close)]
        review = Key("enter", _("review"), partial(self._review, self._selected))
        return [*up_and_down(_("game"), self._step), review, back]

    def _draw_rating(self, canvas: Canvas, columns: int) -> None:
        standing, ratings = self._history.standing, self._history.ratings[-(columns - 6) :]
        title = _("Rating")
        if standing:
            title = _(
                "Rating {points}, {place}", points=standing.points, place=ordinal(standing.place)
            )
        canvas.heading(2, 2, title, columns)
        if not ratings:
            canvas.paragraph(2, 4, _("Finish a game with a friend to get one."), columns, "dim")
            return
        low, high, halves = min(ratings), max(ratings), 2 * _CHART_ROWS
        heights = [1 + round((halves - 1) * (x - low) / max(1, high - low)) for x in ratings]
        pitch = min(4, (columns - 6) // len(ratings))
        for row in range(_CHART_ROWS):
            floor = halves - 2 * (row + 1)
            cells = (" ▄█"[max(0, min(2, height - floor))] for height in heights)
            bars = "".join((cell * max(1, pitch - 1)).ljust(pitch) for cell in cells)
            canvas.put(8, 3 + row, bars, "water")
        canvas.put(2, 3, f"{high:>5}", "dim")
        if low != high:
            canvas.put(2, 2 + _CHART_ROWS, f"{low:>5}", "dim")

    def _draw_games(self, canvas: Canvas, columns: int) -> None:
        canvas.heading(2, _GAMES_TOP, _("Games"), columns)
        shown = scrolled(len(self._games), self._selected, canvas.height - _GAMES_TOP - 2)
        for y, index in enumerate(shown, _GAMES_TOP + 1):
            game, selected = self._games[index], index == self._selected
            ink: Ink = "select" if selected else "text"
            canvas.band(y, ink, 2, columns)
            canvas.fit(
                2, y, f"{'►' if selected else ' '}{canvas.say(day(game.finished_at))}", 14, ink
            )
            canvas.put(17, y, ordinal(game.place), ink)
            canvas.fit(22, y, in_a_row(game.others), columns - 26, ink)
            if game.rating:
                canvas.right(y, rating_change(*game.rating), ink, 2 + columns)
            canvas.zone(2, y, columns, 1, partial(self._review, index))

    def _step(self, step: int) -> None:
        if self._selected + 1 == len(self._games) < self._history.total:
            self._games += self._session.do(GetHistory(len(self._games))).games
        self._selected = max(0, min(self._selected + step, len(self._games) - 1))

    def _review(self, index: int) -> None:
        self._selected, review = index, self._session.do(ReviewPast(self._games[index].id))
        self._window.open(ReviewPage([lambda: review], partial(self._window.open, self)))
