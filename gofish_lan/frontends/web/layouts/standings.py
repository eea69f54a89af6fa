"""Lay out the whole ladder, or a tournament's standings and its podium."""

from gofish_lan.frontends.screens.standings import (
    BOARD_TITLES,
    LessonPodiumScreen,
    PodiumScreen,
    StandingsScreen,
    WinnersScreen,
    footnote,
)
from gofish_lan.frontends.web.boards import podium, standings_list
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, sheet, top_bar
from gofish_lan.frontends.web.parts import actions, line, panel
from gofish_lan.frontends.web.tree import Element, el


@lay_out.register
def _standings(screen: StandingsScreen, buttons: Buttons) -> Element:
    seasons = buttons.take("earlier"), line(screen.season_label), buttons.take("later")
    return sheet(
        screen.heading,
        buttons.take("close"),
        line(screen.aside, "dim"),
        actions(buttons.take("board"), buttons.take("winners"), *seasons),
        _rows(screen),
        actions(*buttons.rest()),
    )


@lay_out.register
def _podium(screen: PodiumScreen, buttons: Buttons) -> Element:
    bar = top_bar(screen.heading, buttons)
    steps = podium(screen.snapshot, screen.top, screen.session.now()) if screen.status else None
    rest = panel(BOARD_TITLES[screen.standings.board], _rows(screen), actions(*buttons.rest()))
    return page("finale", bar, el("div.column", steps, rest))


@lay_out.register
def _lesson_podium(screen: LessonPodiumScreen, buttons: Buttons) -> Element:
    bar = top_bar(screen.heading, buttons)
    steps = podium(screen.snapshot, screen.top, screen.session.now()) if screen.top else None
    pearls, *summary = screen.own_lines
    own = panel(pearls, *map(line, summary), actions(*buttons.rest()))
    return page("finale", bar, el("div.column", steps, line(screen.thanks, "headline"), own))


@lay_out.register
def _winners(screen: WinnersScreen, buttons: Buttons) -> Element:
    return sheet(screen.title, buttons.take("close"), *map(line, screen.lines))


def _rows(screen: StandingsScreen) -> Element | None:
    if screen.is_suspense:
        return None
    rows = standings_list(screen.standings, len(screen.standings.rows) + 1, with_wins=True)
    return el("div", rows, line(footnote(screen.standings), "dim"))
