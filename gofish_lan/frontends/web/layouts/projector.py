"""For the front of the room: who has come in, then every table's race, and at last the podium."""

from functools import lru_cache

from gofish_lan.common.messages import Text, _, ngettext, pgettext
from gofish_lan.frontends.screens.captions import BOARD_TITLES, room_states, thanks
from gofish_lan.frontends.web.boards import podium, standings_list
from gofish_lan.frontends.web.parts import bar, line, panel, person, screen
from gofish_lan.frontends.web.qr_code import qr_code
from gofish_lan.frontends.web.tree import Child, Element, el
from gofish_lan.frontends.web.window import Page
from gofish_lan.host.api.snapshots import Progress, Show, Standings
from gofish_lan.narration.story import verdict

_LEADERS = 8
_HIGHLIGHTS = 4
_TABLES_A_PAGE = 9
_PAGE_SECONDS = 6


class ProjectorPage(Page):
    def draw(self) -> Element:
        now, status = self.snapshot, self.snapshot.room.tournament
        assert now.show is not None and now.standings is not None
        body: tuple[Child, ...]
        if any(table.race for table in now.progress) or (status and not status.over):
            kind, body = "racing", self._play(now.show, now.standings)
        elif status:
            is_shown = not status.places_hidden(self.window.session.now())
            rest = line(thanks(now.standings, now.show), "headline") if is_shown else None
            kind, body = (
                "finale",
                (el("div.column", podium(self.window, now.standings.rows, status), rest),),
            )
        else:
            kind, body = "gathering", self._gathering(now.show, now.standings)
        states = el("p.labels", *(el("b", each) for each in room_states(now.room)))
        halt = line(now.room.halt, "banner.halted")
        return screen(f"projector.{kind}", now, _("Go Fish"), halt, *body, aside=states)

    def _gathering(self, show: Show, standings: Standings) -> tuple[Child, ...]:
        here = ngettext("{count} player is here", "{count} players are here", len(show.arrivals))
        people = (el("li", person(x.name, x.badge), key=x.name) for x in show.arrivals)
        return (
            el("div.column", self._way_in()),
            el(
                "div.column",
                panel(here, el("ul.people", *people)),
                self._tables(),
                _leaders(standings) if standings.rows else None,
            ),
        )

    def _play(self, show: Show, standings: Standings) -> tuple[Child, ...]:
        status, clock = self.snapshot.room.tournament, None
        if status and not status.over:
            clock = el(
                "div.panel.clock", el("b", status.clock(self.window.ticking())), line(status.line())
            )
        moments = panel(_("Big moments"), *(line(x.text) for x in show.highlights[:_HIGHLIGHTS]))
        return (
            el("div.column", *map(_followed, self.snapshot.progress[:1]), self._tables()),
            el(
                "div.column",
                clock,
                self._way_in(),
                _leaders(standings),
                moments if show.highlights else None,
            ),
        )

    def _tables(self) -> Element:
        """With more tables than room, the pages take turns."""
        tables, first = [x for x in self.snapshot.progress if x.story is None], 0
        if (pages := -(-len(tables) // _TABLES_A_PAGE)) > 1:
            turn = int(self.window.session.now() // _PAGE_SECONDS)
            self.window.redraw_by((turn + 1) * _PAGE_SECONDS)
            first = turn % pages * _TABLES_A_PAGE
        return el("div.races", *map(_race, tables[first : first + _TABLES_A_PAGE]))

    def _way_in(self) -> Element:
        room = self.snapshot.room
        address, command = (next(iter(x), None) for x in (room.web_addresses, room.join_commands))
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


def _followed(table: Progress) -> Element | None:
    if table.story is None:
        return None
    return el("div.followed", _race(table), panel(table.story_title, *map(line, table.story)))


@lru_cache(maxsize=128)
def _race(table: Progress) -> Element:
    note: Text = table.race.title if table.race else pgettext("table", "open")
    if table.outcome:
        note = verdict(table.outcome, table.names)
    people = zip(table.names, table.badges, strict=True)
    rows = [el("li", person(name, badge)) for name, badge in people]
    if table.race:
        rows = [
            el(
                "li.mine" if lane.leads else "li",
                el("span.name", name),
                bar(lane.share, badge),
                el("b", str(lane.score)),
            )
            for name, badge, lane in zip(table.names, table.badges, table.race.lanes, strict=True)
        ]
    heading = el(
        "h2.labels",
        el("span", table.code),
        el("small.good" if table.outcome else "small.dim", note),
    )
    return el("section.panel.race", heading, el("ul", *rows), key=table.code)
