"""A table's one timer decides what happens next if nobody does anything.

Bots' moves, turn clocks, stand-ins, the next deal and the end of an empty table all come from here.
None of them has a timer of its own to start and cancel. Instead, after every change at the table,
`review` throws the old plan away and makes a new one from how things stand. A plan is one time and
one action. The action changes the table, which brings the next review, and so play goes on. A
restored table needs nothing more than a review.

Most waits count from `_since`, the moment when the table began to wait for its present move. A
review resets that only if the game has moved on, has been halted or resumed, or has been left by
everybody or come back to. So a line of chat or a new watcher does not wind a clock back. A seat or
an owner is waited for from when that player left, or last did something.

`_plan` asks in this order, and the first answer decides:

1. If nobody is at the table, nothing is played, and in time it expires. A slow table does not count
   as empty, and a hosted one waits for its event.
2. During a halt, or while a deal or a result is being stored, nothing happens.
3. An ask that waits for its answer is answered.
4. In a game, `_plan_move` goes by who is to move.
5. Between games the table deals, frees the seats of those who have gone, or waits.

An action that is due goes through the scheduler, so that keys come first. The table may change
while it is in that queue, so each plan has a number, and only the latest is carried out.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.players.attendance import Absence, Attendance
from gofish_lan.host.players.inbox import Inbox
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.clock import Timer
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import SeatState
from gofish_lan.host.tables.space import is_overfull
from gofish_lan.host.tables.table import State, Table

ANSWER_SECONDS = 3
PROGRAM_EXPIRY_SECONDS = 120

SEAT_SECONDS = 600
"""Between games, a seat waits this long for somebody who was cut off."""

Plan = tuple[float, Callable[[], None]]
"""A plan is a time on the host's clock, and what to do then."""


