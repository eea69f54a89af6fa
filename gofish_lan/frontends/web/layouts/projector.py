"""Lay out the projector: who has come in, then the games, and at last the podium."""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.class_goal import goal_line, has_reached_goal, share_done
from gofish_lan.frontends.screens.projector import ProjectorScreen, page_of, room_states, table_note
from gofish_lan.frontends.screens.standings import BOARD_TITLES
from gofish_lan.frontends.web.boards import podium, standings_list
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, top_bar
from gofish_lan.frontends.web.layouts.live_table import live_table
from gofish_lan.frontends.web.parts import bar, confetti, fitted, line, panel, person
from gofish_lan.frontends.web.qr_code import qr_code
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import ClassScore, Progress, Standings, Team

_LEADERS = 8
_HIGHLIGHTS = 4
_TABLES_UNDER_LIVE = 3
_TABLES_A_PAGE = 48
"""With more than that at once, the names would be too small to read."""


@lay_out.register
def _projector(screen: ProjectorScreen, buttons: Buttons) -> Element:
    room = screen.snapshot.room
    states = el("p.labels", *(el("b", state) for state in (*room_states(room), room.halt) if state))
    phases = {"gathering": _gathering, "racing": _racing, "teamwork": _lesson, "finale": _finale}
    body = phases[screen.phase](screen)
    return page(f"projector.{screen.phase}", top_bar(screen.title, buttons, states), *body)


def _gathering(screen: ProjectorScreen) -> list[Element]:
    people = (
        el("li", person(each.name, each.creature), key=each.name) for each in screen.show.arrivals
    )
    arrivals = panel(screen.headcount, el("ul.people", *people))
    leaders = _leaders(screen.standings) if screen.standings.rows else None
    tables = _tables(screen, screen.snapshot.progress, _TABLES_A_PAGE)
    return [fitted("", _way_in(screen)), fitted("", arrivals, tables, leaders)]


def _racing(screen: ProjectorScreen) -> list[Element]:
    moments = None
    if highlights := screen.show.highlights[:_HIGHLIGHTS]:
        moments = panel(screen.highlights_title, *(line(each.text) for each in highlights))
    leaders = _leaders(screen.standings) if screen.has_leaders else None
    return [_games(screen), fitted("", _clock(screen), _way_in(screen), leaders, moments)]


def _lesson(screen: ProjectorScreen) -> list[Element]:
    score = screen.class_score
    cheer = confetti(screen.snapshot) if has_reached_goal(score) else None
    goal = el("section.panel.goal", el("h2", goal_line(score)), _towards_goal(score), cheer)
    teams = el("div.crews", *map(_team, score.teams))
    return [fitted("", goal, teams), fitted("", _clock(screen), _way_in(screen))]


def _clock(screen: ProjectorScreen) -> Element | None:
    if not (status := screen.running_tournament):
        return None
    return el("div.panel.clock", el("b", status.clock(screen.session.now())), line(status.line()))


def _team(team: Team) -> Element:
    return el("section.panel.crew", el("h2", team.code), _towards_goal(team), key=team.code)


def _towards_goal(score: ClassScore | Team) -> Element:
    kind = "div.towards.reached" if has_reached_goal(score) else "div.towards"
    return el(kind, el("i"), share=round(share_done(score), 3))


def _finale(screen: ProjectorScreen) -> list[Element]:
    steps = podium(screen.snapshot, screen.standings.rows, screen.session.now())
    return [fitted("", steps, line(screen.thanks, "headline")), fitted("", _way_in(screen))]


def _games(screen: ProjectorScreen) -> Element:
    others = screen.other_tables
    if not (live := screen.show.live):
        return fitted("", _tables(screen, others, _TABLES_A_PAGE))
    races = fitted("", _tables(screen, others, _TABLES_UNDER_LIVE)) if others else None
    return el("div.with-live", live_table(live), races)


def _tables(screen: ProjectorScreen, tables: Sequence[Progress], per_page: int) -> Element:
    return el("div.races", *map(_race, page_of(tables, per_page, screen.session.now())))


def _way_in(screen: ProjectorScreen) -> Element:
    address, command = screen.web_address, screen.join_command
    told = el(
        "div",
        line(_("Scan to play, or open"), "dim") if address else None,
        line(address, "address"),
        line(_("In a terminal, type"), "dim") if command else None,
        line(command, "address"),
    )
    return el("div.panel.way-in", qr_code(address) if address else None, told)


def _leaders(standings: Standings) -> Element:
    return panel(BOARD_TITLES[standings.board], standings_list(standings, _LEADERS))


@lru_cache(maxsize=128)
def _race(table: Progress) -> Element:
    note = table_note(table)
    people = zip(table.names, table.creatures, strict=True)
    rows = [el("li", person(name, kind)) for name, kind in people]
    if table.race:
        rows = [
            el(
                "li.mine" if lane.leads else "li",
                el("span.name", name),
                bar(lane.share, kind),
                el("b", str(lane.score)),
            )
            for name, kind, lane in zip(table.names, table.creatures, table.race.lanes, strict=True)
        ]
    heading = el(
        "h2.labels",
        el("span", table.code),
        el("small.good" if table.result else "small.dim", note),
    )
    return el("section.panel.race", heading, el("ul", *rows), key=table.code)
