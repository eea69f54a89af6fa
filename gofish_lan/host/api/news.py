"""What has just happened, as data. Each front end only stages it.

News is read beside the snapshot that it came with.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from gofish_lan.common.messages import Text
from gofish_lan.engine.view import View
from gofish_lan.host.api.snapshots import (
    Invitation,
    NamePrompt,
    Remark,
    Seat,
    Snapshot,
    Stage,
    TableView,
)

_CATCH_UP_EVENTS = 12


@dataclass(frozen=True)
class Entered:
    """The name or the rejoin code was accepted."""


@dataclass(frozen=True)
class PromptChanged:
    pass


@dataclass(frozen=True)
class Invited:
    invitation: Invitation


@dataclass(frozen=True)
class DueElsewhere:
    """A slow table has begun to wait for this player's move."""

    code: str


@dataclass(frozen=True)
class Notice:
    text: Text
    seconds: float | None = None
    """After this long it leaves a screen by itself."""


@dataclass(frozen=True)
class HaltChanged:
    pass


@dataclass(frozen=True)
class TournamentMoved:
    pass


@dataclass(frozen=True)
class Said:
    remark: Remark


@dataclass(frozen=True)
class CameToLobby:
    """Or to another stage away from the tables."""


@dataclass(frozen=True)
class CameToWaitingRoom:
    pass


@dataclass(frozen=True)
class CameToGame:
    new_table: bool


@dataclass(frozen=True)
class SeatChanged:
    """`before` is None for whoever sat down, and `after` for whoever got up."""

    before: Seat | None
    after: Seat | None


@dataclass(frozen=True)
class SettingsChanged:
    before: TableView


@dataclass(frozen=True)
class OwnerChanged:
    pass


@dataclass(frozen=True)
class DozedOff:
    name: str


@dataclass(frozen=True)
class Played:
    """The game's events from number `first` on."""

    first: int


@dataclass(frozen=True)
class MoveDue:
    """This player must ask or fish. `new_turn` is false while a turn goes on."""

    new_turn: bool


@dataclass(frozen=True)
class GameEnded:
    pass


News = (
    Entered
    | PromptChanged
    | Invited
    | DueElsewhere
    | Notice
    | HaltChanged
    | TournamentMoved
    | Said
    | CameToLobby
    | CameToWaitingRoom
    | CameToGame
    | SeatChanged
    | SettingsChanged
    | OwnerChanged
    | DozedOff
    | Played
    | MoveDue
    | GameEnded
)


class NewsFinder:
    """Finds the news by comparing each snapshot with the last, so it can leak nothing more."""

    def __init__(self) -> None:
        self._last: Snapshot | None = None
        self._prompt: NamePrompt | None = None
        self._remark_told = 0

    def news(self, now: Snapshot, notices: list[Notice]) -> Iterator[News]:
        prompt, self._prompt = self._prompt, now.prompt
        if now.stage is Stage.NAME:
            yield from notices
            if now.prompt != prompt:
                yield PromptChanged()
            self._last = None
            return
        last, self._last = self._last, now
        if now.me and last is None:
            yield Entered()
        if now.room.halt != (last and last.room.halt):
            yield HaltChanged()
        if now.room.tournament and _tournament_step(now) != _tournament_step(last):
            yield TournamentMoved()
        yield from notices
        for remark in now.chat:
            if remark.number > self._remark_told:
                self._remark_told = remark.number
                yield Said(remark)
        if now.table:
            yield from _at_table(last.table if last else None, now.table)
        elif last is None or last.table:
            yield CameToLobby()
        if now.invitation and now.invitation != (last and last.invitation):
            yield Invited(now.invitation)
        known = (*last.due_elsewhere, last.table and last.table.code) if last else ()
        yield from (DueElsewhere(code) for code in now.due_elsewhere if code not in known)


def _tournament_step(snapshot: Snapshot | None) -> object:
    status = snapshot.room.tournament if snapshot else None
    return status and (status.id, status.stage, status.round, status.rounds)


def _at_table(last: TableView | None, table: TableView) -> Iterator[News]:
    view = table.view
    if last and (last.code, last.me < 0) != (table.code, table.me < 0):
        last = None
    if last is None or last.game != table.game:
        yield CameToGame(new_table=last is None) if view else CameToWaitingRoom()
        before = None
    else:
        yield from _changes(last, table)
        before = last.view
    if view is None or (before and before.step == view.step):
        return
    joined_at = max(0, view.event_count - _CATCH_UP_EVENTS) if view.step else 0
    yield Played(max(view.first_event, before.event_count if before else joined_at))
    if view.outcome:
        yield GameEnded()
    elif view.turn == table.me:
        yield MoveDue(new_turn=not (last and before and _mover(last, before) == table.me))


def _mover(table: TableView, view: View) -> int | None:
    return table.question.seat if table.question else view.turn


def _changes(last: TableView, table: TableView) -> Iterator[News]:
    if last.seats is not table.seats and last.seats != table.seats:
        before = {seat.id: seat for seat in last.seats}
        for seat in table.seats:
            if (was := before.pop(seat.id, None)) != seat:
                yield SeatChanged(was, seat)
        yield from (SeatChanged(seat, None) for seat in before.values())
    if last.settings is not table.settings and last.settings != table.settings:
        yield SettingsChanged(last)
    if last.owner != table.owner:
        yield OwnerChanged()
    if table.idler and not last.idler:
        yield DozedOff(table.idler)
