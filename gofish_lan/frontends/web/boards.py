"""Lay out the ladder and a tournament's standings, as a list or as a podium."""

from collections.abc import Sequence

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.standings import (
    NEWCOMERS,
    crowned,
    place_of,
    points_counted,
    record_of,
    top_and_own,
    why_empty,
    with_newcomers_apart,
)
from gofish_lan.frontends.web.parts import confetti, creature, line, person
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import Snapshot, Standings
from gofish_lan.narration.words import ordinal
from gofish_lan.values.results import Standing


def standings_list(standings: Standings, most: int, with_wins: bool = False) -> Element | None:
    """Lay out the top of the list, and this player's own line if it is further down."""
    rows, own = top_and_own(standings, most), standings.own
    if not rows:
        return line(why_empty(standings), "dim")
    lines = (
        _row(row, row == own, with_wins) if row else el("li.dim", NEWCOMERS)
        for row in with_newcomers_apart(rows)
    )
    return el("ol.board", *lines)


def podium(snapshot: Snapshot, top: Sequence[Standing], now: float) -> Element:
    """Lay out the podium, whose places are revealed from the third to the first."""
    status = snapshot.room.event
    hidden = status.places_hidden(now) if status else 0
    steps = (_step(row, at < hidden) for at, row in enumerate(top[:3]))
    return el(
        "div.podium", el("ol", *steps, aria_live="polite"), None if hidden else confetti(snapshot)
    )


def _row(row: Standing, is_own: bool, with_wins: bool) -> Element:
    return el(
        "li.mine" if is_own else "li",
        el("span.place", place_of(row)),
        person(crowned(row.name, row.is_crowned), row.creature),
        el("span.dim.record", record_of(row)) if with_wins else None,
        el("b", row.score),
    )


def _step(row: Standing, is_hidden: bool) -> Element:
    place = el("b", ordinal(row.place))
    if is_hidden:
        return el(
            f"li.step{min(row.place, 3)}", el("div.block", place, el("span", _("Who will it be?")))
        )
    points = None if row.in_pearls else el("span", points_counted(row.points))
    picture = None if row.in_pearls else creature(row.creature)
    winner = el("div.winner", picture, el("span.name", row.name))
    return el(f"li.step{min(row.place, 3)}", winner, el("div.block", place, points), key="shown")
