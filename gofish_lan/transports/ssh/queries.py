"""Answer `status`, `ladder` and `who`. Scripts read them too, so they are always in English."""

import json
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import NamedTuple

from gofish_lan.host.api.commands import ListStandings
from gofish_lan.host.api.snapshots import Listing
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.whereabouts import Whereabouts
from gofish_lan.narration.words import games_counted
from gofish_lan.values.results import Standing

_STATES = {
    "your move": "Your move",
    "over": "Game over",
    "challenge": "Your move, to answer a challenge",
    "challenged": "Your challenge",
}


class Reply(NamedTuple):
    """A reply has lines for people to read, and the same as records for `--json`."""

    lines: list[str]
    records: list[dict[str, object]]
    exit_status: int = 0


async def answer(session: HostSession, query: str, arguments: list[str]) -> tuple[str, int]:
    """Return what to print for the query, and the exit status."""
    code = " ".join(word for word in arguments if word != "--json")
    reply = await QUERIES[query](session, code or None)
    text = json.dumps(reply.records) if "--json" in arguments else "\n".join(reply.lines)
    return f"{text}\n", reply.exit_status


async def _status(session: HostSession, code: str | None) -> Reply:
    seats = await session.seats_of(code)
    lines = [_status_line(seat) for seat in seats]
    records: list[dict[str, object]] = [
        {
            "table": seat.code,
            "your_move": seat.state in ("your move", "challenge"),
            "deadline": _deadline(seat).isoformat() if seat.move_by else None,
        }
        for seat in seats
    ]
    is_due = any(record["your_move"] for record in records)
    return Reply(lines or ["Nobody is waiting for you."], records, 0 if is_due else 1)


def _status_line(listing: Listing) -> str:
    state = _STATES.get(listing.state, "Waiting")
    if listing.mover and listing.state != "your move":
        state = f"Waiting for {listing.mover}"
    until = f" until {_deadline(listing):%Y-%m-%d %H:%M}" if listing.move_by else ""
    return f"{listing.code}: {state}{until} ({', '.join(listing.names)})"


def _deadline(listing: Listing) -> datetime:
    return datetime.fromtimestamp(listing.move_by).astimezone()


async def _ladder(session: HostSession, code: str | None) -> Reply:
    await session.gain_sight(code)
    rows: list[Standing] = []
    while page := session.do(ListStandings("ladder", first=len(rows))).rows:
        rows += page
    placed = [row for row in rows if not row.is_provisional]
    newcomers = [row for row in rows if row.is_provisional]
    lines = [f"{row.place}. {_ladder_line(row)}" for row in placed]
    if newcomers:
        lines += ["Newcomers, with too few games for a place:", *map(_ladder_line, newcomers)]
    records: list[dict[str, object]] = [
        {
            "name": row.name,
            "rating": row.points,
            "games": row.games,
            "wins": row.wins,
            "provisional": row.is_provisional,
        }
        for row in placed + newcomers
    ]
    return Reply(lines or ["Nobody is on the ladder yet."], records)


def _ladder_line(row: Standing) -> str:
    crown = ", and the last tournament" if row.is_crowned else ""
    return f"{row.name}: {row.points} (won {row.wins} of {games_counted(row.games)}{crown})"


async def _who(session: HostSession, code: str | None) -> Reply:
    online = await session.who_is_online(code)
    lines = [_who_line(each) for each in online]
    records: list[dict[str, object]] = [{"name": x.name, "table": x.table} for x in online]
    return Reply(lines or ["Nobody is online."], records)


def _who_line(person: Whereabouts) -> str:
    if person.table:
        return f"{person.name}: at table {person.table}"
    return f"{person.name}: {'at a private table' if person.is_private else 'in the lobby'}"


QUERIES: dict[str, Callable[[HostSession, str | None], Awaitable[Reply]]] = {
    "status": _status,
    "ladder": _ladder,
    "who": _who,
}
