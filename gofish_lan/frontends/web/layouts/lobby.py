"""Lay out the lobby: the tables, the ladder and the talk."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.frontends.screens.lobby import (
    WATCH,
    LobbyScreen,
    about_table,
    calling_off,
    can_sit,
    is_challenge,
    sitting_down,
)
from gofish_lan.frontends.screens.standings import BOARD_TITLES, crowned
from gofish_lan.frontends.web.boards import standings_list
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, top_bar
from gofish_lan.frontends.web.parts import actions, button, chat_panel, fitted, line, panel, person
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import Listing

_LEADERS = 5
_codes_shown = WeakKeyDictionary[LobbyScreen, list[str]]()
"""This holds the code of the table in each row, as each lobby was last laid out."""


@lay_out.register
def _lobby(screen: LobbyScreen, buttons: Buttons) -> Element:
    now = screen.snapshot
    bar = top_bar(screen.greeting, buttons, line(screen.code_line, "secret"))
    tournament = None
    if screen.tournament_line:
        tournament = el("div.banner", line(screen.tournament_line), buttons.take("sit_out"))
    solo = el(
        "div.panel",
        buttons.take("solo", "go.big"),
        buttons.take("levels", "link"),
        actions(buttons.take("words"), buttons.take("history"), buttons.take("standings")),
    )
    # The buttons come first, and then the lists that grow and shrink.
    first = (
        line(now.room.halt, "banner"),
        tournament,
        solo,
        _missed(screen),
        _tables(screen, buttons),
    )
    second = (
        _online(screen),
        _leaders(screen),
        chat_panel(now),
        actions(*buttons.rest()),
    )
    return page("lobby", bar, el("div.column", *first), el("div.column", *second))


def _tables(screen: LobbyScreen, buttons: Buttons) -> Element:
    chosen = screen.rows[screen.selected]
    opening = buttons.take("join", "" if chosen.code else "primary")
    rows = [
        _row(each, each is chosen) if each else el("div.listing.free") for each in _in_place(screen)
    ]
    return panel(
        screen.tables_title,
        actions(opening, buttons.take("code"), buttons.take("invite"), buttons.take("challenge")),
        el("div.rows", *rows) if rows else line(screen.no_tables, "dim"),
    )


def _in_place(screen: LobbyScreen) -> list[Listing | None]:
    """List the tables so that each keeps its row, and no button moves under a finger.

    A table that has gone leaves a gap, which is None until the next table fills it.
    """
    listings = {each.code: each for each in screen.snapshot.listings}
    # A table that waits for this player's move is promised to be first.
    codes = [] if screen.snapshot.due_elsewhere else _codes_shown.get(screen, [])
    new = iter([code for code in listings if code not in codes])
    codes = [code if code in listings else next(new, "") for code in codes] + list(new)
    while codes and not codes[-1]:
        codes.pop()
    _codes_shown[screen] = codes
    return [listings.get(code) for code in codes]


def _missed(screen: LobbyScreen) -> Element | None:
    missed = screen.snapshot.missed
    return panel(screen.missed_title, *(line(each.text) for each in missed)) if missed else None


def _online(screen: LobbyScreen) -> Element | None:
    online = screen.snapshot.online
    if not (online and online.total):
        return None
    people = (
        el(
            "li.dim" if each.playing else "li",
            person(crowned(each.name, each.is_crowned), each.creature),
        )
        for each in online.some
    )
    return panel(screen.online_title, el("ul.people", *people))


def _leaders(screen: LobbyScreen) -> Element | None:
    standings = screen.snapshot.standings
    return standings and panel(BOARD_TITLES[standings.board], standings_list(standings, _LEADERS))


@lru_cache(maxsize=1024)
def _row(listing: Listing, is_selected: bool) -> Element:
    code = listing.code
    labels = el("p.labels", el("b", code), el("span.dim", about_table(listing)))
    sit = button(
        sitting_down(listing),
        f"join {code}",
        "primary" if is_selected else "",
        aria_label=None if is_challenge(listing) else _("Sit down at table {code}", code=code),
    )
    offered = sit if can_sit(listing) else None
    if is_challenge(listing):
        call_off = button(calling_off(listing), f"call off {code}")
        return el("div.listing.challenge", labels, offered, call_off, key=code)
    watch = button(WATCH, f"watch {code}", aria_label=_("Watch table {code}", code=code))
    told = fitted("", labels, line(in_a_row(listing.names)))
    return el("div.listing", told, offered, watch, key=code)
