"""The lobby: the tables, the ladder and the talk."""

from functools import lru_cache

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.frontends.screens.lobby import SIT_DOWN, WATCH, LobbyScreen, about_table, can_sit
from gofish_lan.frontends.screens.standings import BOARD_TITLES
from gofish_lan.frontends.web.boards import standings_list
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, top_bar
from gofish_lan.frontends.web.parts import actions, button, chat_panel, line, panel, person
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import Listing

_LEADERS = 5


@lay_out.register
def _lobby(screen: LobbyScreen, buttons: Buttons) -> Element:
    now = screen.snapshot
    bar = top_bar(screen.greeting, buttons, line(screen.code_line))
    tournament = None
    if screen.tournament_line:
        tournament = el("div.banner", line(screen.tournament_line), buttons.take("sit_out"))
    solo = el("div.panel.solo", buttons.take("solo", "go.big"), buttons.take("level", "link"))
    first = (
        line(now.room.halt, "banner"),
        tournament,
        solo,
        _tables(screen, buttons),
        chat_panel(now),
    )
    second = _online(screen, buttons), _leaders(screen, buttons)
    return page(
        "lobby", bar, el("div.column", *first), el("div.column", *second, actions(*buttons.rest()))
    )


def _tables(screen: LobbyScreen, buttons: Buttons) -> Element:
    listings, chosen = screen.snapshot.listings, screen.rows[screen.selected]
    return panel(
        screen.tables_title,
        el("div.rows", *(_row(listing, listing is chosen) for listing in listings)),
        None if listings else line(screen.no_tables, "dim"),
        actions(buttons.take("join", "" if chosen.code else "primary"), buttons.take("code")),
    )


def _online(screen: LobbyScreen, buttons: Buttons) -> Element | None:
    online, invite = screen.snapshot.online, buttons.take("invite")
    if not (online and online.total):
        return None
    people = (
        el("li.dim" if each.playing else "li", person(each.name, each.badge))
        for each in online.some
    )
    return panel(screen.online_title, el("ul.people", *people), invite)


def _leaders(screen: LobbyScreen, buttons: Buttons) -> Element | None:
    if not (standings := screen.snapshot.standings):
        return None
    return panel(
        BOARD_TITLES[standings.board],
        standings_list(standings, _LEADERS),
        buttons.take("standings"),
    )


@lru_cache(maxsize=1024)
def _row(listing: Listing, is_selected: bool) -> Element:
    code = listing.code
    labels = el("p.labels", el("b", code), el("span.dim", about_table(listing)))
    sit = button(
        SIT_DOWN,
        f"join {code}",
        "primary" if is_selected else "",
        aria_label=_("Sit down at table {code}", code=code),
    )
    watch = button(WATCH, f"watch {code}", aria_label=_("Watch table {code}", code=code))
    told = el("div.grows", labels, line(in_a_row(listing.names)))
    return el("div.listing", told, actions(sit if can_sit(listing) else None, watch), key=code)
