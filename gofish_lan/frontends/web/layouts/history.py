"""A player's past games, their rating over time, and their record against others."""

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.frontends.web.layouts.dialogs import Sheet
from gofish_lan.frontends.web.layouts.review import ReviewSheet
from gofish_lan.frontends.web.parts import button, line
from gofish_lan.frontends.web.tree import Child, Element, el
from gofish_lan.frontends.web.window import Press, Window, index
from gofish_lan.host.api.commands import GetHistory, ReviewPast
from gofish_lan.narration.words import day, games_counted, ordinal, rating_change
from gofish_lan.values.results import PastGame

_CHART_WIDTH, _CHART_HEIGHT = 300, 60


class HistorySheet(Sheet):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._history = self.do(GetHistory())
        self._games = list(self._history.games)

    def draw(self) -> Element:
        history = self._history
        if not history.total:
            return self.framed(_("Your history"), line(_("Finish a game, and it will be here.")))
        rivals = (
            el("li", el("span.person", x.name), el("b", f"{x.ahead}-{x.level}-{x.behind}"))
            for x in history.rivals
        )
        return self.framed(
            _("Your history"),
            *self._rating(),
            el("h3", games_counted(history.total)),
            line(_("Choose a game to see it move by move."), "dim"),
            el("div.rows", *(_game_row(at, game) for at, game in enumerate(self._games))),
            button(_("More"), "more") if len(self._games) < history.total else None,
            el("h3.labels", el("span", _("Against others")), el("span", _("won-tied-lost"))),
            el("ul.board", *rivals),
        )

    def on_more(self, press: Press) -> None:
        self._games += self.do(GetHistory(len(self._games))).games

    def on_past(self, press: Press) -> None:
        review = self.do(ReviewPast(self._games[index(press.about, len(self._games))].id))
        self.window.open(ReviewSheet(self.window, review, back_to=self))

    def _rating(self) -> tuple[Child, Child]:
        standing, ratings = self._history.standing, self._history.ratings
        title = _("Rating {points}", points=ratings[-1]) if ratings else _("Rating")
        if standing:
            title = _(
                "Rating {points}, {place}", points=standing.points, place=ordinal(standing.place)
            )
        if len(ratings) < 2:
            return el("h3", title), None if ratings else line(
                _("Finish a game with a friend to get one."), "dim"
            )
        high, span = max(ratings), max(1, max(ratings) - min(ratings))
        points = " ".join(
            f"{_CHART_WIDTH * at // (len(ratings) - 1)},{_CHART_HEIGHT * (high - rating) // span}"
            for at, rating in enumerate(ratings)
        )
        label = _("Your rating has been between {low} and {high}.", low=min(ratings), high=high)
        area = f"-4 -4 {_CHART_WIDTH + 8} {_CHART_HEIGHT + 8}"
        return el("h3", title), el(
            "svg.chart", el("polyline", points=points), viewBox=area, role="img", aria_label=label
        )


def _game_row(at: int, game: PastGame) -> Element:
    row = el(
        "span.labels",
        el("b", ordinal(game.place)),
        el("span.grows", _("against {names}", names=in_a_row(game.others))),
        el("span.dim", day(game.finished_at)),
        el("b", rating_change(*game.rating)) if game.rating else None,
    )
    return button(row, f"past {at}")
