"""The lists in a snapshot: tables, people and standings. What is alike for all is built once."""

from typing import Literal

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import DECK
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.host.api.snapshots import (
    Board,
    History,
    Listing,
    People,
    Person,
    Progress,
    Standing,
    Standings,
)
from gofish_lan.host.host import Host
from gofish_lan.host.league.ladder import Ladder
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.table import State, Table
from gofish_lan.language.rule_text import preset_name
from gofish_lan.store import history

PAGE_ROWS = 100
_RIVALS = 30


def is_due(table: Table, player: Player | None) -> bool:
    match = table.shown_match
    return match is not None and match.mover is player


def listings(host: Host, player: Player | None) -> tuple[Listing, ...]:
    """First those that wait for this player, then those with a free seat."""
    public = host.runtime.lobby_news.shared(_listings, host)
    own = [
        _listing(table)._replace(state=_own_state(table, player))
        for table in host.lobby.seats_of(player)
        if table.settings.slow
    ]
    if not own:
        return public
    codes = {each.code for each in own}
    order = {"your move": 0, "open": 1, "yours": 2, "over": 3}
    everything = [*own, *(each for each in public if each.code not in codes)]
    return tuple(sorted(everything, key=lambda each: order.get(each.state, len(order))))


def people(host: Host, player: Player, most: int) -> People:
    everyone = host.runtime.lobby_news.shared(_people, host)
    others = [each for each in everyone[: most + 1] if each.name != player.name]
    return People(len(everyone) - (player.kind == "person"), tuple(others[:most]))


def standings(
    host: Host, board: Board, first: int, player: Player | None, season: int | None = None
) -> Standings:
    news, key, ids = host.runtime.lobby_news, player.id if player else "", host.runtime.seasons
    when = (len(ids) if season is None else season, len(ids))
    if board == "tournament":
        rows, by_id = news.shared(_tournament_rows, host)
        page = rows[first : first + PAGE_ROWS]
        return Standings(board, len(rows), first, page, by_id.get(key), *when)
    if not 1 <= when[0] <= len(ids):
        raise Refusal(_("The seasons so far are 1 to {last}.", last=len(ids)))
    is_now = when[0] == len(ids)
    ladder = host.ladder if is_now else Ladder(host.runtime, host.roster, ids[when[0] - 1])
    if is_now and not first:
        page = news.shared(_ladder_top, host)
    else:
        page = tuple(ladder.rows(first, PAGE_ROWS))
    return Standings(board, len(ladder), first, page, ladder.row_of(key), *when)


def history_of(host: Host, player: Player, first: int) -> History:
    database = host.runtime.database
    return History(
        history.count(database, player.id),
        first,
        tuple(history.games(database, player.id, first, PAGE_ROWS)),
        tuple(history.ratings(database, player.id, PAGE_ROWS)),
        tuple(history.rivals(database, player.id, _RIVALS)),
        host.ladder.row_of(player.id),
    )


def progress(host: Host, with_private: bool) -> tuple[Progress, ...]:
    return host.runtime.progress.shared(_all_progress if with_private else _public_progress, host)


def _own_state(table: Table, player: Player | None) -> Literal["your move", "yours", "over"]:
    if table.state is State.OVER:
        return "over"
    return "your move" if is_due(table, player) else "yours"


def _listings(host: Host) -> tuple[Listing, ...]:
    tables = [table for table in host.lobby.tables.values() if not table.settings.private]
    listed = [_listing(table) for table in tables if table.attended or table.settings.slow]
    return tuple(sorted(listed, key=lambda each: (each.state != "open", each.slow)))


def _listing(table: Table) -> Listing:
    names = tuple(player.name for player in table.members)
    listing = Listing(
        table.code, preset_name(table.settings.rules), names, "open", table.settings.slow
    )
    if table.round:
        return listing._replace(state="tournament")
    if table.playing:
        return listing._replace(state="playing")
    return listing if len(names) < MAX_PLAYERS else listing._replace(state="full")


def _people(host: Host) -> list[Person]:
    tables = ((player, host.lobby.table_of(player)) for player in host.attendance.people())
    found = [Person(player.name, bool(table and table.playing)) for player, table in tables]
    return sorted(found, key=lambda each: (each.playing, each.name.casefold()))


def _ladder_top(host: Host) -> tuple[Standing, ...]:
    return tuple(host.ladder.rows(0, PAGE_ROWS))


def _tournament_rows(host: Host) -> tuple[tuple[Standing, ...], dict[str, Standing]]:
    rows = tuple(host.tournaments.standings())
    return rows, {row.id: row for row in rows}


def _all_progress(host: Host) -> tuple[Progress, ...]:
    return tuple(progress_at(x) for x in host.lobby.tables.values() if x.attended or x.round)


def _public_progress(host: Host) -> tuple[Progress, ...]:
    tables = host.lobby.tables
    return tuple(each for each in progress(host, True) if not tables[each.code].settings.private)


def progress_at(table: Table) -> Progress:
    match = table.shown_match
    if match is None:
        return Progress(table.code, tuple(player.name for player in table.members))
    view = match.view()
    sets = tuple(map(len, view.sets))
    cards = len(DECK) * view.rules.decks
    pond_at_first = cards - view.rules.cards_each(len(sets)) * len(sets)
    done = (sum(sets) * view.rules.set_size / cards + 1 - view.pond / pond_at_first) / 2
    return Progress(table.code, tuple(match.names), sets, view.turn, done, view.outcome)
