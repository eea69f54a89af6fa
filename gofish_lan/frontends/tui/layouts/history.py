"""A player's past games, their rating over time, and their record against others."""

from functools import partial

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.layouts.review import ReviewPage
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Key, Window, up_and_down
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api.commands import GetHistory, ReviewPast
from gofish_lan.host.api.session import Session
from gofish_lan.narration.words import day, games_counted, ordinal, rating_change

_RIVAL_COLUMNS = 28
_WIDEST = 120


class HistoryPage(ConnectedPage):
    covers_page = True

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self._history = session.do(GetHistory())
        self._games = list(self._history.games)
        self._selected = 0

    def draw(self, canvas: Canvas) -> None:
        history, body = self._history, canvas.body.centred(_WIDEST, canvas.height)
        canvas.header(_("Your history"), games_counted(history.total))
        if not history.total:
            y = canvas.height // 2 - 2
            place_seabed(
                canvas,
                canvas.centred_paragraph(y, _("Finish a game, and it will be here."), "dim") + 2,
            )
            return
        if body.width >= 72:
            body, rivals = body.split(_RIVAL_COLUMNS)
        else:
            rows = min(2 + len(history.rivals), body.height // 4)
            body, rivals = body._replace(height=body.height - rows), body.row(-rows, rows)
        chart = body.row(0, max(3, body.height // 4))
        self._draw_rating(canvas, chart)
        self._draw_games(canvas, body.below(chart.height + (body.height > 18)))
        canvas.heading(rivals.x, rivals.y, _("Against others"), rivals.width)
        canvas.right(rivals.y + 1, _("won-tied-lost"), "dim", rivals.right)
        for y, rival in enumerate(history.rivals[: rivals.height - 2], rivals.y + 2):
            canvas.put(rivals.x, y, rival.name)
            record = f"{rival.ahead}-{rival.level}-{rival.behind}"
            canvas.right(y, record, "chat" if rival.ahead > rival.behind else "text", rivals.right)

    def keys(self) -> list[Key]:
        back = Key("escape", _("back"), self._window.close)
        if not self._games:
            return [back, Key("enter", "", self._window.close)]
        review = Key("enter", _("review"), partial(self._review, self._selected))
        return [*up_and_down(_("game"), self._step), review, back]

    def _draw_rating(self, canvas: Canvas, box: Box) -> None:
        left, top, columns, rows = box.below(1)
        standing, ratings = self._history.standing, self._history.ratings[-(columns - 6) :]
        title = _("Rating")
        if standing:
            title = _(
                "Rating {points}, {place}", points=standing.points, place=ordinal(standing.place)
            )
        canvas.heading(left, box.y, title, columns)
        if not ratings:
            canvas.paragraph(
                left, top, _("Finish a game with a friend to get one."), columns, "dim"
            )
            return
        low, high, halves = min(ratings), max(ratings), 2 * rows
        heights = [halves - round((halves - 1) * (high - x) / max(1, high - low)) for x in ratings]
        pitch = min(4, (columns - 6) // len(ratings))
        for row in range(rows):
            floor = halves - 2 * (row + 1)
            cells = (" ▄█"[max(0, min(2, height - floor))] for height in heights)
            bars = "".join((cell * max(1, pitch - 1)).ljust(pitch) for cell in cells)
            canvas.put(left + 6, top + row, bars, "water")
        canvas.put(left, top, f"{high:>5}", "dim")
        if low != high:
            canvas.put(left, box.bottom - 1, f"{low:>5}", "dim")

    def _draw_games(self, canvas: Canvas, box: Box) -> None:
        x, top, columns, rows = box
        canvas.heading(x, top, _("Games"), columns)
        shown = scrolled(len(self._games), self._selected, rows - 1)
        for y, index in enumerate(shown, top + 1):
            game, selected = self._games[index], index == self._selected
            ink: Ink = "select" if selected else "text"
            canvas.band(y, ink, x, columns)
            canvas.fit(
                x, y, f"{'►' if selected else ' '}{canvas.say(day(game.finished_at))}", 14, ink
            )
            start = max(x + 19, canvas.put(x + 14, y, ordinal(game.place), ink) + 1)
            against = _("against {names}", names=in_a_row(game.others))
            canvas.fit(start, y, against, box.right - start - 5, ink)
            if game.rating:
                canvas.right(y, rating_change(*game.rating), ink, box.right)
            canvas.zone(x, y, columns, 1, partial(self._review, index))

    def _step(self, step: int) -> None:
        if self._selected + 1 == len(self._games) < self._history.total:
            self._games += self._session.do(GetHistory(len(self._games))).games
        self._selected = max(0, min(self._selected + step, len(self._games) - 1))

    def _review(self, index: int) -> None:
        self._selected, review = index, self._session.do(ReviewPast(self._games[index].id))
        self._window.open(ReviewPage([lambda: review], partial(self._window.open, self)))
