"""Describe the cards that are in the air, as `static/flights.js` takes them."""

from typing import NamedTuple

from gofish_lan.engine.view import View
from gofish_lan.frontends.screens.table import Motion
from gofish_lan.frontends.screens.table_talk import POND, Flight
from gofish_lan.frontends.web.cards import card_picture, rank_picture
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import TableView

_DEALT_SHOWN = 3


class PageFlight(NamedTuple):
    source: str
    target: str
    """The source and the target are the ids of elements."""
    cards: int
    look: Element


def page_flights(table: TableView, view: View, motion: Motion) -> list[PageFlight]:
    deal = (
        Flight("fished", POND, seat, min(_DEALT_SHOWN, count), rank=None)
        for seat, count in enumerate(view.counts)
    )
    return [_page_flight(table, flight) for flight in motion.flights or deal]


def _page_flight(table: TableView, flight: Flight) -> PageFlight:
    def element_at(place: int) -> str:
        return "hand" if place == table.me and place != POND else f"place{place}"

    source = element_at(flight.source)
    target = element_at(flight.target)
    if flight.kind == "laid":
        source = "hand" if source == "hand" else element_at(POND)
        target = f"place{flight.target}"
    look = el("span.back")
    if flight.card is not None:
        look = card_picture(table.faces, flight.card)
    elif flight.rank is not None:
        look = rank_picture(table.faces, flight.rank)
    return PageFlight(source, target, flight.cards, look)
