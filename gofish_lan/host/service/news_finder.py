"""Find what has just happened, by comparing each snapshot with the last."""

from collections.abc import Iterator

from gofish_lan.engine.view import View
from gofish_lan.host.api.news import (
    CameToGame,
    CameToLobby,
    CameToWaitingRoom,
    DozedOff,
    DueElsewhere,
    Entered,
    EventMoved,
    GameEnded,
    GoalReached,
    HaltChanged,
    HappenedElsewhere,
    Invited,
    MoveDue,
    News,
    NoSeat,
    Notice,
    OwnerChanged,
    Played,
    PromptChanged,
    QuestionPut,
    Said,
    SeatChanged,
    SettingsChanged,
)
from gofish_lan.host.api.snapshots import NamePrompt, Snapshot, Stage, TableView

_CATCH_UP_EVENTS = 12


class NewsFinder:
    """A finder takes a session's news from its snapshots alone, so it can leak nothing more."""

    def __init__(self) -> None:
        self._last: Snapshot | None = None
        self._prompt: NamePrompt | None = None
        self._remark_told = 0

    def news(self, now: Snapshot, notices: list[Notice | NoSeat]) -> Iterator[News]:
        """Yield what has changed since the last snapshot, with the notices in their place."""
        prompt, self._prompt = self._prompt, now.prompt
        if now.stage is Stage.NAME:
            yield from notices
            if now.prompt != prompt:
                yield PromptChanged()
            self._last = None
            return
        last, self._last = self._last, now
        is_outside = now.stage is Stage.OUTSIDE
        if now.me and last is None:
            yield Entered()
        if now.room.halt != (last and last.room.halt):
            yield HaltChanged()
        if now.room.event and _event_step(now) != _event_step(last):
            yield EventMoved()
        elif last and _is_short_of_goal(last) and now.class_score and not _is_short_of_goal(now):
            yield GoalReached()
        yield from notices
        told = {each.number for each in last.missed} if last else ()
        for each in now.missed:
            if each.number not in told:
                yield HappenedElsewhere(each.text, each.is_challenge)
        for remark in now.chat:
            if remark.number > self._remark_told:
                self._remark_told = remark.number
                yield Said(remark)
        if now.table:
            yield from _at_table(last.table if last else None, now.table)
            question = now.table.practice and now.table.practice.question
            if question and question != _question(last):
                yield QuestionPut(question)
        elif last is None or last.table or (last.stage is Stage.OUTSIDE) != is_outside:
            yield CameToLobby()
        invited = last.invitations if last else ()
        yield from (Invited(each) for each in reversed(now.invitations) if each not in invited)
        known = (*last.due_elsewhere, last.table and last.table.code) if last else ()
        yield from (DueElsewhere(code) for code in now.due_elsewhere if code not in known)


def _question(snapshot: Snapshot | None) -> object:
    practice = snapshot.table.practice if snapshot and snapshot.table else None
    return practice and practice.question


def _is_short_of_goal(snapshot: Snapshot) -> bool:
    score = snapshot.class_score
    return score is not None and score.pearls < score.goal


def _event_step(snapshot: Snapshot | None) -> object:
    status = snapshot.room.event if snapshot else None
    return status and (status.id, status.stage, status.round, status.rounds)


def _at_table(last: TableView | None, table: TableView) -> Iterator[News]:
    """Yield the news at a table. `last` is the last snapshot's table, if it had one."""
    view = table.view
    # Going from watching to playing, or back, counts as coming to a new table.
    if last and (last.code, last.me < 0) != (table.code, table.me < 0):
        last = None
    if last is None or last.game != table.game:
        yield CameToGame(new_table=last is None) if view else CameToWaitingRoom()
        before = None
    else:
        yield from _changes(last, table)
        before = last.view
    if view is None:
        return
    has_moved = before is None or before.step != view.step
    if has_moved:
        joined_at = max(0, view.event_count - _CATCH_UP_EVENTS) if view.step else 0
        yield Played(max(view.first_event, before.event_count if before else joined_at))
    if table.result and not (before and before.outcome):
        yield GameEnded()
    elif has_moved and view.turn == table.me:
        was_on_turn = last and before and _mover(last, before) == table.me
        yield MoveDue(new_turn=not was_on_turn)


def _mover(table: TableView, view: View) -> int | None:
    return table.question.seat if table.question else view.turn


def _changes(last: TableView, table: TableView) -> Iterator[News]:
    """Yield the changes to a table that are not moves of its game."""
    if (last.seats, last.waiting) != (table.seats, table.waiting):
        before = {seat.id: seat for seat in (*last.seats, *last.waiting)}
        for seat in (*table.seats, *table.waiting):
            if (was := before.pop(seat.id, None)) != seat:
                yield SeatChanged(was, seat)
        yield from (SeatChanged(seat, None) for seat in before.values())
    if last.settings is not table.settings and last.settings != table.settings:
        yield SettingsChanged(last)
    if last.owner != table.owner:
        yield OwnerChanged()
    if table.idler and not last.idler:
        yield DozedOff(table.idler)
