"""For the front of the room: who has come in, then the games, and at last the podium."""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.projector import ProjectorScreen, page_of, room_states, table_note
from gofish_lan.frontends.screens.standings import BOARD_TITLES
from gofish_lan.frontends.web.boards import podium, standings_list
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, top_bar
from gofish_lan.frontends.web.layouts.live_table import live_table
from gofish_lan.frontends.web.parts import bar, fitted, line, panel, person
from gofish_lan.frontends.web.qr_code import qr_code
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import Progress, Standings

_LEADERS = 8
_HIGHLIGHTS = 4
_TABLES_UNDER_LIVE = 3
_TABLES_A_PAGE = 48
"""With more than that at once, the names would be too small to read."""


@lay_out.register
def _projector(screen: ProjectorScreen, buttons: Buttons) -> Element:
    room = screen.snapshot.room
    states = el("p.labels", *(el("b", state) for state in (*room_states(room), room.halt) if state))
    phases = {"gathering": _gathering, "racing": _racing, "finale": _finale}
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
    clock = moments = None
    if status := screen.running_tournament:
        clock = el(
            "div.panel.clock", el("b", status.clock(screen.session.now())), line(status.line())
        )
    if highlights := screen.show.highlights[:_HIGHLIGHTS]:
        moments = panel(screen.highlights_title, *(line(each.text) for each in highlights))
    leaders: Element | None = _leaders(screen.standings)
    pearls = None
    if screen.class_pearls is not None:
        pearls = el(
            "div.panel.clock", el("b.good", str(screen.class_pearls)), line(screen.pearls_title)
        )
        leaders = None if screen.standings.withheld else leaders
    return [_games(screen), fitted("", clock, pearls, _way_in(screen), leaders, moments)]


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