class TableTimer:
    """A table's timer holds its one plan, and knows for whom the table is waiting."""

    def __init__(
        self, table: Table, runtime: Runtime, attendance: Attendance, inbox: Inbox
    ) -> None:
        self.deadline: float | None = None
        """The countdown that players are shown runs out at this time."""
        self.idle_seat: int | None = None
        """This seat is on turn, and has kept the table waiting for too long."""
        self._table = table
        self._runtime = runtime
        self._attendance = attendance
        self._inbox = inbox
        self._waiting_for: object = None
        self._since = runtime.clock.now()
        """At this time the table began to wait for whatever it is waiting for."""
        self._attended_since = self._since
        """At this time somebody came back to the table after it had been empty."""
        self._timer: Timer | None = None
        self._plan_number = 0
        self._timed_out_step: tuple[int, int] | None = None

    @property
    def deals_by_itself(self) -> bool:
        """Return whether the next game is due without anybody's dealing it.

        It is when everyone has answered and enough want another, or programs have filled the seats.
        """
        table = self._table
        if table.mode.is_hosted or is_overfull(table):
            return False
        players = table.next_players
        if table.state is State.OVER:
            if self.awaited:
                return False
            if any(player.kind == "person" for player in players):
                # Somebody who is left alone goes back to the waiting room.
                return len(players) >= MIN_PLAYERS or len(table.members) < MIN_PLAYERS
        wanted = table.settings.deals_at or (None if table.seats.people else MIN_PLAYERS)
        # Bots always say yes, so by themselves they would play for ever.
        only_bots = all(player.kind == "bot" for player in players)
        return wanted is not None and len(players) >= wanted and not only_bots

    @property
    def awaited(self) -> list[Player]:
        """Return those who have yet to say if they want another game, or to come back for it."""
        return list(filter(self._is_awaited, self._table.members))

    @property
    def week_ends(self) -> float:
        """Return the time at which a slow table stops waiting."""
        return self._since + self._runtime.limits.slow_seconds

    @property
    def misses_owner(self) -> bool:
        """Return whether the owner has been away or idle so long that the others may start."""
        when = self._owner_missed_at()
        return when is not None and when <= self._runtime.clock.now()

    @property
    def idler(self) -> Player | None:
        """Return the player on turn, once they are so idle that a bot may be given their seat."""
        table = self._table
        mover = table.game.mover if table.game and self.idle_seat is not None else None
        return mover if table.seats.state_of(mover) is SeatState.PLAYING else None

    def review(self) -> None:
        """Replace the plan with a new one. The lobby calls this after every change at the table."""
        self.stop()
        runtime = self._runtime
        now = runtime.clock.now()
        waiting_for = self._what_is_waited_for()
        if waiting_for != self._waiting_for:
            if not self._waiting_for:
                self._attended_since = now
            self._waiting_for = waiting_for
            self._since = now
            self.idle_seat = None
        if plan := self._plan():
            when, action = plan
            act = partial(self._act, self._plan_number, action)
            queue = partial(runtime.scheduler.queue, act)
            if when <= now:
                queue()
            else:
                self._timer = runtime.clock.call_later(when - now, queue)

    def stop(self) -> None:
        """Drop the plan, even if its action is already in the scheduler's queue."""
        self._plan_number += 1
        self.deadline = None
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def stands_in_for(self, player: Player) -> bool:
        """Return whether a bot is playing this player's seat by now."""
        since = self._stand_in_from(player)
        return since is not None and since <= self._runtime.clock.now()

    def deal_or_wait(self) -> None:
        """Deal or, if that cannot be done, go back to the waiting room and say why."""
        table = self._table
        try:
            table.deal()
        except Refusal as refusal:
            for player in table.members:
                self._attendance.tell(player, refusal.reason)
            table.configure(replace(table.settings, deals_at=None))
            table.reopen()

    @property
    def _is_empty(self) -> bool:
        """Return whether nobody is at the table. A slow one goes on without anybody there."""
        return not (self._table.seats.attended or self._table.mode.waits_for_the_absent)

    def _what_is_waited_for(self) -> object:
        """Return a value that changes whenever a new wait begins. It is false at an empty table."""
        if self._is_empty:
            return False
        game = self._table.shown_game
        move = (game.id, game.step, game.unanswered) if game else None
        return move, self._runtime.halt

    def _act(self, plan_number: int, action: Callable[[], None]) -> None:
        if plan_number == self._plan_number and not self._runtime.closing:
            action()

    def _plan(self) -> Plan | None:
        table = self._table
        if self._is_empty:
            if table.mode.is_hosted:
                return None
            expiry = self._since + self._expiry(), self._expire
            return expiry if table.playing else min([expiry, *self._plans_to_unseat()], key=_when)
        if self._runtime.halt or table.awaits_store:
            return None
        if table.game and table.game.unanswered:
            wait = ANSWER_SECONDS if table.has_people else table.pace.pause
            return self._since + wait, table.game.answer
        if table.game and (mover := table.game.mover):
            return None if table.game.saving else self._plan_move(table.game, mover)
        if table.mode.waits_for_the_absent:
            due = self.deals_by_itself and table.seats.attended
            return (self._since, self.deal_or_wait) if due else (self.week_ends, self._expire)
        if table.mode.is_hosted:
            goes_on = table.pace.has_games_left and (table.has_people or not self.awaited)
            result_is_seen = self._since + table.mode.result_pauses * table.pace.pause
            return (result_is_seen, table.deal) if goes_on else None
        return self._plan_between_games()

    def _plan_move(self, game: LiveGame, mover: Player) -> Plan | None:
        """Plan the move that is made if the mover does not make it, or what happens instead."""
        table, settings = self._table, self._runtime.settings
        paced = self._since + table.pace.pause * (0.6 if game.fishing else 1)
        stand_in = partial(game.play_as, STAND_IN)
        if mover.kind == "bot":
            return paced, partial(game.play_as, mover.level)
        if (since := self._stand_in_from(mover)) is not None:
            return max(paced, since), stand_in
        if game.fishing and table.pace.is_quick:
            return self._since, stand_in
        if table.mode.waits_for_the_absent and mover.kind == "person":
            return self.week_ends, partial(self._miss_deadline, mover)
        if mover.kind == "program":
            if game.fishing:
                # The host fishes for a program, and pauses only for somebody who is looking.
                has_company = any(map(table.seats.is_at, table.seats.people))
                is_followed = has_company or table.is_watched or table.pace.on_show
                return (paced if is_followed else self._since), stand_in
            return self._since + settings.bot_seconds, partial(self._time_out, game, mover)
        if table.mode.patience:
            ends = self._patience_ends(mover)
            return ends, partial(self._lose_patience, mover, ends)
        if game.fishing and self._timed_out_step == (game.id, game.step - 1):
            # The ask was made for them, so the clock does not run a second time for the draw.
            return paced, stand_in
        if table.settings.turn_seconds:
            self.deadline = self._since + table.settings.turn_seconds
            return self.deadline, partial(self._time_out, game, mover)
        if self.idle_seat is not None:
            return None
        idle_at = self._since + self._runtime.limits.idle_seconds
        return idle_at, partial(self._note_idler, game.seats.index(mover))

    def _plan_between_games(self) -> Plan | None:
        """Plan the earliest of a deal, the freeing of a seat, and the end of a wait for somebody.

        The end of a wait changes only what the others are offered, so its action is `changed`.
        """
        table = self._table
        plans = self._plans_to_unseat()
        if (missed_at := self._owner_missed_at()) is not None and not self.misses_owner:
            plans.append((missed_at, table.changed))
        if self.deals_by_itself:
            plans.append((self._since, self.deal_or_wait))
        elif table.state is State.OVER:
            plans += [(at, table.changed) for at in map(self._missed_at, self.awaited) if at]
        return min(plans, key=_when, default=None)

    def _plans_to_unseat(self) -> list[Plan]:
        """Plan to free the seat of each absent member. A program's is freed only in company."""
        table = self._table
        plans: list[Plan] = []
        for player in table.members:
            absence = self._attendance.absence(player)
            if absence and player.kind == "person":
                plans.append((absence.since + SEAT_SECONDS, partial(table.unseat, player)))
            elif absence and table.seats.attended:
                plans.append((self._grace_ends(absence), partial(table.unseat, player)))
        return plans

    def _owner_missed_at(self) -> float | None:
        """Return when the other people stop waiting for the owner, if there are any."""
        owner = self._table.seats.owner
        if owner is None or len(self._table.seats.people) < 2:
            return None
        if self._attendance.is_away(owner):
            return self._missed_at(owner)
        return self._table.seats.idle_since(owner) + self._runtime.limits.idle_seconds

    def _missed_at(self, player: Player) -> float | None:
        """Return when the others stop waiting for an absent player, or None if they are here."""
        absence = self._attendance.absence(player)
        if absence is None:
            return None
        return absence.since + (0 if absence.on_purpose else self._runtime.limits.grace_seconds)

    def _stand_in_from(self, player: Player) -> float | None:
        """Return when a bot takes over this player's seat, or None if it is not going to."""
        if player.kind == "bot":
            return None
        absence = self._attendance.absence(player)
        if self._table.seats.state_of(player) is not SeatState.PLAYING:
            return self._since
        if self._table.mode.waits_for_the_absent and player.kind == "person":
            return None
        if absence and absence.on_purpose:
            return self._since
        return self._grace_ends(absence) if absence else None

    def _time_out(self, game: LiveGame, mover: Player) -> None:
        """Make a move for somebody whose clock has run out, and tell them."""
        if game.saving:
            return
        self._table.seats.run_out_of_time(mover)
        if mover.kind == "program":
            limit = self._runtime.settings.bot_seconds
            late = f"No answer came within {limit:g} seconds, so a random ask was made."
            self._attendance.tell(mover, late)
            game.play_as("minnow")
        else:
            self._attendance.tell(mover, _("Time ran out, so a move was made for you."))
            self._timed_out_step = game.id, game.step
            game.play_as(STAND_IN)

    def _patience_ends(self, mover: Player) -> float:
        """Return when a bot steps in for a pupil who gives no sign of life."""
        mode, seats = self._table.mode, self._table.seats
        patience = mode.patience if seats.has_stirred(mover) else mode.first_patience
        return max(self._since, seats.idle_since(mover)) + patience

    def _lose_patience(self, mover: Player, planned: float) -> None:
        """Hand the mover's seat to a bot, unless they have stirred since the plan was made.

        A key that changes nothing at the table brings no review, so the plan may be out of date.
        """
        if self._patience_ends(mover) > planned:
            self.review()
        else:
            self._table.seats.hand_over(mover)

    def _miss_deadline(self, mover: Player) -> None:
        self._inbox.add(mover, "deadline")
        self._table.give_up(mover)

    def _expire(self) -> None:
        """Close the table, and leave word for the people who will miss it.

        Nobody misses a table whose game is over, or a game against bots that is not slow.
        """
        table = self._table
        was_awaited = table.settings.slow or len(table.seats.people) > 1
        if was_awaited and table.state is not State.OVER:
            guest = table.challenged
            for player in table.seats.people:
                self._inbox.add(player, "unanswered" if guest else "closed", guest)
        table.close()

    def _is_awaited(self, player: Player) -> bool:
        table = self._table
        answer = table.members[player].answer
        if player.kind == "bot" or answer == "no":
            return False
        if table.mode.waits_for_the_absent or table.seats.is_at(player):
            return not answer
        missed_at = self._missed_at(player) if player.kind == "person" else None
        return missed_at is not None and self._runtime.clock.now() < missed_at

    def _note_idler(self, seat: int) -> None:
        self.idle_seat = seat
        self._table.changed()

    def _grace_ends(self, absence: Absence) -> float:
        """Return when an absent player's grace ends. It does not run while the table is empty."""
        return max(absence.since, self._attended_since) + self._runtime.limits.grace_seconds

    def _expiry(self) -> float:
        expiry = self._runtime.limits.expiry_seconds
        return expiry if self._table.seats.people else min(expiry, PROGRAM_EXPIRY_SECONDS)


def _when(plan: Plan) -> float:
    when, _action = plan
    return when
