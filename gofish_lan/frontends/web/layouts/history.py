"""Lay out a player's past games, their rating over time, and their record against others."""

from collections.abc import Sequence

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.history import (
    NO_GAMES,
    HistoryScreen,
    opponents,
    place_in,
    rating_note,
    rating_scale,
    record_against,
    records,
)
from gofish_lan.frontends.web.frame import Buttons, choice_row, lay_out, sheet
from gofish_lan.frontends.web.parts import actions, line
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import History
from gofish_lan.narration.words import day, games_counted
from gofish_lan.values.results import PastGame

_CHART_WIDTH = 300
_CHART_HEIGHT = 60


@lay_out.register
def _history(screen: HistoryScreen, buttons: Buttons) -> Element:
    history = screen.past.history
    if not history.total:
        return sheet(screen.title, buttons.take("close"), line(NO_GAMES))
    # The first game does not take the focus, which starts on the heading.
    focused = screen.selected or None
    games = (
        choice_row(_game(game, history), f"past {number}", number == focused)
        for number, game in enumerate(screen.past.games)
    )
    rivals = (
        el("li", el("span.person", name), el("b", record_against(each)))
        for name, each in records(history)
    )
    rating = (
        el("h3", screen.rating_title),
        _chart(history.ratings) if history.ratings else line(screen.no_rating, "dim"),
    )
    return sheet(
        screen.title,
        buttons.take("close"),
        *(rating if screen.snapshot.room.has_ladder else ()),
        el("h3", games_counted(history.total)),
        line(_("Choose a game to see it move by move."), "dim"),
        el("div.rows", *games),
        actions(*buttons.rest()),
        el("h3.labels", el("span", screen.rivals_title), el("span", screen.rivals_columns)),
        el("ul.board", *rivals),
    )


def _chart(ratings: Sequence[int]) -> Element | None:
    if len(ratings) < 2:
        return None
    low, high = min(ratings), max(ratings)
    across = _CHART_WIDTH / (len(ratings) - 1)
    foot, top = rating_scale(ratings)
    down = _CHART_HEIGHT / (top - foot)
    points = " ".join(
        f"{at * across:.0f},{(top - each) * down:.0f}" for at, each in enumerate(ratings)
    )
    return el(
        "svg.chart",
        el("polyline", points=points),
        viewBox=f"-4 -4 {_CHART_WIDTH + 8} {_CHART_HEIGHT + 8}",
        role="img",
        aria_label=_("Your rating has been between {low} and {high}.", low=low, high=high),
    )


def _game(game: PastGame, history: History) -> Element:
    return el(
        "span.labels",
        el("b", place_in(game)),
        el("span.grows", opponents(game)),
        el("span.dim", day(game.finished_at)),
        el("b", rating_note(game, history)),
    )
