"""Say what has changed since the last time."""

from collections.abc import Iterator

from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.text import reports
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Phase, Sight
from gofish_lan.language.log import log_lines
from gofish_lan.language.words import listed

_CATCH_UP_EVENTS = 12
_COMINGS_AND_GOINGS = {
    "away": "{} is away. A bot will step in soon.",
    "left": "{} has left the table.",
    "idle": "A bot is playing for {}.",
    "": "{} is back.",
    "bot": "{} is back.",
}


class Announcer:
    def __init__(self, handle: Handle) -> None:
        self.turn_came = False
        self._handle = handle
        self._last: Sight | None = None
        self._in_lobby = False
        self._events_told = 0
        self._remark_told = 0
        self._halt: str | None = None
        self._tournament = ""

    def news(self) -> list[str]:
        handle, sight = self._handle, self._handle.sight()
        self.turn_came = False
        lines = [*self._room_news(), *handle.notices]
        handle.notices.clear()
        for remark in handle.remarks():
            if remark.number > self._remark_told:
                self._remark_told = remark.number
                lines.append(remark.text)
        if sight:
            lines += self._table_news(self._last if self._same_table(sight) else None, sight)
        elif not self._in_lobby:
            lines += reports.tables(handle.host.lobby.listings())
            lines.append(
                "Type solo to play bots, join and a code to sit at a table, or help."
                if handle.player
                else "Type watch and a code, tables, standings or quit."
            )
        self._last, self._in_lobby = sight, sight is None
        return lines

    def _same_table(self, sight: Sight) -> bool:
        last = self._last
        return last is not None and (last.code, last.me < 0) == (sight.code, sight.me < 0)

    def _room_news(self) -> Iterator[str]:
        host, player = self._handle.host, self._handle.player
        if host.runtime.halt != self._halt:
            self._halt = host.runtime.halt
            yield self._halt or "The games go on."
        if (status := host.director.status(with_clock=False)) != self._tournament:
            self._tournament = status
            if host.director.podium:
                yield status
                me = player.id if player else None
                yield from reports.standings("The podium", host.director.standings(), me)
            elif status:
                yield f"Tournament: {status}"

    def _table_news(self, last: Sight | None, sight: Sight) -> Iterator[str]:
        view = sight.view
        if last is None or (last.game, last.view is None) != (sight.game, view is None):
            yield from self._introduce(last, sight)
            last = None
        else:
            yield from _changes(last, sight)
        if view is None or (last and last.view and last.view.step == view.step):
            return
        yield from (line.text for line in log_lines(view, sight.names, self._events_told))
        self._events_told = len(view.events)
        if view.outcome:
            yield from reports.result(sight, view, view.outcome)
        elif view.turn == sight.me:
            self.turn_came = not (last and last.view and last.view.turn == sight.me)
            yield from prompt(sight, view)

    def _introduce(self, last: Sight | None, sight: Sight) -> Iterator[str]:
        if sight.view is None:
            yield from reports.settings(sight)
            yield from reports.waiting_room(sight)
            return
        view = sight.view
        self._events_told = max(
            sight.log_start, len(view.events) - _CATCH_UP_EVENTS if view.step else 0
        )
        players = listed([seat.label for seat in sight.seats])
        yield f"At table {sight.code}, {sight.names[view.dealer]} dealt to {players}."
        if last is None:
            yield reports.settings(sight)[0]
        if sight.me != WATCHER and view.turn != sight.me:
            yield reports.hand(view)


def prompt(sight: Sight, view: View) -> list[str]:
    seconds = sight.settings.turn_seconds
    clock = f" You have {seconds:g} seconds." if seconds else ""
    if view.must_fish:
        return [f"Pick a card: type fish, or fish and a number from 1 to {view.pond}.{clock}"]
    names = listed([sight.names[seat] for seat in view.targets()], "or")
    return [reports.hand(view), f"Your turn. Ask {names} for a rank: type ask NAME RANK.{clock}"]


def _changes(last: Sight, sight: Sight) -> Iterator[str]:
    before = {seat.id: seat for seat in last.seats}
    for seat in sight.seats:
        was = before.pop(seat.id, None)
        if was is None:
            yield f"{seat.label} sat down."
            continue
        if was.name != seat.name:
            yield f"{was.name} is now called {seat.name}."
        if was.tag != seat.tag:
            yield _COMINGS_AND_GOINGS[seat.tag].format(seat.name)
        if seat.ready and not was.ready and sight.phase is Phase.OVER:
            yield f"{seat.name} wants to play again."
    yield from (f"{seat.name} has left the table." for seat in before.values())
    if last.settings != sight.settings:
        yield from (line for line in reports.settings(sight) if line not in reports.settings(last))
    if last.owner != sight.owner and sight.phase is Phase.WAITING:
        yield reports.who_deals(sight)
    if sight.idler and not last.idler and sight.me != WATCHER:
        yield f"{sight.idler} seems to have dozed off. Type replace to let a bot play for them."
